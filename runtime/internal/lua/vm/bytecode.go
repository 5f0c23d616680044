package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// The layout of an instruction, from its top bit: opcode (6 bits), A (8), C (9), B (9).
// Bx is C and B together.
const (
	// Constant marks a B or C as the index of a constant, not of a register.
	Constant = 1 << 8
	// MaxBx is the largest Bx.
	MaxBx = 1<<18 - 1
	// JumpBias is the Bx of a jump to the next instruction.
	JumpBias = MaxBx >> 1
)

// Encode makes an instruction. Pass a Bx as b, with c zero.
func Encode(opcode, a, b, c int) uint32 { return uint32(opcode<<26 | a<<18 | c<<9 | b) }

func decode(instruction uint32) (opcode, a, b, c int) {
	n := int(instruction)
	return n >> 26, n >> 18 & 0xff, n & 0x1ff, n >> 9 & 0x1ff
}

// Operand is how the source names a value.
type Operand struct {
	Kind string // "global", "local", "upvalue", "field", "method", or "" for a value with no name
	Name string
	Line int
}

// Site names the operands of an instruction that can fail.
type Site struct {
	Pc       int
	Operands []Operand
}

// Sites are those of one function, in order. They travel as its prototype's last constant.
type Sites []Site

func (*Sites) String() string       { return "sites" }
func (*Sites) Type() lua.LValueType { return lua.LTUserData }

// operand returns the name of an operand of the instruction being run.
func (a activation) operand(index int) Operand {
	if !a.exists() || !a.isScript() {
		return Operand{}
	}
	constants := a.function().Proto.Constants
	if len(constants) == 0 {
		return Operand{}
	}
	sites, ok := constants[len(constants)-1].(*Sites)
	if !ok {
		return Operand{}
	}
	at, found := slices.BinarySearchFunc(*sites, a.pc(), func(site Site, pc int) int { return site.Pc - pc })
	if !found || index >= len((*sites)[at].Operands) {
		return Operand{}
	}
	return (*sites)[at].Operands[index]
}

func (a activation) instruction() (opcode, ra, b, c int) {
	return decode(a.function().Proto.Code[a.pc()])
}

// value returns a register or a constant.
func (a activation) value(index int) lua.LValue {
	if index&Constant != 0 {
		return a.function().Proto.Constants[index&^Constant]
	}
	if frame, ok := a.stack.GetStack(a.level); ok {
		if _, value := a.stack.GetLocal(frame, index+1); value != nil {
			return value
		}
	}
	return lua.LNil
}
