package compile

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/lua/vm"
)

// here returns the index of the next instruction.
func (f *function) here() int { return len(f.proto.Code) }

func (f *function) word(instruction uint32) int {
	f.proto.Code = append(f.proto.Code, instruction)
	f.proto.DbgSourcePositions = append(f.proto.DbgSourcePositions, f.line)
	return f.here() - 1
}

func (f *function) emit(opcode, a, b, c int) int {
	if vm.HasShortcut(opcode, b, c) {
		f.word(vm.Shortcut)
	}
	return f.word(vm.Encode(opcode, a, b, c))
}

// copy puts an operand in a register. The first of a run of moves does them all.
func (f *function) copy(target, operand int) {
	const longestRun = 100
	switch {
	case operand == target:
	case operand&vm.Constant != 0:
		f.emit(lua.OP_LOADK, target, operand&^vm.Constant, 0)
	case f.moves.end != f.here() || f.moves.end == 0 || f.moves.end-f.moves.start == longestRun:
		f.moves.start = f.emit(lua.OP_MOVE, target, operand, 0)
		f.moves.end = f.here()
	default:
		first := &f.proto.Code[f.moves.start]
		*first = *first&vm.Encode(0, 0xff, 0x1ff, 0) | vm.Encode(lua.OP_MOVEN, 0, 0, f.here()-f.moves.start)
		f.emit(lua.OP_MOVE, target, operand, 0)
		f.moves.end = f.here()
	}
}

// jumps are instructions that wait to be told where to go.
type jumps []int

func (f *function) jump() jumps { return jumps{f.emit(lua.OP_JMP, 0, 0, 0)} }

func (f *function) aim(pending jumps, destination int) {
	for _, at := range pending {
		distance := destination - at - 1
		if max(distance, -distance) > vm.JumpBias {
			f.refuse("", "this block is too long: move some of it into functions")
		}
		f.proto.Code[at] |= uint32(distance + vm.JumpBias)
	}
}

// land aims jumps at the next instruction.
func (f *function) land(pending jumps) { f.aim(pending, f.here()) }

// name records, for error messages, what the source calls the last instruction's operands.
func (f *function) name(operands ...*syntax.Node) {
	names := make([]vm.Operand, len(operands))
	for i, operand := range operands {
		names[i].Line = operand.Line
		if e := operand.Bare(); e.Is(syntax.Name) {
			names[i].Kind, names[i].Name = f.resolve(e.Text).kind, e.Text
		} else if key := e.Key(); key != nil {
			names[i] = vm.Operand{Kind: "field", Name: "?", Line: key.Line}
			if key.Is(syntax.String) {
				names[i].Name = key.Text
			}
		}
	}
	f.site(names...)
}

func (f *function) site(operands ...vm.Operand) {
	f.sites = append(f.sites, vm.Site{Pc: f.here() - 1, Operands: operands})
}

// operands evaluates the arguments of one of vm's operators, leaving the register at the top
// free for the operator itself.
func (f *function) operands(expressions ...*syntax.Node) []int {
	base := f.top
	operands := make([]int, len(expressions))
	for i, e := range expressions {
		f.setTop(base + 1 + i)
		operands[i] = f.operand(e)
	}
	f.setTop(base)
	return operands
}

// operate calls one of vm's operators. A result arrives in the first free register.
func (f *function) operate(operator *lua.LFunction, results int, operands ...int) {
	base := f.top
	f.setTop(base + 1 + len(operands))
	f.load(base, operator)
	for i, operand := range operands {
		f.copy(base+1+i, operand)
	}
	f.emit(lua.OP_CALL, base, len(operands)+1, results+1)
	f.setTop(base)
}
