package compile

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// A test skips one instruction, which is usually a jump. Where the whole body of an if is one
// instruction, as in `if n < 2 then return n end`, the test skips that and needs no jump.

// isSkippable reports whether a branch's body is one instruction, and its condition ends in a test.
func (f *function) isSkippable(branch *syntax.Node) bool {
	if branch.Left == nil || len(branch.Body) != 1 {
		return false
	}
	last := branch.Left.Bare()
	for last.IsOperator("and") {
		last = last.Right.Bare()
	}
	if last.IsOperator("or", "not") || last.Is(syntax.Boolean) {
		return false
	}
	switch s := branch.Body[0]; {
	case s.Is(syntax.Return):
		return len(s.List) == 0 || len(s.List) == 1 && f.isLocal(s.List[0])
	case s.Is(syntax.Assign) && len(s.Targets) == 1 && len(s.List) == 1 && f.isLocal(s.Targets[0]):
		isOperand := func(e *syntax.Node) bool { return f.isLocal(e) || e.Is(syntax.Number) }
		e := s.List[0]
		return e.Is(syntax.Boolean) || isOperand(e) && e.Text != s.Targets[0].Text ||
			e.Is(syntax.Binary) && e.IsOperator("+", "-", "*", "/") && isOperand(e.Left) && isOperand(e.Right)
	}
	return false
}

func (f *function) isLocal(e *syntax.Node) bool {
	return e.Is(syntax.Name) && f.resolve(e.Text).kind == kindLocal
}

// skipInstead takes back the jump that ends a test, and turns the test round. It returns the test's
// other jumps. It changes nothing if the body's two numbers may not fit among the constants.
func (f *function) skipInstead(whenFalse jumps) jumps {
	if len(f.pool.direct.values)+2 > vm.Constant {
		return whenFalse
	}
	jump := f.here() - 1
	f.proto.Code, f.proto.DbgSourcePositions = f.proto.Code[:jump], f.proto.DbgSourcePositions[:jump]
	if test := &f.proto.Code[jump-1]; *test>>26 == uint32(lua.OP_TEST) {
		*test ^= vm.Encode(0, 0, 0, 1)
	} else {
		*test ^= vm.Encode(0, 1, 0, 0)
	}
	return whenFalse[:len(whenFalse)-1]
}
