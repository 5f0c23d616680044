package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/lua/number"
)

// Failure is an error or a stop on its way out of a script.
type Failure struct {
	Value   lua.LValue // what pcall sees
	Message string     // the text of Value without its position; "" if Value is no text
	Source  string     // the position in Value, if it has one
	Line    int
	// Cause is a *Fault, a type of package cause or a value of the host's. It is nil if only the
	// message is known.
	Cause any
	// Fatal is set when no script may catch the failure.
	Fatal bool
	// Internal is set for a Go panic, which is no script's fault.
	Internal bool
	Scope    Scope

	machine   *Machine
	abandoned []*lua.LState // the stacks that it has left, innermost first
}

const stackOverflow = "stack overflow"

// NewFailure makes a failure whose value begins with its position, unless line is 0.
func NewFailure(source string, line int, why any, message string) *Failure {
	f := &Failure{Value: lua.LString(message), Message: message, Source: source, Line: line, Cause: why}
	if line > 0 {
		f.Value = lua.LString(fmt.Sprintf("%s:%d: %s", source, line, message))
	}
	return f
}

// Throw raises a failure, or passes on one that Protect returned.
func (m *Machine) Throw(f *Failure) {
	if f.machine == nil {
		f.machine, f.Scope = m, m.Scope
	}
	m.thrown = f
	panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: f.Value})
}

// Fail raises an error at the line that called the running Go function.
func (m *Machine) Fail(format string, args ...any) { m.FailBecause(nil, format, args...) }

// FailBecause is Fail with a cause.
func (m *Machine) FailBecause(why any, format string, args ...any) {
	source, line := m.positionAt(1)
	if a := innermost(m.Running()); a.exists() && a.isScript() { // in a shortcut
		source, line = a.position()
	}
	m.Throw(NewFailure(source, line, why, fmt.Sprintf(format, args...)))
}

// RaiseBecause serves cause.Raise. It blames the innermost line of a script, however many Go
// functions lie between.
func (m *Machine) RaiseBecause(why any, message string) {
	source, line := m.Position(anySource)
	m.Throw(NewFailure(source, line, why, message))
}

// Error is Lua's error function.
func (m *Machine) Error(value lua.LValue, level int) {
	message, isText := ToText(value)
	if !isText || level <= 0 {
		m.Throw(&Failure{Value: value, Message: message})
	}
	m.Allocate(2 * int64(len(message)))
	source, line := m.positionAt(level)
	m.Throw(NewFailure(source, line, nil, message))
}

// raised is every thread's Panic hook. gopher-lua's own builds a traceback, with a line for each
// tail call ever made.
func raised(from *lua.LState) {
	m, value := Of(from), from.Get(-1)
	text, isText := value.(lua.LString)
	if !isText {
		m.Throw(&Failure{Value: value})
	}
	message, hadPosition := strings.CutPrefix(string(text), stockPosition(from))
	if !hadPosition {
		m.Throw(&Failure{Value: value, Message: message})
	}
	if a := innermost(m.Running()); message != fullRegisters && a.exists() && a.isScript() {
		if fault := a.fault(message); fault != nil {
			m.throwFault(a, fault)
		}
	}
	if known, ok := stockErrors[message]; ok {
		m.RaiseBecause(known.why, known.message)
	}
	m.RaiseBecause(nil, message)
}

func anySource(string) bool { return true }

// stockPosition returns what gopher-lua puts before a message.
func stockPosition(L *lua.LState) string {
	for a := innermost(L); a.exists(); a = a.caller() {
		if !a.function().IsG {
			source, line := a.position()
			return fmt.Sprintf("%s:%d: ", source, line)
		}
	}
	return " "
}

// gopher-lua's words for its two kinds of stack overflow.
const (
	fullRegisters = "registry overflow"
	fullCalls     = "lua callstack overflow"
)

// stockErrors gives gopher-lua's errors, which are only text, a cause and the wording of Lua 5.1.
var stockErrors = map[string]struct {
	why     any
	message string
}{
	fullRegisters:                           {cause.StackOverflow{}, stackOverflow},
	"stack overflow":                        {cause.StackOverflow{}, stackOverflow},
	"table index is nil":                    {cause.NilKey{}, "table index is nil"},
	"for statement init must be a number":   {cause.LoopBound(0), "'for' initial value must be a number"},
	"for statement limit must be a number":  {cause.LoopBound(1), "'for' limit must be a number"},
	"for statement step must be a number":   {cause.LoopBound(2), "'for' step must be a number"},
	"too many recursions in gettable":       {nil, "loop in gettable"},
	"too many recursions in settable":       {nil, "loop in settable"},
	"attempt to call a non-function object": {nil, "attempt to call a value that is not a function"},
}

// caught returns the failure behind a panic. The failed stack must still be the running one.
func (m *Machine) caught(panicked any) *Failure {
	f := m.thrown
	m.thrown = nil
	if f != nil {
		return f
	}
	if text, _ := panicked.(string); text == fullCalls || strings.HasSuffix(text, fullRegisters) {
		source, line := m.Position(anySource)
		f = NewFailure(source, line, cause.StackOverflow{}, stackOverflow)
	} else {
		f = NewFailure("", 0, nil, fmt.Sprint(panicked))
		f.Fatal, f.Internal = true, true
	}
	f.machine, f.Scope = m, m.Scope
	return f
}

// ToText returns a string, or a number as text.
func ToText(value lua.LValue) (string, bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return number.Format(float64(v)), true
	}
	return "", false
}

// ToNumber returns a number, or the number that a string spells.
func (m *Machine) ToNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		m.Charge(10 + int64(len(v)))
		return number.Parse(string(v))
	}
	return 0, false
}

// Type is Lua's type function. Locations and other values that are equal by content claim the
// channel type, which scripts see as userdata.
func Type(value lua.LValue) string {
	if value.Type() == lua.LTChannel {
		return "userdata"
	}
	return value.Type().String()
}

// TypeName is a value's type in an error: the __name of a userdata's metatable, if it has one.
func TypeName(L *lua.LState, value lua.LValue) string {
	kind := Type(value)
	if name, ok := L.GetMetaField(value, "__name").(lua.LString); ok && kind == "userdata" {
		return string(name)
	}
	return kind
}
