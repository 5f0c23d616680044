package live

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live/why"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
)

// WhyAction is the ID of the button that asks about the act that failed, or else the selected cell.
// whyCellAction, in the inspector, always asks about the cell.
const WhyAction, whyCellAction = "why", "why-cell"

// asking is the state of :why and its kin.
type asking struct {
	// inView is set while the session answers a view, where an answer is a walk and not text.
	inView bool
	walk   *why.Walk // shown in place of the world
	// pauseAt is the line until which the world is running.
	pauseAt *trace.Place
}

func whyCommands() []Command {
	return []Command{{
		Name: "why", Argument: "ACTOR|ROW COL", Brief: "show an actor's last act, line by line",
		More: "It shows how each condition came out, the values that were set, and what changed on the board. " +
			"For an empty cell it shows the act that emptied it, and with no argument the act that has just failed. Asking changes nothing.",
		Example: ":why 3 4", MistakenFor: []string{"trace", "debug", "explain"},
		Run: func(l Loop, argument string) bool { l.session.askAbout(argument); return false },
	}, {
		Name: "until", Argument: "EXPR|FILE:LINE", Brief: "step until an expression is true, or a line runs",
		More:    fmt.Sprintf("After  :until jumper.lua:12  it shows the act that ran the line. It gives up after %d steps.", mostUntilSteps),
		Example: ":until #world:actors(Flower) > 5", MistakenFor: []string{"break", "pause"}, NeedsWorld: true,
		Run: func(l Loop, argument string) bool { return l.session.until(argument) },
	}, {
		Name: "when", Argument: "EXPR", Brief: "go back to the first step at which an expression was true",
		More:    "A step at which the expression fails, as it does before an actor was made, counts as false.",
		Example: ":when #world:actors(Rabbit) == 0", NeedsWorld: true,
		Run: func(l Loop, argument string) bool { return l.session.when(argument) },
	}}
}

// askAbout answers :why.
func (s *Session) askAbout(argument string) {
	if s.game == nil && !s.hasWorld() {
		return
	}
	question := why.Question{Cell: cellIn(argument)}
	if question.Cell == nil && argument != "" {
		read, ok := s.expression(argument)
		if !ok || !s.run(func(L *lua.LState) error { question.Value = call(L, read); return nil }) {
			return
		}
	}
	s.explain(question)
}

// cellIn reads "3 4", "3, 4" or "(3, 4)".
func cellIn(text string) *scene.Cell {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,()", r) })
	if len(numbers) != 2 {
		return nil
	}
	row, badRow := strconv.Atoi(numbers[0])
	col, badCol := strconv.Atoi(numbers[1])
	if badRow != nil || badCol != nil {
		return nil
	}
	return &scene.Cell{Row: row, Col: col}
}

// explainer returns what the views show, if it can be asked why.
func (s *Session) explainer() (explainer why.Explainer, ok bool) {
	if explainer, ok = s.game.(why.Explainer); s.game == nil {
		explainer, ok = s.player.Subject.(why.Explainer)
	}
	return explainer, ok
}

// explain answers at the prompt with text, and in a view with a walk.
func (s *Session) explain(question why.Question) {
	explainer, ok := s.explainer()
	if !ok {
		s.report(errors.New(":why works on a GridWorld, and on the monsters of a dungeon game"))
		return
	}
	s.pause()
	question.ForWalk, s.pauseAt = s.inView, nil
	var answer *why.Answer
	switch {
	case !s.run(func(L *lua.LState) (err error) { answer, err = explainer.Explain(L, question); return err }):
	case question.ForWalk && len(answer.Trace.Entries) > 0:
		s.walk = why.NewWalk(answer, question.Place)
	default:
		s.say(scene.Line{Text: answer.Text()})
	}
}

// answerView makes answers walks, until done is called.
func (s *Session) answerView() (done func()) {
	s.inView = true
	return func() { s.inView = false }
}

// offerWhy adds the Why button to a world's scene, and to its inspector.
func (s *Session) offerWhy(to *scene.Scene) {
	if _, ok := s.explainer(); !ok || s.game != nil {
		return
	}
	at, _ := s.player.position()
	to.Actions = append(to.Actions, scene.Action{ID: WhyAction, Label: "Why", Key: "y", Primary: at.MidStep})
	if to.Inspector != nil {
		to.Inspector.Actions = slices.Insert(to.Inspector.Actions, 0, scene.Action{ID: whyCellAction, Label: "Why?", Primary: true})
	}
	if s.player.running && s.pauseAt != nil {
		to.Status = append(to.Status, fmt.Sprintf("running until %v", s.pauseAt))
	}
}

// handleWhy answers the Why button and a walk's controls. Any other event ends a walk, and is left
// to the caller.
func (s *Session) handleWhy(event scene.Event) (handled bool) {
	walk := s.walk
	if walk != nil {
		if event = walk.Press(event); event.Kind == "" || walk.Handle(event) {
			return true
		}
	}
	if s.walk = nil; !s.player.running {
		s.pauseAt = nil
	}
	pressed := func(id string) bool { return event.Kind == scene.Do && event.ID == id }
	switch {
	case s.game != nil && (pressed(WhyAction) || s.isWhyKey(event)):
		s.explain(why.Question{})
	case s.player.Subject != nil && (pressed(WhyAction) || pressed(whyCellAction)):
		var question why.Question
		at, _ := s.player.position()
		if selected := s.player.Scene().Inspector; selected != nil && (!at.MidStep || pressed(whyCellAction)) {
			question.Cell = &selected.Cell
		}
		s.explain(question)
	case walk == nil:
		return false
	case pressed(why.ChoiceID):
		s.explain(why.Question{Choice: event.Text})
	case pressed(why.UntilAction) && walk.Place() != nil:
		s.runUntil(*walk.Place(), walk)
	case pressed(scene.LineAction):
		if place, ran := walk.GoToLine(event.Step); place == nil || ran {
			s.walk = walk
		} else {
			s.runUntil(*place, walk)
		}
	default:
		return pressed(why.CloseAction)
	}
	return true
}

// isWhyKey reports whether an event is the raw key of the game's Why button.
func (s *Session) isWhyKey(event scene.Event) bool {
	return event.Kind == scene.Key && strings.EqualFold(event.Text, "y") &&
		slices.ContainsFunc(s.game.Scene().Actions, func(action scene.Action) bool { return action.ID == WhyAction })
}

// runUntil leaves a walk, and lets the world run until a line does.
func (s *Session) runUntil(place trace.Place, from *why.Walk) {
	_, err := trace.FindPlace(s.scripts.Sandbox, place.File, place.Line)
	if s.game != nil {
		err = errors.New("a game moves only when you do, so it cannot run until a line")
	}
	if s.report(err) {
		s.player.running, s.pauseAt = true, &place
	} else {
		s.walk = from
	}
}

// tick is a Tick of what is shown. If the world was running until a line, and that ran, it asks why.
func (s *Session) tick() {
	place, reached := s.pauseAt, false
	stop := func() {}
	if place != nil && s.game == nil {
		stop = trace.WatchPlace(s.scripts.Sandbox, *place, func() { reached = true })
	}
	s.run(s.shown().Tick)
	if stop(); reached {
		defer s.answerView()()
		s.explain(why.Question{Place: place})
	}
}
