// Package trace records what scripts do, line by line: how each condition came out, the values that
// were set, and the calls that were made. Scripts that are not being recorded pay nothing for it.
package trace

import (
	"terrarium/runtime/internal/diagnose"
)

// Trace is one recording.
type Trace struct {
	Entries []*Entry // in the order in which they began
	// Cut is set if the scripts went on for longer than was recorded.
	Cut bool
}

// Kind says what an Entry is.
type Kind int

const (
	// Line is a statement or a condition.
	Line Kind = iota
	// Call is the start of a function. The entries after it, down to its Depth, are its lines.
	Call
	// Builtin is a change that built-in code made while no line was running.
	Builtin
	// Folded stands for rounds of a loop that were left out.
	Folded
)

// Entry is one thing that happened.
type Entry struct {
	Kind Kind
	// Source is nil for Builtin.
	Source *diagnose.Source
	Line   int
	// Depth is how many recorded calls are waiting for this one.
	Depth int
	// Notes say what came of it, such as "false" and "room = 41".
	Notes []string
	// Changes say what it changed in the world.
	Changes []string
	// Failed is set on the line at which the scripts stopped with an error.
	Failed bool
	// Rounds is how many a Folded entry stands for, and Hidden how many changes those made.
	Rounds, Hidden int

	// Variables, if they were asked for, are as they were before the line ran.
	Variables []Variable
	// Moment is how many times Options.Changes had found any before the line ran.
	Moment int

	// path tells apart the ways through a loop: the line, and whether it was false.
	path path
}

// Variable is a name and its value in words.
type Variable struct{ Name, Value string }
