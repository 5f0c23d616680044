package compile

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// push evaluates an expression into a new temporary register.
func (f *function) push(e *syntax.Node) int {
	register := f.top
	f.evaluate(register, e)
	f.setTop(register + 1)
	return register
}

// register is push, but a local variable stays where it is.
func (f *function) register(e *syntax.Node) int {
	if name := e.Bare(); name.Is(syntax.Name) {
		if v := f.resolve(name.Text); v.kind == kindLocal {
			return v.index
		}
	}
	return f.push(e)
}

// operand is register, but a constant needs none.
func (f *function) operand(e *syntax.Node) int {
	if value, ok := literal(e.Bare()); ok {
		return f.constant(value)
	}
	switch e.Kind {
	case syntax.Nil:
		return f.constant(lua.LNil)
	case syntax.Boolean:
		return f.constant(lua.LBool(e.Text == "true"))
	}
	return f.register(e)
}

// evaluate puts the value of an expression in target, which is a local or the first free register.
// A local is written last, since the expression may still read it.
func (f *function) evaluate(target int, expression *syntax.Node) {
	free := f.top
	f.setTop(free + 1)
	f.setTop(free)
	f.line = expression.Line
	e := expression.Bare()
	switch value, isLiteral := literal(e); {
	case isLiteral:
		f.load(target, value)
	case e.Is(syntax.Nil):
		f.emit(lua.OP_LOADNIL, target, target, 0)
	case e.Is(syntax.Boolean):
		f.emit(lua.OP_LOADBOOL, target, bit(e.Text == "true"), 0)
	case e.Is(syntax.Name):
		f.read(target, e.Text)
	case e.Is(syntax.Field, syntax.Index):
		f.index(target, e)
	case e.Is(syntax.Function):
		f.closure(target, e)
	case isArithmetic(e):
		f.arithmetic(target, e)
	case e.IsOperator("-"):
		f.emit(lua.OP_UNM, target, f.register(e.Left), 0)
		f.name(e.Left)
	case e.IsOperator("#"):
		f.emit(lua.OP_LEN, target, f.register(e.Left), 0)
		f.name(e.Left)
	case e.Is(syntax.Binary) && vm.LaterOperators[e.Text] != nil:
		f.operate(vm.LaterOperators[e.Text], 1, f.operands(e.Left, e.Right)...)
		f.name(e.Left, e.Right)
		f.copy(target, free)
	case e.IsOperator("~"):
		operand := f.operands(e.Left)[0]
		f.operate(vm.OpBitNot, 1, operand, operand)
		f.name(e.Left)
		f.copy(target, free)
	case e.IsOperator("not"):
		f.emit(lua.OP_NOT, target, f.register(e.Left), 0)
	case isComparison(e):
		holds := f.jumpIf(e, true)
		f.emit(lua.OP_LOADBOOL, target, 0, 1)
		f.land(holds)
		f.emit(lua.OP_LOADBOOL, target, 1, 0)
	default:
		f.evaluateOnTop(e)
		f.copy(target, free)
	}
	f.setTop(free)
}

// evaluateOnTop handles the expressions that can be built only in the first free register.
func (f *function) evaluateOnTop(e *syntax.Node) {
	switch {
	case isOpen(e):
		f.spread(e, 1)
	case e.Is(syntax.Table):
		f.constructor(e)
	case e.IsOperator(".."):
		f.concatenation(e)
	case e.IsOperator("and", "or"):
		f.evaluate(f.top, e.Left)
		f.emit(lua.OP_TEST, f.top, 0, bit(e.Text == "or"))
		settled := f.jump()
		f.evaluate(f.top, e.Right)
		f.land(settled)
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func (f *function) read(target int, name string) {
	switch v := f.resolve(name); v.kind {
	case kindLocal:
		f.copy(target, v.index)
	case kindUpvalue:
		f.emit(lua.OP_GETUPVAL, target, v.index, 0)
	default:
		f.emit(lua.OP_GETGLOBAL, target, f.global(name), 0)
	}
}

func (f *function) index(target int, e *syntax.Node) {
	object := f.register(e.Left)
	if key := e.Key(); key.Is(syntax.String) {
		f.line = key.Line
		f.emit(lua.OP_GETTABLEKS, target, object, f.key(key.Text))
	} else {
		f.emit(lua.OP_GETTABLE, target, object, f.operand(key))
	}
	f.name(e.Left)
}

var (
	arithmeticOpcodes   = map[string]int{"+": lua.OP_ADD, "-": lua.OP_SUB, "*": lua.OP_MUL, "/": lua.OP_DIV, "%": lua.OP_MOD}
	arithmeticOperators = map[string]*lua.LFunction{"^": vm.OpPow}
)

func isArithmetic(e *syntax.Node) bool {
	return e.Is(syntax.Binary) && (arithmeticOpcodes[e.Text] != 0 || arithmeticOperators[e.Text] != nil)
}

func (f *function) arithmetic(target int, e *syntax.Node) {
	if opcode, ok := arithmeticOpcodes[e.Text]; ok {
		f.emit(opcode, target, f.operand(e.Left), f.operand(e.Right))
		f.name(e.Left, e.Right)
		return
	}
	f.operate(arithmeticOperators[e.Text], 1, f.operands(e.Left, e.Right)...)
	f.name(e.Left, e.Right)
	f.copy(target, f.top)
}

func (f *function) concatenation(e *syntax.Node) {
	parts := []*syntax.Node{e}
	for link := e; link.IsOperator(".."); link = link.Right.Bare() {
		parts = append(parts[:len(parts)-1], link.Left, link.Right)
	}
	base := f.top
	f.setTop(base + 1)
	registers := make([]int, len(parts))
	for i, part := range parts {
		registers[i] = f.push(part)
	}
	f.setTop(base)
	f.line = e.Line
	f.operate(vm.OpConcat, 1, registers...)
	f.name(parts...)
}

// jumpIf returns the jumps that are taken when a condition's truth is as wanted.
func (f *function) jumpIf(condition *syntax.Node, wanted bool) jumps {
	free := f.top
	defer f.setTop(free)
	f.line = condition.Line
	switch e := condition.Bare(); {
	case e.Is(syntax.Boolean) && e.Text == "true":
		if !wanted {
			return nil
		}
	case e.IsOperator("not"):
		return f.jumpIf(e.Left, !wanted)
	case e.IsOperator("and", "or"):
		if (e.Text == "or") == wanted {
			return append(f.jumpIf(e.Left, wanted), f.jumpIf(e.Right, wanted)...)
		}
		settled := f.jumpIf(e.Left, !wanted)
		taken := f.jumpIf(e.Right, wanted)
		f.land(settled)
		return taken
	case isComparison(e):
		f.compare(e, wanted)
	default:
		tested := f.register(e)
		f.probe(Tested, e, 0, tested)
		f.emit(lua.OP_TEST, tested, 0, bit(wanted))
	}
	return f.jump()
}

var comparisons = map[string]int{
	"==": lua.OP_EQ, "~=": lua.OP_EQ, "<": lua.OP_LT, ">": lua.OP_LT, "<=": lua.OP_LE, ">=": lua.OP_LE,
}

func isComparison(e *syntax.Node) bool { return e.Is(syntax.Binary) && comparisons[e.Text] != 0 }

// compare skips the next instruction unless the comparison's truth is as wanted.
func (f *function) compare(e *syntax.Node, wanted bool) {
	opcode, left, right := comparisons[e.Text], f.operand(e.Left), f.operand(e.Right)
	f.probe(Tested, e.Left, 0, left)
	f.probe(Tested, e.Right, 0, right)
	switch e.Text {
	case "==", "~=":
		f.emit(opcode, bit(wanted == (e.Text == "==")), left, right)
	case "<", "<=":
		f.emit(opcode, bit(wanted), left, right)
		f.name(e.Left, e.Right)
	default:
		f.emit(opcode, bit(wanted), right, left)
		f.name(e.Right, e.Left)
	}
}
