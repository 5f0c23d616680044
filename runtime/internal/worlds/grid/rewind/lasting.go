package rewind

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/grid"
)

// lasting is what one save or entry did to code and variables. It comes along to any earlier step.
type lasting struct {
	renewals    []*heap.Renewal
	assignments []heap.Assignment
	// defines is set if it changed what require and the definitions answer.
	defines bool
	// made holds the objects that it made, before any step had changed them.
	made   heap.Image
	at     moment
	serial int
}

func (l *lasting) isEmpty() bool { return len(l.renewals)+len(l.assignments) == 0 && !l.defines }

func isCode(value lua.LValue) bool { return value.Type() == lua.LTFunction }

// steadySlots tells, for each slot that was assigned, whether no step has changed it since.
func (h *History) steadySlots(crossed []*lasting) map[heap.Slot]bool {
	steady, expected := map[heap.Slot]bool{}, map[heap.Slot]lua.LValue{}
	for _, l := range crossed {
		madeTableChanged := h.camera.AnyStepped(l.made)
		for _, a := range l.assignments {
			was, known := expected[a.Slot]
			_, isName := a.Key.(lua.LString)
			steady[a.Slot] = (!known || steady[a.Slot] && vm.Same(was, a.Was)) &&
				!(madeTableChanged && a.Value.Type() == lua.LTTable) && (isName || !h.camera.Stepped(a.Owner))
			expected[a.Slot] = a.Value
		}
	}
	for slot, value := range expected {
		steady[slot] = steady[slot] && vm.Same(slot.Get(), value)
	}
	return steady
}

// bringAlong gives a past state the code and the variables of later. A variable that steps have
// changed too is part of the run, so its assignment becomes an input.
func (h *History) bringAlong(crossed []*lasting, steady map[heap.Slot]bool) {
	var renewals []*heap.Renewal
	newCode := slices.ContainsFunc(crossed, func(l *lasting) bool { return len(l.renewals) > 0 })
	for _, l := range crossed {
		for _, renewal := range l.renewals {
			renewal.CarryOver()
		}
		renewals = append(renewals, l.renewals...)
		var stays []heap.Assignment
		for _, a := range l.assignments {
			held := a.Get()
			neededByNewCode := newCode && held == lua.LNil && a.Was == lua.LNil
			if l.made.HasFunction(a.Value) || neededByNewCode || steady[a.Slot] && (vm.Same(held, a.Was) || h.isTwin(held, a.Was)) {
				a.Set(a.Value)
				stays = append(stays, heap.Assignment{Slot: a.Slot, Was: held, Value: a.Value})
				continue
			}
			steady[a.Slot] = false
			h.addInput(input{at: l.at, serial: l.serial, slot: a.Slot, apply: func(h *History, _ *lua.LState) {
				if a.Value.Type() == lua.LTTable {
					h.camera.Restore(l.made)
				}
				a.Set(a.Value)
			}})
		}
		l.assignments, l.at = stays, h.now
	}
	heap.Replace(renewals, h.world.Script, h.globals())
}

func (h *History) isTwin(a, b lua.LValue) bool {
	return bindings.ActorOf(a) != nil && bindings.ActorOf(b) != nil && bindings.ActorOf(a).ID() == bindings.ActorOf(b).ID()
}

// namedActors lists the variables that hold an actor of this world, or that did before a rewind.
func (h *History) namedActors() map[string]*grid.Actor {
	named := map[string]*grid.Actor{}
	for slot := range h.typedVariables() {
		name := slot.Key.String()
		if actor := bindings.ActorOf(slot.Get()); actor != nil && (actor.World() == nil || actor.World() == h.world || actor == h.named[name]) {
			named[name] = actor
		}
	}
	h.globals().ForEach(func(name, value lua.LValue) {
		if actor := bindings.ActorOf(value); actor != nil && actor.World() == h.world {
			named[name.String()] = actor
		}
	})
	return named
}

// twin returns the actor that this run has made in the place of one that was unmade, or nil.
func (h *History) twin(unmade *grid.Actor) *grid.Actor {
	if unmade.World() == h.world {
		return nil
	}
	for _, actor := range h.world.Actors() {
		if actor.ID() == unmade.ID() && actor.Class() == unmade.Class() {
			return actor
		}
	}
	return nil
}

// findTwins keeps variables on their actors. A step that is run again makes new objects.
func (h *History) findTwins() {
	if len(h.named) == 0 {
		return
	}
	moved := &lasting{at: h.now}
	for _, name := range slices.Sorted(maps.Keys(h.named)) {
		actor, slot := h.named[name], heap.Slot{Owner: h.globals(), Key: lua.LString(name)}
		if twin := h.twin(actor); twin != nil && bindings.ActorOf(slot.Get()) == actor {
			moved.assignments = append(moved.assignments, heap.Assignment{Slot: slot, Was: slot.Get(), Value: bindings.ActorValue(twin)})
			slot.Set(bindings.ActorValue(twin))
		}
		if bindings.ActorOf(slot.Get()) != actor || actor.World() == h.world || h.now.step >= h.furthest && h.furthest > 0 {
			delete(h.named, name)
		}
	}
	if len(moved.assignments) > 0 {
		h.dropFuture()
		if shot, ok := h.picture(true); ok {
			h.keep(shot.Image, moved)
		}
	}
}

// loan is a variable's present value, and the moment from which it has had one.
type loan struct {
	value lua.LValue
	since moment
}

// typedVariables lists the globals that entries have made, or given a function.
func (h *History) typedVariables() map[heap.Slot]loan {
	loans := map[heap.Slot]loan{}
	for _, c := range h.checkpoints {
		for _, l := range c.lasting {
			for _, a := range l.assignments {
				if value := a.Get(); a.Owner == h.globals() && (vm.Same(value, a.Value) || isCode(value)) && (a.Was == lua.LNil || isCode(value) || bindings.ActorOf(value) != nil) {
					loans[a.Slot] = loan{value, c.at}
				}
			}
		}
	}
	return loans
}

// lend gives a past moment the variables that were typed after it, until they are taken back.
func (h *History) lend(loans map[heap.Slot]loan) (takeBack func()) {
	var lent []heap.Assignment
	for slot, loan := range loans {
		if h.now.before(loan.since) {
			if actor := bindings.ActorOf(loan.value); actor != nil && h.twin(actor) != nil {
				loan.value = bindings.ActorValue(h.twin(actor))
			}
			lent = append(lent, heap.Assignment{Slot: slot, Was: slot.Get()})
			slot.Set(loan.value)
		}
	}
	return func() {
		for _, a := range lent {
			a.Set(a.Was)
		}
	}
}
