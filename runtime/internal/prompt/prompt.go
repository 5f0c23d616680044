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

	"terrarium/runtime/internal/files"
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
	config.Home, _ = files.Home() // without one, unsaved worlds last only as long as the prompt
	config.Interactive = config.Terminal
	front, err := openFrontEnd(config)
	if err != nil {
		return err
	}
	defer front.close()
	if front.console != nil {
		front.greet()
		front.session.OfferUnsaved()
	}
	if options.Load != "" {
		front.enter(`:load "` + options.Load + `"`)
	}
	if options.Web {
		if err := front.Serve(); err != nil {
			return err
		}
	}
	for {
		entry, err := front.readEntry()
		if strings.TrimSpace(entry) != "" {
			front.answer(entry)
		}
		if front.quitting || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, console.ErrAbandoned) {
			return err
		}
	}
}

func (f *frontEnd) greet() {
	scenario := f.session.FirstScenario()
	third := "Edit a script and save: the running world changes."
	jumper := filepath.Join(f.config.ScriptsDir, "actors", "jumper.lua")
	_, noJumper := os.Stat(jumper)
	switch {
	case f.config.ScriptsDir == "":
		third = "These scripts are built in. Leave, and run  terrarium init  for a copy to edit."
	case scenario == "jumper" && noJumper == nil:
		third = fmt.Sprintf("Edit %s and save: the same Jumper changes.", jumper)
	}
	f.Say(scene.Line{Text: fmt.Sprintf(`Terrarium %s. Type Lua, or try these three things:

  1. %-14s builds a world
  2. %-14s moves it on (:view and :web let you watch it run)
  3. %s

:help explains everything. Tab completes names. :quit leaves.`, f.config.Version, ":load "+scenario, ":step", third)})
}

// readEntry reads lines until they make a whole entry. At the end of the input it returns what
// there is, so that an unfinished entry still gets its error.
func (f *frontEnd) readEntry() (string, error) {
	line, err := f.readLine("> ")
	if _, _, isCommand := live.SplitCommand(line); isCommand {
		return line, err
	}
	var draft engine.Draft
	for draft.Add(line) && err == nil {
		if line, err = f.readLine("... "); errors.Is(err, console.ErrAbandoned) {
			return "", err
		}
	}
	return draft.String(), err
}

// answer deals with one entry.
func (f *frontEnd) answer(entry string) {
	name, argument, isCommand := live.SplitCommand(entry)
	if command, _ := f.session.Command(name); isCommand && command.AtPrompt != nil {
		if err := command.AtPrompt(f, argument); err != nil {
			f.write(os.Stderr, scene.Line{Tone: scene.Bad, Text: err.Error()})
		}
	} else if tip := f.tipForCommand(entry); tip != "" {
		f.Say(scene.Line{Tone: scene.Notice, Text: tip})
	} else {
		f.enter(entry)
	}
}

// View shows the world full screen, until the user comes back.
func (f *frontEnd) View() error {
	if f.console == nil {
		return errors.New(":view needs a terminal. With piped input, use :show or :web")
	}
	f.session.ClearLog()
	f.session.OpenView()
	return f.view()
}

// Play starts a game: full screen on a terminal, and otherwise in the browser.
func (f *frontEnd) Play(game string) error {
	if f.console == nil && f.server == nil {
		return errors.New(":play needs a terminal, or the browser (:web). With piped input, use  terrarium 24  or  terrarium dungeon -s KEYS")
	}
	if f.console == nil {
		f.session.PlayNamed(game)
	} else if f.session.ClearLog(); f.session.PlayNamed(game) {
		return f.view()
	}
	return nil
}

// Quit ends the prompt after this entry.
func (f *frontEnd) Quit() { f.quitting = true }
