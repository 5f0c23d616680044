package cause

import lua "github.com/yuin/gopher-lua"

// Culprit is a mistake of a script's function that shows only later, as in what it returned. The
// error is told at a line of that function, and not where it was noticed.
type Culprit struct {
	Function *lua.LFunction
	Part     Part
	// Names are the parameters, variables or functions that Part speaks of.
	Names []string
	Fix   string
}

// Part says which line of a Culprit to show. Where there is no such line, it is the first.
type Part int

const (
	// Heading is the line that begins the function.
	Heading Part = iota
	// Result is its one return of a value.
	Result
	// ChangeOfArgument changes the table that is its first argument.
	ChangeOfArgument
	// ChangeOfValue changes a table that is passed to, or comes from, a method in Names.
	ChangeOfValue
	// ComparisonOfArgument has its first argument on one side of == or ~=.
	ComparisonOfArgument
	// Indexing is the first use of square brackets on a variable in Names.
	Indexing
)
