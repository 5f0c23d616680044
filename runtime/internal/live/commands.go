package live

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// Enter answers one entry at the prompt, Lua or a :command, and returns when it is done.
func (s *Session) Enter(entry string) { s.do(func() { s.enter(entry, true) }) }

// SplitCommand splits ":step 3" into "step" and "3". It returns false for Lua.
func SplitCommand(entry string) (name, argument string, ok bool) {
	words, ok := strings.CutPrefix(strings.TrimSpace(entry), ":")
	name, argument, _ = strings.Cut(strings.ReplaceAll(words, "\t", " "), " ")
	argument = strings.TrimSpace(argument)
	if len(argument) > 1 && (argument[0] == '"' || argument[0] == '\'') && argument[len(argument)-1] == argument[0] {
		argument = argument[1 : len(argument)-1]
	}
	return strings.ToLower(name), argument, ok && !strings.HasPrefix(words, ":")
}

// enter answers an entry. At the prompt a command that changes the world also draws it.
func (s *Session) enter(entry string, draw bool) {
	name, argument, isCommand := SplitCommand(entry)
	if !isCommand {
		s.evaluate(entry)
	} else if s.command(name, argument) && draw {
		s.config.Output.Draw(s.subject.Scene())
	}
}

func (s *Session) evaluate(entry string) {
	if onStage := s.stage(); onStage != nil {
		onStage.Edited()
	}
	var warnings []*diagnose.Diagnostic
	s.evaluating, s.scripts.Config.Report = true, func(warning *diagnose.Diagnostic) { warnings = append(warnings, warning) }
	defer func() { s.evaluating, s.scripts.Config.Report = false, s.showDiagnostic }()
	result := ""
	err := s.try(func(L *lua.LState) (err error) {
		result, err = s.scripts.Evaluate(L, entry)
		return err
	})
	for _, warning := range warnings {
		if failure, ok := errors.AsType[*diagnose.Diagnostic](err); !ok || !failure.Repeats(warning) {
			s.showDiagnostic(warning)
		}
	}
	if result != "" {
		s.say(scene.Line{Text: result})
	}
	s.report(err)
}

// command runs a :command, and reports whether there is a world to draw after it.
func (s *Session) command(name, argument string) bool {
	switch name {
	case "load":
		if argument == "" {
			return s.report(errors.New("say what to load, such as  :load " + s.firstScenario() + "  (:list shows the choices)"))
		}
		s.leaveGame()
		return s.load(argument)
	case "show":
		return s.hasWorld()
	case "step":
		steps, ok := s.count(name, argument)
		return ok && s.hasWorld() && s.step(steps, nil)
	case "back":
		steps, ok := s.count(name, argument)
		s.pause()
		return ok && s.hasWorld() && s.run(func(L *lua.LState) error { return s.subject.Back(L, steps) })
	case "reset":
		return s.hasWorld() && s.reset()
	case "replay":
		return s.hasWorld() && s.replay()
	case "reload":
		s.reloadNow()
	case "list":
		s.say(scene.Line{Text: s.list()})
	case "help":
		s.help(argument)
	case "export":
		if s.hasWorld() {
			s.report(s.export(argument))
		}
	case "play":
		s.playNamed(argument)
	default:
		s.report(unknownCommand(name))
	}
	return false
}

// otherWords holds what people try in place of a command.
var otherWords = map[string]string{
	"run": "view", "go": "view", "start": "view", "undo": "back", "rewind": "back", "restart": "reset", "open": "load",
	"ls": "list", "next": "step", "draw": "show", "save": "export", "?": "help", "h": "help",
}

func unknownCommand(name string) error {
	meant := otherWords[name]
	if word, number, ok := strings.Cut(name, "("); ok && slices.Contains(reference.CommandNames(), word) {
		meant = strings.TrimSpace(word + " " + strings.Trim(number, `)"'`))
	}
	if meant != "" {
		return fmt.Errorf("there is no command :%s. Did you mean :%s?", name, meant)
	}
	for _, known := range reference.CommandNames() {
		if known == name {
			return fmt.Errorf(":%s works only at the prompt in the terminal", name)
		}
	}
	if closest, ok := diagnose.Closest(name, reference.CommandNames()); ok {
		return fmt.Errorf("there is no command :%s. Did you mean :%s?", name, closest)
	}
	return fmt.Errorf("there is no command :%s. Type :help to see them all", name)
}

func (s *Session) count(command, argument string) (int, bool) {
	if argument == "" {
		return 1, true
	}
	number, err := strconv.ParseFloat(argument, 64)
	if err != nil || number < 0 || number > 1e15 || number != float64(int(number)) {
		return 0, s.report(fmt.Errorf(":%s takes a whole number of steps, such as  :%[1]s 10  not %q", command, argument))
	}
	return int(number), true
}

func (s *Session) reloadNow() {
	folder := s.scripts.Definitions.Folder()
	if s.config.ScriptsDir != "" {
		folder = loader.Read(os.DirFS(s.config.ScriptsDir))
	}
	if s.reload(folder, true); !folder.Missing {
		s.notify(fmt.Sprintf("Loaded the scripts afresh: %d in all.", len(folder.Scripts)))
	}
}

func (s *Session) export(file string) error {
	if file == "" {
		return errors.New("name the file to write, such as  :export world.png  (or .svg, or .gif for the steps so far)")
	}
	animated, err := picture.Animated(file)
	if err != nil {
		return err
	}
	film := []scene.Scene{s.subject.Scene()}
	if filmed, ok := s.subject.(Filmed); ok && animated {
		film = filmed.Film()
	}
	advance, finish := s.config.Output.Progress(len(film), "drawing")
	err = picture.Save(file, film, advance)
	finish()
	if err == nil && animated {
		s.notify(fmt.Sprintf("Wrote %s, with %s.", file, words.Count(len(film), "frame")))
	} else if err == nil {
		s.notify("Wrote " + file + ".")
	}
	return err
}
