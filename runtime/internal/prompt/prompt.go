// Package prompt is the prompt: it reads entries from a terminal or a pipe, and hands them to the
// live session.
package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
)

// Options is what the command line asks of the prompt.
type Options struct {
	Web  bool
	Load string // a scenario or file to start with
}

// Run holds a prompt until the user leaves.
func Run(config Config, options Options) error {
	desk, err := openDesk(config)
	if err != nil {
		return err
	}
	defer desk.close()
	if desk.console != nil {
		desk.greet()
	}
	if options.Load != "" {
		desk.session.Enter(`:load "` + options.Load + `"`)
	}
	if options.Web {
		if err := desk.serve(); err != nil {
			return err
		}
	}
	for {
		entry, err := desk.readEntry()
		if strings.TrimSpace(entry) != "" && !desk.answer(entry) || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, console.ErrAbandoned) {
			return err
		}
	}
}

func (d *desk) greet() {
	scenario := d.session.FirstScenario()
	third := "Edit a script and save: the running world changes."
	jumper := filepath.Join(d.config.ScriptsDir, "actors", "jumper.lua")
	_, noJumper := os.Stat(jumper)
	switch {
	case d.config.ScriptsDir == "":
		third = "These scripts are built in. Leave, and run  terrarium init  for a copy to edit."
	case scenario == "jumper" && noJumper == nil:
		third = fmt.Sprintf("Edit %s and save: the same Jumper changes.", jumper)
	}
	d.Say(scene.Line{Text: fmt.Sprintf(`Terrarium %s. Type Lua, or try these three things:

  1. %-14s builds a world
  2. %-14s moves it on (:view and :web let you watch it run)
  3. %s

:help explains everything. Tab completes names. :quit leaves.`, d.config.Version, ":load "+scenario, ":step", third)})
}

// readEntry reads lines until they make a whole entry. At the end of the input it returns what
// there is, so that an unfinished entry still gets its error.
func (d *desk) readEntry() (string, error) {
	line, err := d.readLine("> ")
	if _, _, isCommand := live.SplitCommand(line); isCommand {
		return line, err
	}
	var draft engine.Draft
	for draft.Add(line) && err == nil {
		if line, err = d.readLine("... "); errors.Is(err, console.ErrAbandoned) {
			return "", err
		}
	}
	return draft.String(), err
}

// answer deals with one entry, and reports whether to go on.
func (d *desk) answer(entry string) bool {
	name, argument, isCommand := live.SplitCommand(entry)
	var err error
	switch {
	case !isCommand:
		if tip := d.tipForCommand(entry); tip != "" {
			d.Say(scene.Line{Tone: scene.Notice, Text: tip})
		} else {
			d.session.Enter(entry)
		}
	case name == "quit", name == "q", name == "exit":
		return false
	case name == "web":
		err = d.serve()
	case name == "view" && d.console == nil:
		err = errors.New(":view needs a terminal. With piped input, use :show or :web")
	case name == "view":
		d.session.ClearLog()
		d.session.OpenView()
		err = d.view()
	case name == "play" && d.console == nil && d.server == nil:
		err = errors.New(":play needs a terminal, or the browser (:web). With piped input, use  terrarium 24  or  terrarium dungeon -s KEYS")
	case name == "play" && d.console != nil:
		if d.session.ClearLog(); d.session.PlayNamed(argument) {
			err = d.view()
		}
	default:
		d.session.Enter(entry)
	}
	if err != nil {
		d.write(os.Stderr, scene.Line{Tone: scene.Bad, Text: err.Error()})
	}
	return true
}
