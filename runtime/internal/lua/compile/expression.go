package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"terrarium/runtime/internal/lua/vm"
)

// push evaluates an expression into a new temporary register.
func (f *function) push(e ast.Expr) int {
	register := f.top
	f.evaluate(register, e)
	f.setTop(register + 1)
	return register
}

// register is push, but a local variable stays where it is.
func (f *function) register(e ast.Expr) int {
	if name, ok := e.(*ast.IdentExpr); ok {
		if v := f.resolve(name.Value); v.kind == kindLocal {
			return v.index
		}
	}
	return f.push(e)
}

// operand is register, but a constant needs none.
func (f *function) operand(e ast.Expr) int {
	if value, ok := literal(e); ok {
		return f.constant(value)
	}
	switch e.(type) {
	case *ast.NilExpr:
		return f.constant(lua.LNil)
	case *ast.TrueExpr:
		return f.constant(lua.LTrue)
	case *ast.FalseExpr:
		return f.constant(lua.LFalse)
	}
	return f.register(e)
}

// evaluate puts the value of an expression in target, which is a local or the first free register.
// A local is written last, since the expression may still read it.
func (f *function) evaluate(target int, expression ast.Expr) {
	free := f.top
	f.setTop(free + 1)
	f.setTop(free)
	f.line = expression.Line()
	if value, ok := literal(expression); ok {
		f.load(target, value)
		return
	}
	switch e := expression.(type) {
	case *ast.NilExpr:
		f.emit(lua.OP_LOADNIL, target, target, 0)
	case *ast.TrueExpr:
		f.emit(lua.OP_LOADBOOL, target, 1, 0)
	case *ast.FalseExpr:
		f.emit(lua.OP_LOADBOOL, target, 0, 0)
	case *ast.IdentExpr:
		f.read(target, e.Value)
	case *ast.AttrGetExpr:
		f.index(target, e)
	case *ast.FunctionExpr:
		f.closure(target, e, false)
	case *ast.ArithmeticOpExpr:
		f.arithmetic(target, e)
	case *ast.UnaryMinusOpExpr:
		f.emit(lua.OP_UNM, target, f.register(e.Expr), 0)
		f.name(e.Expr)
	case *ast.UnaryNotOpExpr:
		f.emit(lua.OP_NOT, target, f.register(e.Expr), 0)
	case *ast.RelationalOpExpr:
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
func (f *function) evaluateOnTop(expression ast.Expr) {
	switch e := expression.(type) {
	case *ast.FuncCallExpr, *ast.Comma3Expr:
		f.spread(e, 1)
	case *ast.TableExpr:
		f.constructor(e)
	case *ast.StringConcatOpExpr:
		f.concatenation(e)
	case *ast.UnaryLenOpExpr:
		f.operate(vm.OpLength, 1, f.operands(e.Expr)...)
		f.name(e.Expr)
	case *ast.LogicalOpExpr:
		f.evaluate(f.top, e.Lhs)
		f.emit(lua.OP_TEST, f.top, 0, bit(e.Operator == "or"))
		settled := f.jump()
		f.evaluate(f.top, e.Rhs)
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

func (f *function) index(target int, e *ast.AttrGetExpr) {
	object := f.register(e.Object)
	if name, ok := e.Key.(*ast.StringExpr); ok {
		f.line = name.Line()
		f.emit(lua.OP_GETTABLEKS, target, object, f.key(name.Value))
	} else {
		f.emit(lua.OP_GETTABLE, target, object, f.operand(e.Key))
	}
	f.name(e.Object)
}

var (
	arithmeticOpcodes   = map[string]int{"+": lua.OP_ADD, "-": lua.OP_SUB, "*": lua.OP_MUL, "/": lua.OP_DIV}
	arithmeticOperators = map[string]*lua.LFunction{"%": vm.OpMod, "^": vm.OpPow}
)

func (f *function) arithmetic(target int, e *ast.ArithmeticOpExpr) {
	if opcode, ok := arithmeticOpcodes[e.Operator]; ok {
		f.emit(opcode, target, f.operand(e.Lhs), f.operand(e.Rhs))
		f.name(e.Lhs, e.Rhs)
		return
	}
	f.operate(arithmeticOperators[e.Operator], 1, f.operands(e.Lhs, e.Rhs)...)
	f.name(e.Lhs, e.Rhs)
	f.copy(target, f.top)
}

func (f *function) concatenation(e *ast.StringConcatOpExpr) {
	parts := []ast.Expr{e}
	for link := e; link != nil; link, _ = link.Rhs.(*ast.StringConcatOpExpr) {
		parts = append(parts[:len(parts)-1], link.Lhs, link.Rhs)
	}
	base := f.top
	f.setTop(base + 1)
	registers := make([]int, len(parts))
	for i, part := range parts {
		registers[i] = f.push(part)
	}
	f.setTop(base)
	f.line = e.Line()
	f.operate(vm.OpConcat, 1, registers...)
	f.name(parts...)
}

// jumpIf returns the jumps that are taken when a condition's truth is as wanted.
func (f *function) jumpIf(condition ast.Expr, wanted bool) jumps {
	free := f.top
	defer f.setTop(free)
	f.line = condition.Line()
	switch e := condition.(type) {
	case *ast.TrueExpr:
		if !wanted {
			return nil
		}
	case *ast.UnaryNotOpExpr:
		return f.jumpIf(e.Expr, !wanted)
	case *ast.LogicalOpExpr:
		if (e.Operator == "or") == wanted {
			return append(f.jumpIf(e.Lhs, wanted), f.jumpIf(e.Rhs, wanted)...)
		}
		settled := f.jumpIf(e.Lhs, !wanted)
		taken := f.jumpIf(e.Rhs, wanted)
		f.land(settled)
		return taken
	case *ast.RelationalOpExpr:
		f.compare(e, wanted)
	default:
		f.emit(lua.OP_TEST, f.register(e), 0, bit(wanted))
	}
	return f.jump()
}

var comparisons = map[string]int{
	"==": lua.OP_EQ, "~=": lua.OP_EQ, "<": lua.OP_LT, ">": lua.OP_LT, "<=": lua.OP_LE, ">=": lua.OP_LE,
}

// compare skips the next instruction unless the comparison's truth is as wanted.
func (f *function) compare(e *ast.RelationalOpExpr, wanted bool) {
	opcode, left, right := comparisons[e.Operator], f.operand(e.Lhs), f.operand(e.Rhs)
	switch e.Operator {
	case "==", "~=":
		f.emit(opcode, bit(wanted == (e.Operator == "==")), left, right)
	case "<", "<=":
		f.emit(opcode, bit(wanted), left, right)
		f.name(e.Lhs, e.Rhs)
	default:
		f.emit(opcode, bit(wanted), right, left)
		f.name(e.Rhs, e.Lhs)
	}
}
