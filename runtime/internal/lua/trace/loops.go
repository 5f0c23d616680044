package trace

import (
	"slices"

	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/syntax"
)

type path struct {
	node *syntax.Node
	held bool
}

// loop is a loop in progress, whose rounds fold as they are recorded.
type loop struct {
	head   *compile.Mark
	rounds int
	start  int // the index of the entry that began the latest round
	seen   map[path]bool
	// changing counts the rounds that changed the world.
	changing int
}

// leaveLoops forgets the loops that a mark is no part of.
func (c *call) leaveLoops(mark *compile.Mark) {
	c.loops = slices.DeleteFunc(c.loops, func(l *loop) bool {
		return !l.head.Node.Contains(mark.Node) || mark.Node == l.head.Node && mark.Kind == compile.Statement
	})
}

func (c *call) loopOf(head *compile.Mark) *loop {
	if last := len(c.loops) - 1; last >= 0 && c.loops[last].head == head {
		return c.loops[last]
	}
	return nil
}

// beginRound folds away the round before the one that has just begun, unless it is worth keeping.
func (r *Recorder) beginRound(c *call, head *compile.Mark) {
	entries := r.trace.Entries
	start := len(entries) - 1
	for entries[start] != c.entry {
		start--
	}
	l := c.loopOf(head)
	if l == nil {
		c.loops = append(c.loops, &loop{head: head, rounds: 1, start: start, seen: map[path]bool{}})
		return
	}
	keep, changes := l.rounds <= r.options.Rounds, 0
	for _, entry := range entries[l.start:start] {
		keep, l.seen[entry.path] = keep || entry.Kind == Line && !l.seen[entry.path], true
		changes += len(entry.Changes) + entry.Hidden
	}
	if changes > 0 {
		l.changing++
		keep = keep || l.changing <= 2*r.options.Rounds
	}
	if !keep {
		fold, from := entries[l.start-1], l.start-1
		if fold.Kind != Folded || fold.path.node != head.Node {
			first := entries[l.start]
			fold, from = &Entry{Kind: Folded, Source: first.Source, Line: first.Line, Depth: first.Depth, Moment: first.Moment, Variables: first.Variables}, l.start
		}
		fold.Rounds, fold.Hidden, fold.path.node = fold.Rounds+1, fold.Hidden+changes, head.Node
		r.trace.Entries, start = slices.Replace(entries, from, start, fold), from+1
	}
	l.rounds, l.start = l.rounds+1, start
}
