package compile

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// loop is a loop being compiled.
type loop struct {
	outer  *loop
	locals int // declared before it
	breaks jumps
}

// jumpToLabel is a goto, which is aimed when the whole function has been written.
type jumpToLabel struct {
	jumps
	label *syntax.Variable
}

func (f *function) statements(list []*syntax.Node) {
	for _, statement := range list {
		f.line = statement.Line
		if !statement.Is(syntax.Do, syntax.If, syntax.While, syntax.Repeat) {
			f.mark(Statement, statement)
		}
		f.statement(statement)
		if statement.Is(syntax.Assign, syntax.Local) {
			f.probeLocals(statement.Targets)
		}
		f.endMark()
		f.setTop(len(f.locals))
	}
}

func (f *function) block(list []*syntax.Node) { f.finish(list, len(f.locals)) }

// finish compiles the rest of a scope, whose locals begin at a register.
func (f *function) finish(list []*syntax.Node, scope int) {
	f.statements(list)
	f.release(scope)
	f.forget(scope)
}

func (f *function) statement(s *syntax.Node) {
	switch s.Kind {
	case syntax.Assign:
		if len(s.Targets) == 1 && len(s.List) == 1 {
			f.assign(s.Targets[0], s.List[0])
		} else {
			f.assignMany(s.Targets, s.List)
		}
	case syntax.Local:
		f.declaration(s)
	case syntax.Call, syntax.MethodCall, syntax.Brackets:
		f.spread(s.Bare(), 0)
	case syntax.Do:
		f.block(s.Body)
	case syntax.If:
		f.branches(s.List)
	case syntax.Return:
		f.leave(s)
	case syntax.Break:
		f.leaveLoop()
	case syntax.Goto:
		f.gotos = append(f.gotos, jumpToLabel{f.jump(), s.Variable})
	case syntax.Label: // a goto may have left the scope of locals that closures keep
		f.labels[s.Variable] = f.emit(lua.OP_CLOSE, len(f.locals), 0, 0)
	default:
		f.loop = &loop{outer: f.loop, locals: len(f.locals)}
		f.repetition(s)
		f.endLoop(s)
		f.land(f.loop.breaks)
		f.forget(f.loop.locals)
		f.loop = f.loop.outer
	}
}

func (f *function) branches(list []*syntax.Node) {
	var done jumps
	for i, branch := range list {
		var otherwise jumps
		goesOn := i < len(list)-1 && (len(branch.Body) == 0 || !branch.Body[len(branch.Body)-1].Is(syntax.Return))
		if branch.Left != nil {
			m := f.mark(Condition, branch)
			if otherwise = f.jumpIf(branch.Left, false); !goesOn && f.isSkippable(branch) {
				otherwise = f.skipInstead(otherwise)
			}
			m.WhenFalse = otherwise
			f.endMark()
		}
		if f.block(branch.Body); goesOn {
			done = append(done, f.jump()...)
		}
		f.land(otherwise)
	}
	f.land(done)
}

func (f *function) leaveLoop() {
	f.release(f.loop.locals)
	f.loop.breaks = append(f.loop.breaks, f.jump()...)
}

func (f *function) leave(s *syntax.Node) {
	first, count := f.top, 1
	if len(s.List) != 1 {
		count = f.pushAll(s.List)
		for i, value := range s.List[:max(0, count)] {
			f.probe(Returned, value, 0, first+i)
		}
	} else if s.List[0].IsCall() {
		f.call(lua.OP_TAILCALL, s.List[0], all)
		count = all
	} else if isOpen(s.List[0]) {
		count = f.pushAll(s.List)
	} else {
		first = f.register(s.List[0])
		f.probe(Returned, s.List[0], 0, first)
	}
	f.emit(lua.OP_RETURN, first, count+1, 0)
}

func (f *function) repetition(s *syntax.Node) {
	start := f.here()
	switch s.Kind {
	case syntax.While:
		f.loop.breaks = f.test(While, s, s.Left)
		f.block(s.Body)
		f.line = s.Line
		f.aim(f.jump(), start)
	case syntax.Repeat:
		f.mark(While, s)
		f.endMark()
		f.statements(s.Body)
		again := f.test(Condition, s, s.Left)
		if f.anyCaptured(f.loop.locals) {
			f.leaveLoop()
			f.land(again)
			f.release(f.loop.locals)
			again = f.jump()
		}
		f.aim(again, start)
	case syntax.NumericFor:
		f.countingLoop(s)
	case syntax.GenericFor:
		f.iteratorLoop(s)
	}
}

func (f *function) countingLoop(s *syntax.Node) {
	base := f.top
	for _, bound := range s.List {
		if e := bound.Bare(); e.Is(syntax.Number) || isArithmetic(e) || e.IsOperator("-", "#") {
			f.push(bound)
		} else {
			f.operate(vm.OpLoopBound, 1, f.operands(bound)...)
			f.setTop(f.top + 1)
		}
	}
	if len(s.List) == 2 {
		f.push(&syntax.Node{Kind: syntax.Number, Text: "1", Line: s.Line})
	}
	f.declare(vm.LoopState, vm.LoopState, vm.LoopState)
	f.line = s.Line
	enter := jumps{f.emit(lua.OP_FORPREP, base, 0, 0)}
	body := f.here()
	f.endMark()
	f.declareAll(s.Targets)
	f.finish(s.Body, f.top-1)
	f.land(enter)
	f.line = s.Line
	f.markRound(s, base)
	f.aim(jumps{f.emit(lua.OP_FORLOOP, base, 0, 0)}, body)
}

func (f *function) iteratorLoop(s *syntax.Node) {
	base := f.top
	f.pushExactly(s.List, 3)
	f.declare(vm.LoopState, vm.LoopState, vm.LoopState)
	f.line = s.Line
	enter := f.jump()
	body := f.here()
	f.endMark()
	f.declareAll(s.Targets)
	f.finish(s.Body, f.top-len(s.Targets))
	f.land(enter)
	f.line = s.Line
	f.markRound(s, base)
	f.emit(lua.OP_TFORLOOP, base, 0, len(s.Targets))
	f.aim(f.jump(), body)
}
