package live

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/words"
)

const mostUntilSteps = 10_000

// Searchable gives a Subject :when, and spares its history a look at each test of :until.
type Searchable interface {
	Rewindable
	// Look runs a query that is taken to change nothing.
	Look(query func())
	// Visit shows each remembered step up to the present, oldest first, until visit returns false.
	// Then the present is back.
	Visit(L *lua.LState, visit func(step int) bool) error
}

func (s *Session) look(query func()) {
	if searchable, ok := s.player.Subject.(Searchable); ok {
		searchable.Look(query)
	} else {
		query()
	}
}

// expression compiles a command's argument, and reports its mistakes.
func (s *Session) expression(text string) (*lua.LFunction, bool) {
	const prefix = "return "
	source := diagnose.Source{Name: loader.PromptName, Text: prefix + text, Added: len(prefix)}
	read, err := s.scripts.Compile(source)
	if err == nil {
		s.scripts.Warn(source)
	}
	return read, s.report(err)
}

// condition is expression for a command that needs one.
func (s *Session) condition(command, text string) (*lua.LFunction, bool) {
	if _, err := strconv.ParseFloat(text, 64); text == "" || err == nil {
		return nil, s.report(fmt.Errorf(":%s takes a condition, such as  :%[1]s world:steps() == 20", command))
	}
	return s.expression(text)
}

// until answers :until.
func (s *Session) until(argument string) bool {
	if match := regexp.MustCompile(`^([^()"']+\.lua):(\d+)$`).FindStringSubmatch(argument); match != nil {
		line, _ := strconv.Atoi(match[2])
		place, err := trace.FindPlace(s.scripts.Sandbox, match[1], line)
		return s.report(err) && s.untilPlace(place)
	}
	holds, ok := s.condition("until", argument)
	if !ok {
		return false
	}
	steps, done := s.stepUntil("It is still not true", func() (met, ok bool) {
		ok = s.run(func(L *lua.LState) error { s.look(func() { met = lua.LVAsBool(call(L, holds)) }); return nil })
		return met, ok
	})
	if done && steps == 0 {
		s.notify("That is true already, so no step was taken.")
	} else if done {
		s.notify("That came true after " + words.Count(steps, "step") + ".")
	}
	return done
}

func (s *Session) untilPlace(place trace.Place) bool {
	reached := false
	stop := trace.WatchPlace(s.scripts.Sandbox, place, func() { reached = true })
	defer stop()
	steps, done := s.stepUntil(place.String()+" has still not run", func() (met, ok bool) { return reached, true })
	if stop(); done {
		s.notify(fmt.Sprintf("%v ran after %s.", place, words.Count(steps, "step")))
		s.explain(why.Question{Place: &place})
	}
	return done
}

// stepUntil steps until a test is met or fails, the world ends, or that has taken too long.
func (s *Session) stepUntil(notMet string, test func() (met, ok bool)) (steps int, done bool) {
	for ; ; steps++ {
		if met, ok := test(); met || !ok {
			return steps, ok
		}
		if s.player.finished() {
			return steps, s.report(fmt.Errorf("%s, and the world has no more steps to take", notMet))
		}
		if steps == mostUntilSteps {
			return steps, s.report(fmt.Errorf("%s after %s. Ask again to go on", notMet, words.Count(steps, "step")))
		}
		if !s.step(1, nil) {
			return steps, false
		}
	}
}

// when answers :when.
func (s *Session) when(argument string) bool {
	past, ok := s.player.Subject.(Searchable)
	if !ok {
		return s.report(errors.New(":when works on a GridWorld. For this world, use :back"))
	}
	holds, ok := s.condition("when", argument)
	if s.pause(); !ok {
		return false
	}
	at, found, answered := past.Position(), -1, false
	var failure error
	if !s.run(func(L *lua.LState) error {
		return past.Visit(L, func(step int) bool {
			failure = s.scripts.Try(L, func(L *lua.LState) {
				if lua.LVAsBool(call(L, holds)) {
					found = step
				}
			})
			answered = answered || failure == nil
			return found < 0
		})
	}) {
		return false
	}
	switch {
	case !answered && failure != nil:
		return s.report(failure)
	case found < 0:
		return s.report(fmt.Errorf("that was not true at any step from %d to %d. To look ahead, use :until", at.First, at.Now))
	case found == at.First && found > 0:
		s.notify(fmt.Sprintf("That was true at step %d, where the history starts. It may have come true before.", found))
	default:
		s.notify(fmt.Sprintf("That was first true at step %d.", found))
	}
	return s.run(func(L *lua.LState) error { return s.player.seek(L, found) })
}
