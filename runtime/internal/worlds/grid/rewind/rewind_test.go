package rewind_test

import (
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

const counter = `
	Counter = Bug:extend("Counter")
	function Counter:act()
	  self.count = (self.count or 0) + 1
	  self.seen = self.seen or {}
	  self.seen[#self.seen + 1] = math.random(100)
	  if self.count % 2 == 0 then Bug.act(self) end
	end
	world = World({ rows = 5, cols = 5 })
	bug = world:add(Counter(), 4, 2)
	function state() return tostring(world) .. table.concat(bug.seen or {}, " ") end`

type run struct {
	*testing.T
	*rewind.History
	scripts *engine.Engine
}

func start(t *testing.T, script string) run {
	r := run{T: t, scripts: engine.New(engine.Config{Config: sandbox.Config{Limits: sandbox.DefaultLimits}})}
	r.do(script)
	globals := r.scripts.State().G.Global
	r.History = rewind.New(bindings.WorldOf(globals.RawGetString("world")), r.scripts.Random(), globals)
	r.Record()
	return r
}

func (r run) do(script string) {
	if err := r.scripts.RunScript(diagnose.Source{Name: "test.lua", Text: script}); err != nil {
		r.Fatal(err)
	}
}

func (r run) step(steps int) {
	for range steps {
		r.do("world:step()")
		r.Record()
	}
}

func (r run) state() lua.LValue {
	r.do("result = state()")
	return r.scripts.State().G.Global.RawGetString("result")
}

func TestARestoredMomentRepeatsItsFuture(t *testing.T) {
	r := start(t, counter)
	r.step(3)
	then := r.state()
	r.step(4)
	later := r.state()
	if r.Restore(r.At(3)); r.state() != then {
		t.Fatalf("back at step 3:\n%v\nwant\n%v", r.state(), then)
	}
	if r.step(4); r.state() != later {
		t.Fatalf("again at step 7:\n%v\nwant\n%v", r.state(), later)
	}
}

func TestTheOldestMomentsLeaveAFullHistory(t *testing.T) {
	r := start(t, `
		Hoarder = Actor:extend("Hoarder")
		function Hoarder:act() self.text = ("x"):rep(2^20) .. self:world():steps() end
		world = World()
		world:add(Hoarder())`)
	r.step(80)
	if r.Bytes() > rewind.Budget || r.At(1) != nil || r.At(60) == nil {
		t.Fatalf("the history holds %d bytes, from step %d", r.Bytes(), r.Moments()[0].Step())
	}
}

func TestCompareNamesTheFirstDifference(t *testing.T) {
	r := start(t, counter)
	r.step(4)
	for _, c := range []struct {
		was, now int
		want     rewind.Difference
	}{
		{2, 2, rewind.Difference{}},
		{1, 2, rewind.Difference{Cell: grid.Location{Row: 3, Col: 2}, Was: "nothing", Now: "Counter (facing 0, #ff0000)"}},
		{0, 1, rewind.Difference{}}, // a field that only one run has is no difference
	} {
		if got, _ := rewind.Compare(r.At(c.was), r.At(c.now)); got != c.want {
			t.Errorf("steps %d and %d: got %v, want %v", c.was, c.now, got, c.want)
		}
	}
}
