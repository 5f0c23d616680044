package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
)

// The IDs of a walk's controls. The session answers the last three.
const (
	backAction  = "why-back"
	overAction  = "why-over"
	intoAction  = "why-into"
	outAction   = "why-out"
	UntilAction = "why-until"
	CloseAction = "why-close"
	ChoiceID    = "why-choice"
)

// Walk is a place in an Answer: before one of its entries, or after the last.
type Walk struct {
	*Answer
	at int
}

// NewWalk starts at the line that failed, else at the first run of a place, which may be nil, and
// else at the start.
func NewWalk(answer *Answer, place *trace.Place) *Walk {
	return &Walk{answer, max(0, slices.IndexFunc(answer.Trace.Entries, func(e *trace.Entry) bool {
		return e.Failed || place != nil && e.Source != nil && e.Place() == *place
	}))}
}

func (w *Walk) end() int { return len(w.Trace.Entries) }

// entry returns the present entry, or nil at the end.
func (w *Walk) entry() *trace.Entry {
	if w.at == w.end() {
		return nil
	}
	return w.Trace.Entries[w.at]
}

// Place returns the present line, or nil.
func (w *Walk) Place() *trace.Place {
	if e := w.entry(); e != nil && e.Source != nil {
		return new(e.Place())
	}
	return nil
}

// next returns the first later position that is no deeper than a depth.
func (w *Walk) next(depth int) int {
	at := min(w.at+1, w.end())
	for at < w.end() && w.Trace.Entries[at].Depth > depth {
		at++
	}
	return at
}

func (w *Walk) depth() int {
	if e := w.entry(); e != nil {
		return e.Depth
	}
	return 0
}

// Press turns a raw key, which a game's view sent before it saw the walk, into its button's event.
func (w *Walk) Press(event scene.Event) scene.Event {
	if event.Kind != scene.Key {
		return event
	}
	for _, action := range w.Scene().Actions {
		if strings.EqualFold(action.Key, event.Text) {
			return scene.Event{Kind: scene.Do, ID: action.ID}
		}
	}
	return scene.Event{}
}

// Handle moves the walk, and reports whether the event was one of its own.
func (w *Walk) Handle(event scene.Event) bool {
	switch {
	case event.Kind == scene.Seek:
		w.at = max(0, min(event.Step, w.end()))
	case event.Kind == scene.Select, event.Kind == scene.Click:
	case event.Kind != scene.Do:
		return false
	case event.ID == backAction:
		w.at = max(0, w.at-1)
	case event.ID == intoAction:
		w.at = min(w.at+1, w.end())
	case event.ID == overAction:
		w.at = w.next(w.depth())
	case event.ID == outAction:
		w.at = w.next(w.depth() - 1)
	default:
		return false
	}
	return true
}

// GoToLine moves to the next run of a line of the listed file, going round from the end. It returns
// the line's place, or nil if no file is listed, and whether it ran.
func (w *Walk) GoToLine(line int) (place *trace.Place, ran bool) {
	listed := w.listed()
	if listed == nil {
		return nil, false
	}
	for i := range w.end() {
		at := (w.at + 1 + i) % w.end()
		if e := w.Trace.Entries[at]; e.Source == listed.Source && e.Line == line {
			w.at, ran = at, true
			break
		}
	}
	return &trace.Place{File: listed.Source.Name, Line: line}, ran
}

// listed returns the nearest entry that has a source, looking back first; nil if there is none.
func (w *Walk) listed() (nearest *trace.Entry) {
	for i, e := range w.Trace.Entries {
		if e.Source != nil && (i <= w.at || nearest == nil) {
			nearest = e
		}
	}
	return nearest
}

// Scene shows the source, the variables and the board as they were before the present line ran.
func (w *Walk) Scene() scene.Scene {
	e, moment := w.entry(), len(w.boards)-1
	view := scene.Scene{Title: "Why: " + w.Title, Listing: w.listing(), Timeline: &scene.Timeline{Now: w.at, Last: w.end()}}
	if e != nil && e.Moment > moment {
		view.Status = []string{"the board is as at an earlier line: it changed too often to keep"}
	} else if e != nil {
		moment = e.Moment
	}
	board := *w.boards[moment]
	if board.Focus = w.Cell; w.Cell != nil {
		board.Marks = append(slices.Clip(board.Marks), scene.Mark{Cell: *w.Cell, Color: "#ffd75f"})
	}
	view.Board = &board
	for _, remark := range w.Remarks {
		view.Message = append(view.Message, scene.Line{Text: remark, Tone: scene.Notice})
	}
	view.Actions = []scene.Action{
		{ID: backAction, Label: "Previous", Key: "k", Disabled: w.at == 0},
		{ID: overAction, Label: "Next", Key: "j", Primary: true, Disabled: e == nil},
		{ID: intoAction, Label: "Into", Key: "i", Disabled: w.at+1 >= w.end() || w.Trace.Entries[w.at+1].Depth <= e.Depth},
		{ID: outAction, Label: "Out", Key: "o", Disabled: w.depth() == 0},
		{ID: UntilAction, Label: "Run until this line", Key: "u", Disabled: w.Place() == nil},
		{ID: CloseAction, Label: "Close", Key: "y"},
	}
	if w.Choices != nil {
		view.Pickers = []scene.Picker{*w.Choices}
	}
	return view
}

func (w *Walk) listing() *scene.Listing {
	listing := &scene.Listing{File: "built in", Lines: []scene.SourceLine{}, Outcome: scene.Line{Text: "The act is over."}}
	if w.Trace.Cut {
		listing.Outcome.Text = trace.CutNote
	}
	if listed := w.listed(); listed != nil {
		ran := map[int]bool{}
		for _, e := range w.Trace.Entries {
			ran[e.Line] = ran[e.Line] || e.Source == listed.Source
		}
		listing.Lines = scene.SourceLines(trace.Lines(listed.Source), listed.Line)
		for i, line := range listing.Lines {
			listing.Lines[i].Ran = ran[line.Number]
		}
		listing.File = listed.Source.Name
	}
	e := w.entry()
	if e == nil {
		return listing
	}
	listing.Current, listing.Outcome.Text, listing.Calls = e.Line, fmt.Sprintf("Line %d: %s", e.Line, cmp.Or(e.Outcome(), "runs")), w.calls()
	if e.Kind == trace.Builtin {
		listing.Outcome.Text = "Built-in code: " + e.Outcome()
	}
	if e.Failed {
		listing.Outcome.Tone = scene.Bad
	}
	for _, v := range e.Variables {
		listing.Variables = append(listing.Variables, scene.Field(v))
	}
	return listing
}

// calls names the lines that are waiting for the present one.
func (w *Walk) calls() (places []string) {
	const most = 5
	depth := w.depth()
	for _, e := range slices.Backward(w.Trace.Entries[:w.at]) {
		if e.Depth < depth && e.Source != nil && len(places) < most {
			depth, places = e.Depth, append(places, e.Place().String())
		}
	}
	slices.Reverse(places)
	return places
}
