// Package editor answers the requests of the page's editor. It only reads and writes the scripts
// folder: the watcher reloads its saves as it does any other editor's. It never waits for the live world.
package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"terrarium/runtime/internal/scripts/editor/language"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/request"
)

// Config is what an editor is made from.
type Config struct {
	// Dir is the scripts folder; "" while the built-in scripts stand in.
	Dir string
	// Engine is as the live world's: it gives the built-in scripts, the folder's name in messages
	// and the names that are withheld.
	Engine engine.Config
	// MakeFolder writes out the built-in scripts, has the live world follow them, and returns where they are.
	MakeFolder func() (dir string, err error)
}

type editor struct {
	// mutex makes each request whole, so that two tabs cannot both save over one version.
	mutex  sync.Mutex
	config Config
	names  *language.Names
}

// Requests returns the editor's handlers. The modules in page/editor call them.
func Requests(config Config) request.Table {
	e := &editor{config: config, names: language.NewNames(config.Engine)}
	return request.Table{
		"assignment":  request.To(func(struct{}) (any, error) { return nil, nil }), // package practice replaces it
		"folder":      inFolder(e, e.describe),
		"make-folder": request.To(e.makeFolder),
		"read":        inFolder(e, read),
		"save":        inFolder(e, save),
		"keep":        inFolder(e, keep),
		"create":      inFolder(e, e.create),
		"add-picture": inFolder(e, addPicture),
		"rename":      inFolder(e, rename),
		"delete":      inFolder(e, remove),
		"restore":     inFolder(e, restore),
		"colors":      request.To(colors),
		"problems": inFolder(e, func(f folder, d draft) ([]language.Problem, error) {
			return e.names.Of(f).Problems(d.Path, d.Text), nil
		}),
		"complete": inFolder(e, e.complete),
		"find-class": inFolder(e, func(f folder, class struct{ Name string }) (*language.Place, error) {
			return e.names.Of(f).FindClass(class.Name), nil
		}),
	}
}

// draft is a file's text as it stands in the page.
type draft struct {
	Path, Text string
	At         int // the cursor
}

func (d draft) checkSize() error {
	if len(d.Text) > largestText {
		return fmt.Errorf("a script may be %d MiB at most. Split it into several files", largestText>>20)
	}
	return nil
}

func colors(d draft) ([]int, error) {
	if err := d.checkSize(); err != nil {
		return nil, err
	}
	return language.Colors(d.Text), nil
}

func (e *editor) complete(f folder, d draft) (language.Completion, error) {
	if err := d.checkSize(); err != nil {
		return language.Completion{}, err
	}
	return e.names.Of(f).Complete(d.Text, d.At), nil
}

func inFolder[Question, Answer any](e *editor, handle func(folder, Question) (Answer, error)) request.Handler {
	return request.To(func(question Question) (answer Answer, err error) {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		f := folder{FS: e.config.Engine.Scripts}
		if e.config.Dir != "" {
			if f.root, err = os.OpenRoot(e.config.Dir); err != nil {
				return answer, fmt.Errorf("the folder %s cannot be opened: %w", e.config.Dir, plainly(err))
			}
			f.FS = f.root.FS()
		}
		defer f.close()
		answer, err = handle(f, question)
		return answer, plainly(err)
	})
}

// plainly leaves out the system call and the name of a temporary file.
func plainly(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

type listing struct {
	// Name starts the path of each file in messages. Place tells this folder from all others.
	Name      string     `json:"name"`
	Place     string     `json:"place"`
	BuiltIn   bool       `json:"builtIn"`
	Files     []string   `json:"files"`
	Kept      []string   `json:"kept"`
	Templates []template `json:"templates"`
}

func (e *editor) describe(f folder, _ struct{}) (listing, error) {
	name := e.config.Engine.ScriptsName
	place, err := filepath.Abs(name)
	return listing{name, place, f.root == nil, f.list("."), f.list(keptFolder), templates}, err
}

func (e *editor) makeFolder(struct{}) (_ struct{}, err error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.config.Dir == "" {
		e.config.Dir, err = e.config.MakeFolder()
	}
	return struct{}{}, err
}
