package compile

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"terrarium/runtime/internal/lua/vm"
)

// loop is a loop being compiled.
type loop struct {
	outer  *loop
	locals int // declared before it
	breaks jumps
}

func (f *function) statements(list []ast.Stmt) {
	for _, statement := range list {
		f.line = statement.Line()
		f.statement(statement)
		f.setTop(len(f.locals))
	}
}

func (f *function) block(list []ast.Stmt) { f.finish(list, len(f.locals)) }

// finish compiles the rest of a scope, whose locals begin at a register.
func (f *function) finish(list []ast.Stmt, scope int) {
	f.statements(list)
	f.release(scope)
	f.forget(scope)
}

func (f *function) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
			f.assign(s.Lhs[0], s.Rhs[0])
		} else {
			f.assignMany(s.Lhs, s.Rhs)
		}
	case *ast.LocalAssignStmt:
		f.declaration(s)
	case *ast.FuncDefStmt:
		f.definition(s)
	case *ast.FuncCallStmt:
		f.spread(s.Expr, 0)
	case *ast.DoBlockStmt:
		f.block(s.Stmts)
	case *ast.IfStmt:
		f.branch(s)
	case *ast.ReturnStmt:
		f.leave(s)
	case *ast.BreakStmt:
		if f.loop == nil {
			refuse(f.line, "no loop to break")
		}
		f.release(f.loop.locals)
		f.loop.breaks = append(f.loop.breaks, f.jump()...)
	case *ast.GotoStmt, *ast.LabelStmt:
		refuse(f.line, "Lua 5.1 has no goto and no labels: use if, break or return")
	default:
		f.loop = &loop{outer: f.loop, locals: len(f.locals)}
		f.repetition(s)
		f.land(f.loop.breaks)
		f.forget(f.loop.locals)
		f.loop = f.loop.outer
	}
}

func (f *function) branch(s *ast.IfStmt) {
	otherwise := f.jumpIf(s.Condition, false)
	f.block(s.Then)
	if len(s.Else) == 0 {
		f.land(otherwise)
		return
	}
	done := f.jump()
	f.land(otherwise)
	f.block(s.Else)
	f.land(done)
}

func (f *function) leave(s *ast.ReturnStmt) {
	first, count := f.top, 1
	if len(s.Exprs) != 1 {
		count = f.pushAll(s.Exprs)
	} else if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && isOpen(call) {
		f.call(lua.OP_TAILCALL, call, all)
		count = all
	} else if isOpen(s.Exprs[0]) {
		count = f.pushAll(s.Exprs)
	} else {
		first = f.register(s.Exprs[0])
	}
	f.emit(lua.OP_RETURN, first, count+1, 0)
}

func (f *function) repetition(statement ast.Stmt) {
	start := f.here()
	switch s := statement.(type) {
	case *ast.WhileStmt:
		f.loop.breaks = f.jumpIf(s.Condition, false)
		f.block(s.Stmts)
		f.line = s.Line()
		f.aim(f.jump(), start)
	case *ast.RepeatStmt:
		f.statements(s.Stmts)
		again := f.jumpIf(s.Condition, false)
		if f.anyCaptured(f.loop.locals) {
			f.statement(&ast.BreakStmt{})
			f.land(again)
			f.release(f.loop.locals)
			again = f.jump()
		}
		f.aim(again, start)
	case *ast.NumberForStmt:
		f.countingLoop(s)
	case *ast.GenericForStmt:
		f.iteratorLoop(s)
	}
}

func (f *function) countingLoop(s *ast.NumberForStmt) {
	base, one := f.top, &ast.NumberExpr{Value: "1"}
	one.SetLine(s.Line())
	for _, bound := range []ast.Expr{s.Init, s.Limit, cmp.Or(s.Step, ast.Expr(one))} {
		switch bound.(type) {
		case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
			f.push(bound)
		default:
			f.operate(vm.OpLoopBound, 1, f.operands(bound)...)
			f.setTop(f.top + 1)
		}
	}
	f.declare(vm.LoopState, vm.LoopState, vm.LoopState)
	f.line = s.Line()
	enter := jumps{f.emit(lua.OP_FORPREP, base, 0, 0)}
	body := f.here()
	f.declare(s.Name)
	f.locals[f.top-1].counts = isNear(s.Init) && s.Step == nil
	f.finish(s.Stmts, f.top-1)
	f.land(enter)
	f.line = s.Line()
	f.aim(jumps{f.emit(lua.OP_FORLOOP, base, 0, 0)}, body)
}

func (f *function) iteratorLoop(s *ast.GenericForStmt) {
	base := f.top
	f.pushExactly(s.Exprs, 3)
	f.declare(vm.LoopState, vm.LoopState, vm.LoopState)
	f.line = s.Line()
	enter := f.jump()
	body := f.here()
	f.declare(s.Names...)
	f.finish(s.Stmts, f.top-len(s.Names))
	f.land(enter)
	f.line = s.Line()
	f.emit(lua.OP_TFORLOOP, base, 0, len(s.Names))
	f.aim(f.jump(), body)
}
