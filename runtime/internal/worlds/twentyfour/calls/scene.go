package calls

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/trace"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

// longestValue keeps a large table from pushing the other arguments out of a row.
const longestValue = 60

func nodesOf(calls trace.Calls) []scene.Node {
	nodes := make([]scene.Node, len(calls.Kept))
	for i, call := range calls.Kept {
		var values []string
		for _, argument := range call.Arguments {
			values = append(values, words.Shorten(argument.Value, longestValue, "..."))
		}
		node := scene.Node{Parent: call.Parent, Text: call.Name + "(" + strings.Join(values, ", ") + ")"}
		switch call.Outcome {
		case trace.Something, trace.Nothing:
			node.Note = "→ " + words.Shorten(call.Result, longestValue, "...")
		case trace.Failed:
			node.Note, node.Tone = "failed", scene.Bad
		}
		if call.LeftOut > 0 {
			node.Note = strings.TrimSpace(fmt.Sprintf("%s [%s left out]", node.Note, words.Count(call.LeftOut, "call")))
		}
		nodes[i] = node
	}
	return nodes
}

// lastWay follows the calls that led to the end: from each, its last that failed or, of an answer,
// its last that gave something back. Of no answer, it follows a call that is the only one.
func (v *Viewer) lastWay() (way []int) {
	last := make([]int, len(v.nodes)) // the chosen child of each call, or 0
	size := make([]int, len(v.nodes))
	for i, call := range slices.Backward(v.calls.Kept) {
		if size[i]++; call.Parent < 0 {
			continue
		}
		size[call.Parent] += size[i]
		chosen := &last[call.Parent]
		switch parent := v.calls.Kept[call.Parent]; {
		case parent.Outcome == trace.Nothing && call.Parent == i-1 && size[i-1] == size[i]:
			*chosen = i
		case call.Outcome != parent.Outcome || call.Outcome != trace.Failed && call.Outcome != trace.Something:
		// A helper that only tidies the answer up is not where it was found.
		case *chosen == 0, size[*chosen] == 1 && size[i] > 1 && call.Outcome == trace.Something:
			*chosen = i
		}
	}
	for call := 0; call < len(last); call = last[call] {
		if way = append(way, call); last[call] == 0 {
			break
		}
	}
	return way
}

// Tree is the calls as far as the present step.
func (v *Viewer) Tree() *scene.Tree {
	nodes, current := slices.Clone(v.nodes[:min(v.at+1, len(v.nodes))]), v.at
	if v.Finished() {
		current = -1
		for _, current = range v.lastWay() {
			if v.Attempt.Kind == race.Solved {
				nodes[current].Tone = scene.Good
			}
		}
		return scene.Fold(nodes, current, &v.folds)
	}
	// A call that is waiting for another has no result yet.
	for call := current; call >= 0; call = nodes[call].Parent {
		if call != current || v.after(call) > call+1 {
			nodes[call].Note, nodes[call].Tone = "", scene.Plain
		}
	}
	return scene.Fold(nodes, current, &v.folds)
}

// Scene draws the tree, with the present call in full or else the verdict.
func (v *Viewer) Scene() scene.Scene {
	view := scene.Scene{Title: fmt.Sprintf("%s on %s", v.strategy, v.hand)}
	if v.hand.Target() != twentyfour.Target {
		view.Title += fmt.Sprintf(", to make %d", v.hand.Target())
	}
	if !v.recorded {
		return view
	}
	view.Tree = v.Tree()
	if v.Finished() {
		view.Status, view.Message = []string{v.Work()}, []scene.Line{v.verdict()}
		if note := v.Bounds(); note != "" {
			view.Message = append(view.Message, scene.Line{Text: note, Tone: scene.Notice})
		}
	} else {
		view.Status = []string{fmt.Sprintf("Call %d of %d", v.at+1, len(v.nodes))}
		view.Message = []scene.Line{{Text: describe(v.calls.Kept[v.at])}}
	}
	view.Actions = []scene.Action{
		{ID: overAction, Label: "Skip this call", Key: "o", Disabled: v.Finished()},
		{ID: endAction, Label: "Answer", Key: "a", Disabled: v.Finished()},
		v.folds.Action(),
	}
	view.Pickers = []scene.Picker{{ID: strategyPicker, Label: "Strategy", Options: v.scripts.Definitions.Defined(bindings.KindStrategy), Chosen: v.strategy}}
	return view
}

func describe(call trace.Invocation) string {
	text := fmt.Sprintf("%s:%d  %s", path.Base(call.Place.File), call.Place.Line, call.Name)
	for i, argument := range call.Arguments {
		joint := ", "
		if i == 0 {
			joint = " with "
		}
		text += joint + argument.Name + " = " + argument.Value
	}
	return text
}

// Work says how much the strategy did.
func (v *Viewer) Work() string {
	calls := words.Count(v.calls.Total, "call")
	if v.calls.Cut {
		calls = "over " + calls
	}
	return calls + ", " + words.Count(int(v.Attempt.Instructions), "instruction")
}

// Bounds says what the recording lacks, if anything.
func (v *Viewer) Bounds() string {
	switch {
	case v.calls.Cut:
		return trace.CutNote
	case v.calls.Total > len(v.nodes):
		return fmt.Sprintf("After the first %s, only the last call that each function made was kept.", words.Count(trace.MostCalls, "call"))
	}
	return ""
}

func (v *Viewer) verdict() scene.Line {
	switch a := v.Attempt; a.Kind {
	case race.Solved:
		return scene.Line{Text: "Solved: " + a.Answer, Tone: scene.Good}
	case race.Passed:
		return scene.Line{Text: "It found no solution, and there is none.", Tone: scene.Good}
	case race.Missed:
		return scene.Line{Text: "Missed: " + a.Reason, Tone: scene.Warning}
	case race.Wrong:
		return scene.Line{Text: "Wrong: " + a.Reason, Tone: scene.Bad}
	}
	return scene.Line{Text: v.Attempt.Reason, Tone: scene.Bad}
}
