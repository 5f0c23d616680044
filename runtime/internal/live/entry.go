package live

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/view/scene"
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
	s.repeated.printed = s.repeated.printed && !draw
	s.walk = nil
	name, argument, isCommand := SplitCommand(entry)
	if !isCommand {
		defer s.watchHandwork()()
		s.evaluate(entry)
	} else if s.runCommand(name, argument) && draw {
		s.config.Output.Draw(s.player.Scene())
		s.remindOfBrokenFiles()
	}
}

func (s *Session) evaluate(entry string) {
	if recorded, ok := s.player.Subject.(Recorded); ok {
		defer recorded.BeginEntry(entry)()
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

// Command finds a command by its name or an alias.
func (s *Session) Command(name string) (Command, bool) {
	for _, c := range s.commands {
		if c.Name == name || slices.Contains(c.Aliases, name) {
			return c, true
		}
	}
	return Command{}, false
}

// CommandNames lists the commands, without their colons.
func (s *Session) CommandNames() (names []string) {
	for _, c := range s.commands {
		names = append(names, c.Name)
	}
	return names
}

// runCommand runs a :command, and reports whether there is a world to draw after it.
func (s *Session) runCommand(name, argument string) bool {
	c, known := s.Command(name)
	switch {
	case !known:
		return s.report(s.unknownCommand(name))
	case c.Run == nil:
		return s.report(fmt.Errorf(":%s works only at the prompt in the terminal", name))
	}
	return (!c.NeedsWorld || s.hasWorld()) && c.Run(Loop{s}, argument)
}

func (s *Session) unknownCommand(name string) error {
	meant, found := diagnose.Closest(name, s.CommandNames())
	word, number, called := strings.Cut(name, "(")
	for _, c := range s.commands {
		if slices.Contains(c.MistakenFor, name) || called && word == c.Name {
			meant, found = strings.TrimSpace(c.Name+" "+strings.Trim(number, `)"'`)), true
		}
	}
	if found {
		return fmt.Errorf("there is no command :%s. Did you mean :%s?", name, meant)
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
