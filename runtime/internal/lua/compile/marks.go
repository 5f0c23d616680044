package compile

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
)

// MarkKind says what the instructions of a Mark do.
type MarkKind int

const (
	// Statement is one that holds no block, or the head of a for loop.
	Statement MarkKind = iota
	// Condition is the test of an if, an elseif or an until.
	Condition
	// While is the test of a while loop. It has no instructions in `while true` and for a repeat.
	While
	// For takes a for loop's next values.
	For
)

// Mark ties the instructions from Start up to End to the source, for a recorder.
type Mark struct {
	Kind       MarkKind
	Node       *syntax.Node
	Start, End int
	// WhenFalse holds the jumps that a test takes when it is false.
	WhenFalse []int
	// LoopEnd is where the loop of a While ends.
	LoopEnd int
	Probes  []Probe
}

// Probe says where a value can be read: a register or a constant, just before an instruction.
type Probe struct {
	Node       *syntax.Node
	Role       Role
	Pc         int // AtEnd for when the Mark is over
	Key, Value int // Key is that of an assignment to t[key]
}

// AtEnd is the Pc of a Probe of a local variable.
const AtEnd = -1

// Role is what happens to a probed value.
type Role int

// The roles of a value.
const (
	Tested Role = iota
	Assigned
	Returned
)

// Marks compiles a source again, and returns the marks of main, which Compile made of it, and of
// each function inside. Prototypes carry none, so that only a recording pays for them.
func Marks(main *lua.FunctionProto, text string) map[*lua.FunctionProto][]*Mark {
	tree, _ := syntax.Parse(text) // it has compiled before
	f := newFunction(main.SourceName, nil)
	f.marks = map[*lua.FunctionProto][]*Mark{}
	found := map[*lua.FunctionProto][]*Mark{}
	var match func(original, again *lua.FunctionProto)
	match = func(original, again *lua.FunctionProto) {
		found[original] = f.marks[again]
		for i, inner := range original.FunctionPrototypes {
			match(inner, again.FunctionPrototypes[i])
		}
	}
	match(main, f.body(tree.Root))
	return found
}

// marking is the marks of the functions being compiled.
type marking struct {
	marks map[*lua.FunctionProto][]*Mark // nil unless they are wanted
	open  *Mark
}

// mark begins a Mark at the next instruction, which no run of moves may then swallow.
func (f *function) mark(kind MarkKind, node *syntax.Node) *Mark {
	f.moves.end = 0
	f.open = &Mark{Kind: kind, Node: node, Start: f.here()}
	if f.marks != nil {
		f.marks[f.proto] = append(f.marks[f.proto], f.open)
	}
	return f.open
}

// endMark ends the open Mark, if there is one.
func (f *function) endMark() {
	if f.open != nil {
		f.open.End, f.open = f.here(), nil
	}
}

// test compiles a marked condition, and returns the jumps that it takes when it is false.
func (f *function) test(kind MarkKind, node, condition *syntax.Node) jumps {
	m := f.mark(kind, node)
	m.WhenFalse = f.jumpIf(condition, false)
	f.endMark()
	return m.WhenFalse
}

// markRound marks the instructions that take a for loop's next values. Its state begins at base.
func (f *function) markRound(loop *syntax.Node, base int) {
	m := f.mark(For, loop)
	for i, name := range loop.Targets {
		m.Probes = append(m.Probes, Probe{Node: name, Role: Assigned, Pc: AtEnd, Value: base + 3 + i})
	}
}

func (f *function) endLoop(loop *syntax.Node) {
	f.endMark()
	for _, m := range f.marks[f.proto] {
		if m.Node == loop && m.Kind == While {
			m.LoopEnd = f.here()
		}
	}
}

// probe notes the value of a node, which the next instruction finds in an operand.
func (f *function) probe(role Role, node *syntax.Node, key, value int) {
	if f.marks != nil && f.open != nil && node != nil {
		f.open.Probes = append(f.open.Probes, Probe{node, role, f.here(), key, value})
	}
}

// probeLocals notes those of the targets that are local variables.
func (f *function) probeLocals(targets []*syntax.Node) {
	for _, target := range targets {
		if f.marks != nil && target.Is(syntax.Name) && f.resolve(target.Text).kind == kindLocal {
			f.open.Probes = append(f.open.Probes, Probe{Node: target, Role: Assigned, Pc: AtEnd, Value: f.resolve(target.Text).index})
		}
	}
}
