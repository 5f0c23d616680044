package syntax

import "fmt"

// What a Fault wanted, where that is not one token.
const (
	WantName       = "a name"
	WantValue      = "a value"
	WantStatement  = "a statement"
	WantArguments  = "arguments"
	WantAction     = "a call or an assignment"
	WantVariable   = "something to assign to"
	WantBlockEnd   = "the end of the block" // after return or break
	WantLoop       = "a loop"               // around break
	WantVarargs    = "a function with ..."
	WantChangeable = "a variable that is not <const>"
	WantLabel      = "a visible label"
	WantNewLabel   = "a label with a new name"
	WantNoLocal    = "no new local between goto and its label"
)

// Fault is a mistake of grammar: where, and in what state, reading stopped.
type Fault struct {
	Tokens    []Token
	At        int     // the token that does not fit
	Want      string  // a token's text, or one of the Want constants
	Statement int     // the first token of the innermost statement
	Open      []*Span // outermost first
	Spans     []*Span // open and closed, in the order of opening
}

func (f *Fault) Error() string {
	token := f.Tokens[f.At]
	if token.Kind == EndOfText {
		token.Text = "<eof>"
	}
	return fmt.Sprintf("%d: syntax error: expected %s near '%s'", token.Line, f.Want, Shorten(token.Text))
}

// Span is a block or a pair of brackets. Its numbers count tokens.
type Span struct {
	Opener int
	Body   int // the first token after the heading; 0 while that is being read
	Else   int // 0 if there is none
	Closer int // 0 while it is open
	// Outdent is the first token of the block that, by its indentation, was meant to come after it.
	Outdent  int
	indented bool
}

// TooBig is the refusal of source that passes a limit of the parser or of the compiler.
type TooBig struct {
	Line         int
	Message, Fix string
}

func (e *TooBig) Error() string { return fmt.Sprintf("%d: %s", e.Line, e.Message) }

// Catch, deferred, turns a panic with a *Fault or a *TooBig into an error.
func Catch(err *error) {
	switch stop := recover().(type) {
	case nil:
	case *Fault, *TooBig:
		*err = stop.(error)
	default:
		panic(stop)
	}
}
