package library

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/lua/vm"
)

// sorter is a quicksort with a median-of-three pivot. Go's sort would serve, but for items that tie
// it gives another order than Lua 5.1, and it cannot tell that an order function is inconsistent.
type sorter struct {
	call
	list  *lua.LTable
	order lua.LValue
}

func sortList(c call) int {
	s := sorter{call: c, list: c.table(1)}
	if c.has(2) {
		s.order = c.callback(2)
	}
	s.sort(1, vm.Length(s.list))
	return 0
}

func (s *sorter) item(i int) lua.LValue { return vm.Item(s.list, i) }

func (s *sorter) swap(i, j int) {
	a, b := s.item(i), s.item(j)
	s.machine.SetItem(s.list, i, b)
	s.machine.SetItem(s.list, j, a)
}

func (s *sorter) less(a, b lua.LValue) bool {
	if s.order != nil {
		return lua.LVAsBool(s.invoke(s.order, a, b))
	}
	s.charge(3)
	if a.Type() == b.Type() {
		switch x := a.(type) {
		case lua.LNumber:
			return x < b.(lua.LNumber)
		case lua.LString:
			s.charge(min(len(x), len(b.(lua.LString))) / vm.BytesPerInstruction)
			return x < b.(lua.LString)
		}
		if handler := s.GetMetaField(a, "__lt"); handler != lua.LNil && handler == s.GetMetaField(b, "__lt") {
			return lua.LVAsBool(s.invoke(handler, a, b))
		}
	}
	s.machine.Refuse(&vm.Fault{Action: vm.ActionCompare, Value: a, Other: b})
	return false
}

// arrange swaps two items if the later is less.
func (s *sorter) arrange(earlier, later int) (swapped bool) {
	if swapped = s.less(s.item(later), s.item(earlier)); swapped {
		s.swap(earlier, later)
	}
	return swapped
}

func (s *sorter) sort(first, last int) {
	count, middle := last-first+1, (first+last)/2
	if count > 1 {
		s.arrange(first, last)
	}
	if count > 2 && !s.arrange(first, middle) {
		s.arrange(middle, last)
	}
	if count <= 3 {
		return
	}
	// Even the worst split stays shallow: depth d costs d*d/2 comparisons, and a frame is small.
	pivot := s.partition(first, middle, last)
	if pivot-first < last-pivot {
		s.sort(first, pivot-1)
		s.sort(pivot+1, last)
	} else {
		s.sort(pivot+1, last)
		s.sort(first, pivot-1)
	}
}

// partition puts the middle item in its final place, with no greater item before it and no lesser
// after, and returns that place.
func (s *sorter) partition(first, middle, last int) int {
	pivot, up, down := s.item(middle), first, last-1
	s.swap(middle, down)
	for {
		for up++; s.less(s.item(up), pivot); up++ {
			s.checkOrder(up <= last)
		}
		for down--; s.less(pivot, s.item(down)); down-- {
			s.checkOrder(down >= first)
		}
		if down < up {
			s.swap(last-1, up)
			return up
		}
		s.swap(up, down)
	}
}

func (s *sorter) checkOrder(inRange bool) {
	if !inRange {
		s.machine.FailBecause(cause.BadOrder{}, "invalid order function for sorting")
	}
}
