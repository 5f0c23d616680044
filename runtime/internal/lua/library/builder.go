package library

import (
	"strings"

	"terrarium/runtime/internal/lua/vm"
)

// builder is a growing string that pays for its memory first.
type builder struct {
	machine *vm.Machine
	text    strings.Builder
}

func (b *builder) add(text string) {
	if b.text.Len()+len(text) > b.text.Cap() {
		const least = 32
		room := max(len(text), least)
		b.machine.Allocate(int64(2*b.text.Cap() + room))
		b.text.Grow(room)
	}
	b.text.WriteString(text)
}

func (b *builder) String() string { return b.text.String() }
