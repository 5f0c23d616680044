package live

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// Savable gives a Subject :save, and copies of it when it is dropped.
type Savable interface {
	// Source runs no Lua.
	Source() (WorldSource, error)
	Fingerprint() Fingerprint
}

// WorldSource is a world as Lua.
type WorldSource struct {
	// Lua is statements that build it in the local variable `world`.
	Lua string
	// LeftOut names each part that could not be written.
	LeftOut []string
}

// Fingerprint differs between two states of a world. It is cheap enough to take around every entry.
type Fingerprint struct {
	Actors int
	Sum    uint64
}

// LargestSource leaves room for indents within the 1 MiB that a script may be.
const LargestSource = 800 << 10

// ErrTooLarge is the answer of a Source that would pass LargestSource.
var ErrTooLarge = fmt.Errorf("this world is too large to write as a script: it would take more than %d KiB", LargestSource>>10)

const (
	saveAction = "save"
	// worldFormat is the version of a saved world. The sum tells whether its file has been edited since.
	worldFormat = 1
	worldHeader = "-- Saved by Terrarium (format %d, sum %08x)\n"
)

func stamped(text string) []byte {
	return fmt.Appendf(nil, worldHeader+"%s", worldFormat, crc32.ChecksumIEEE([]byte(text)), text)
}

// stampOf returns a file's format, or 0 if Terrarium did not write it.
func stampOf(text string) (format int, edited bool) {
	var sum uint32
	if _, err := fmt.Sscanf(text, worldHeader, &format, &sum); err != nil {
		return 0, false
	}
	_, rest, _ := strings.Cut(text, "\n")
	return format, sum != crc32.ChecksumIEEE([]byte(rest))
}

// leftOutList is a line for each of the first few parts that are missing.
func (w WorldSource) leftOutList(indent string) string {
	if len(w.LeftOut) == 0 {
		return ""
	}
	return indent + strings.Join(words.FirstFew(w.LeftOut, 8), "\n"+indent) + "\n"
}

func (w WorldSource) asScenario(name string) string {
	text := "-- You may edit this file. From then on, :save never replaces it.\n"
	if len(w.LeftOut) > 0 {
		text += "-- Left out:\n" + w.leftOutList("--   ")
	}
	text += `scenario("` + name + "\", function()\n"
	var body strings.Builder
	for line := range strings.Lines(w.Lua + "return world\n") {
		if line != "\n" {
			body.WriteString("  ")
		}
		body.WriteString(line)
	}
	return text + body.String() + "end)\n"
}

func savingCommands() []Command {
	return []Command{{
		Name: "save", Argument: "[NAME]", Brief: "keep the world as it stands, as the scenario NAME",
		More: "It writes scenarios/NAME.lua in the scripts folder, with the actors, their colours and their fields, and says what it had to leave out. " +
			"Globals and the fields of classes are no part of a world. It never replaces a file that you wrote or edited.",
		Example: ":save my_garden", MistakenFor: []string{"keep", "write"}, NeedsWorld: true,
		Run: func(l Loop, name string) bool { l.session.report(l.session.save(name)); return false },
	}, {
		Name: "restore", Brief: "bring back the world that :reset or :load dropped",
		More:    "Use it again for the ones before that. Worlds that you changed by hand and did not save are still there after you leave.",
		Example: ":restore", MistakenFor: []string{"recover"},
		Run: func(l Loop, _ string) bool { return l.session.restore() },
	}}
}

func (s *Session) save(name string) error {
	savable, ok := s.player.Subject.(Savable)
	if !ok {
		return errors.New(":save works on a GridWorld. For a picture of this world, use :export")
	}
	name = cmp.Or(strings.TrimSuffix(strings.Trim(name, `"' `), ".lua"), s.handwork.savedAs, s.unusedName())
	file := s.scenarioFile(name)
	if err := s.checkName(name, file); err != nil {
		return err
	}
	earlier, err := readOwnSave(file)
	if err != nil {
		return err
	}
	source, err := savable.Source()
	if err != nil {
		return err
	}
	text := stamped(source.asScenario(name))
	if _, err := s.scripts.Compile(diagnose.Source{Name: file, Text: string(text)}); err != nil {
		return fmt.Errorf("this world cannot be written as a script: %w", err)
	}
	what := "the world"
	if actors := savable.Fingerprint().Actors; actors > 0 {
		what = words.Count(actors, "actor")
	}
	news := fmt.Sprintf("Saved %s to %s. ", what, filepath.ToSlash(file))
	if earlier != "" && earlier != string(text) {
		if err := s.keepReplaced(name, earlier); err != nil {
			return fmt.Errorf("%s was not replaced, because no copy of it could be kept: %w", file, err)
		}
		news += ":restore brings back the one it replaced. "
	}
	if err := files.ReplaceBytes(file, text); err != nil {
		return fmt.Errorf("the world was not saved: %w", err)
	}
	if s.config.ScriptsDir == "" {
		news += fmt.Sprintf("Open it with  :load %s.lua  (after  terrarium init  worlds are saved among the scenarios)", name)
	} else {
		s.lastSave = savedFile{"scenarios/" + name + ".lua", string(text)}
		s.takeInSaves()
		news += "Open it with  :load " + name
	}
	s.say(scene.Line{Tone: scene.Good, Text: news})
	s.sayLeftOut(source)
	s.markSaved(name, len(source.LeftOut) == 0)
	return nil
}

// savedFile is what :save wrote last, by its path in the scripts folder.
type savedFile struct{ path, text string }

// sinceLastSave reads the folder again if the watcher may have read it before the last :save.
func (s *Session) sinceLastSave(folder loader.Folder) loader.Folder {
	if folder.Scripts[s.lastSave.path] != s.lastSave.text {
		if folder = loader.Read(os.DirFS(s.config.ScriptsDir)); folder.Scripts[s.lastSave.path] != s.lastSave.text {
			s.lastSave = savedFile{}
		}
	}
	return folder
}

func (s *Session) sayLeftOut(source WorldSource) {
	if len(source.LeftOut) > 0 {
		s.say(scene.Line{Tone: scene.Warning, Text: "These could not be written:\n" + source.leftOutList("  ") +
			"  A field that is left out has the value that init gives it, if any."})
	}
}

// scenarioFile is in the current folder while the scripts are the built-in ones: a new scripts
// folder would hide those at the next start.
func (s *Session) scenarioFile(name string) string {
	if s.config.ScriptsDir == "" {
		return name + ".lua"
	}
	return filepath.Join(s.config.ScriptsDir, "scenarios", name+".lua")
}

func (s *Session) unusedName() string {
	name, taken := "my_world", s.scripts.Definitions.Defined(bindings.KindScenario)
	for n := 2; ; n++ {
		if _, err := os.Lstat(s.scenarioFile(name)); err != nil && !slices.Contains(taken, name) {
			return name
		}
		name = fmt.Sprint("my_world_", n)
	}
}

func (s *Session) checkName(name, file string) error {
	const longest = 60
	isOdd := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && !strings.ContainsRune("_- ", r)
	}
	if len(name) > longest || strings.ContainsFunc(name, isOdd) || !filepath.IsLocal(name) {
		return fmt.Errorf("a world's name is up to %d letters, digits, _ and -, such as  :save my_garden  (for a picture, use :export)", longest)
	}
	other := s.scripts.Definitions.FileOf(bindings.KindScenario, name)
	if own := s.builder().nameInFolder(file); other != "" && other != own && s.config.ScriptsDir != "" {
		return fmt.Errorf("%s already defines a scenario called %s. Choose another name", other, name)
	}
	return nil
}

// readOwnSave returns the text of the file that a save would replace, or why it may not.
func readOwnSave(file string) (string, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", fmt.Errorf("the world was not saved: %w", err)
	}
	text, why := files.Decode(data), ""
	switch format, edited := stampOf(text); {
	case format == 0:
		why = ":save did not write it"
	case format > worldFormat:
		why = "a newer Terrarium wrote it"
	case edited:
		why = "it has been edited since it was saved"
	default:
		return text, nil
	}
	return "", fmt.Errorf("%s is left as it is, because %s. Choose another name", filepath.ToSlash(file), why)
}
