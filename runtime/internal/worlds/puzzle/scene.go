package puzzle

import (
	"cmp"
	"fmt"

	"terrarium/bindings"
	"terrarium/runtime/internal/view/scene"
)

// Scene draws the present step.
func (v *viewer) Scene() scene.Scene {
	present := v.still(v.now, &v.folds)
	say := func(tone scene.Tone, text string) {
		if text != "" {
			present.Message = append(present.Message, scene.Line{Tone: tone, Text: text})
		}
	}
	say(scene.Plain, v.now.caption)
	if v.stale {
		say(scene.Bad, "The search failed after the last save. This is the one from before.")
	}
	say(scene.Plain, v.summary())
	if v.overshoot != nil {
		say(scene.Warning, describeOvershoot(v.overshoot))
	}
	say(scene.Warning, v.now.trouble)

	present.Actions = []scene.Action{{ID: answerAction, Label: "Answer", Key: "a", Disabled: v.search.Path == nil}}
	if v.now.board != nil {
		present.Actions = append(present.Actions, scene.Action{ID: treeAction, Label: map[bool]string{false: "Tree", true: "Picture"}[v.asTree], Key: "v"})
	}
	if present.Tree != nil {
		present.Actions = append(present.Actions, v.folds.Action())
	}
	if names := v.Scripts.Definitions.Defined(bindings.KindSearcher); len(names) > 0 {
		_, chosen := v.search.Names()
		present.Pickers = []scene.Picker{{ID: searcherPicker, Label: "Searcher", Options: names, Chosen: chosen}}
	}
	return present
}

// still is what a picture file shows of a moment.
func (v *viewer) still(m moment, folds *scene.Folds) scene.Scene {
	puzzle, searcher := v.search.Names()
	still := scene.Scene{Title: cmp.Or(puzzle, v.Title), Status: v.status(m)}
	if searcher != "" {
		still.Title += " by " + searcher
	}
	if m.board == nil || v.asTree {
		still.Tree = v.tree(m.step, folds)
	} else {
		still.Board = new(*m.board) // the player gives it an ID
	}
	return still
}

func (s *study) status(m moment) (facts []string) {
	switch move := m.step - s.recorded() - 1; {
	case m.step == 0:
		facts = []string{"the start"}
	case move >= 0:
		facts = []string{fmt.Sprintf("move %s of %s", grouped(move), grouped(len(s.search.Path)-1))}
	default:
		facts = []string{
			fmt.Sprintf("expanded %s of %s", grouped(m.step), grouped(s.search.Expanded)),
			"frontier " + grouped(s.foundBy(m.step)-s.distinct[m.step]),
		}
	}
	if m.estimate != "" {
		facts = append(facts, "estimate "+m.estimate)
	}
	switch {
	case m.step > 0 && m.step <= s.recorded() && s.distinct[m.step] == s.distinct[m.step-1]:
		facts = append(facts, "expanded before")
	case m.step == s.search.Steps() && s.search.Path != nil:
		facts = append(facts, "solved")
	}
	if m.step == s.search.Steps() && s.search.Path == nil {
		facts = append(facts, "no path")
	}
	return facts
}

func (s *study) summary() string {
	found := "no path"
	if s.search.Path != nil {
		found = "a path of " + counted(len(s.search.Path)-1, "move")
	}
	text := fmt.Sprintf("It expanded %s, and found %s.", counted(s.search.Expanded, "state"), found)
	if s.recorded() < s.search.Expanded {
		text += fmt.Sprintf(" Only the first %s are kept to step through.", grouped(s.recorded()))
	}
	return text
}
