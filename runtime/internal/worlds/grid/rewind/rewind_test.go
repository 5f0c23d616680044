package rewind_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/worlds/grid/rewind"
	"terrarium/stdlib/grid"
)

type run struct {
	*testing.T
	*rewind.History
	scripts *engine.Engine
	world   *grid.World
	printed *strings.Builder
}

// start makes a world whose one actor, g, has that act.
func start(t *testing.T, act string) run {
	r := run{T: t, printed: &strings.Builder{}}
	r.scripts = engine.New(engine.Config{Config: sandbox.Config{Out: r.printed, Limits: sandbox.DefaultLimits}})
	text := fmt.Sprintf(`G = Actor:extend("G") function G:act() %s end world = World() g = world:add(G(), 0, 0)`, act)
	if err := r.scripts.RunScript(diagnose.Source{Name: "test.lua", Text: text}); err != nil {
		t.Fatal(err)
	}
	r.world = bindings.WorldOf(r.global("world"))
	r.History = rewind.New(r.scripts, r.world, func(warning string) { t.Error(warning) })
	return r
}

func (r run) global(name string) lua.LValue { return r.scripts.State().G.Global.RawGetString(name) }

func (r run) do(work func(L *lua.LState)) {
	r.Helper()
	if err := r.scripts.Run(work); err != nil {
		r.Fatal(err)
	}
}

func (r run) step(steps int) {
	for range steps {
		r.do(func(L *lua.LState) { r.Step(L, false) })
	}
}

func (r run) seek(step int) { r.do(func(L *lua.LState) { r.Seek(L, step) }) }

func (r run) expect(name, want string) {
	r.Helper()
	if got := r.global(name).String(); got != want {
		r.Errorf("at step %d %s is %s, want %s", r.world.Steps(), name, got, want)
	}
}

func TestGoingBackPrintsNothingTwice(t *testing.T) {
	r := start(t, `print(world:steps())`)
	r.step(3)
	if r.seek(2); r.printed.String() != "0\n1\n2\n" {
		t.Errorf("printed %q", r.printed)
	}
}

func TestLookingAtThePastLeavesThePresent(t *testing.T) {
	r := start(t, `sum = (sum or 0) + world:steps()`)
	r.step(5)
	var sums []string
	note := func() bool { sums = append(sums, r.global("sum").String()); return true }
	r.do(func(L *lua.LState) {
		_ = r.Visit(L, 2, note)
		_ = r.Rerun(L, 3, func(run func(*lua.LState)) { note(); run(L); note() })
	})
	if want := []string{"1", "3", "6", "10", "3", "6"}; !slices.Equal(sums, want) {
		t.Errorf("saw %v, want %v", sums, want)
	}
	r.expect("sum", "10")
}

func TestInputsComeBackUntilANewOneTakesTheirPlace(t *testing.T) {
	r := start(t, `typed = (typed or "") .. (key or ".") key = nil`)
	press := func(key string) {
		r.do(func(L *lua.LState) {
			r.Input(L, func(L *lua.LState, _ *grid.World) { L.G.Global.RawSetString("key", lua.LString(key)) })
		})
	}
	r.step(1)
	press("a")
	r.step(2)
	press("b")
	r.step(1)
	r.seek(0)
	r.step(5)
	r.expect("typed", ".a.b.")
	r.seek(1)
	press("c")
	r.step(4)
	r.expect("typed", ".c...")
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheHistoryKeepsWithinItsBudget(t *testing.T) {
	for name, act := range map[string]string{
		"closures":     `local plan = {} for i = 1, 20000 do plan[i] = i + 0.5 end self.next = function() return plan end`,
		"inner worlds": `self.inner = World({ rows = 300, cols = 300 }) for _ = 1, 1500 do self.inner:add(Rock()) end`,
		"long keys":    `self.seen = { [("k"):rep(2^20) .. world:steps()] = true }`,
		"sparse lists": `self.list = {} for i = 1, 1000 do self.list[50 * i] = true end`,
		"small tables": `self.all = {} for i = 1, 1000 do self.all[i] = { x = i } end`,
		"coroutines":   `self.all = {} for i = 1, 100 do self.all[i] = coroutine.wrap(function() coroutine.yield() end) self.all[i]() end`,
		"linked lists": `for _ = 1, 1000 do local node = { x = 1 } if self.last then self.last.next = node end self.last = node end`,
		"actors":       `self.all = {} for i = 1, 1000 do self.all[i] = Rock() self.all[i].n = i end`,
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, act+" os.clock()") // which makes each step a checkpoint
			r.step(1)
			before, first := liveHeap(), 0
			for ; first < 20 && r.world.Steps() < 1000; first, _ = r.Span() {
				r.step(1)
			}
			held := liveHeap() - before
			t.Logf("%d MiB held, %d counted, %d steps", held>>20, r.Bytes()>>20, r.world.Steps())
			if first < 20 || held > rewind.Budget || held < rewind.Budget/5 {
				t.Errorf("the history holds %d MiB, from step %d", held>>20, first)
			}
		})
	}
}

func TestATableThatNeverChangesIsNotCopiedAgain(t *testing.T) {
	r := start(t, `if not atlas then atlas = {} for i = 1, 50000 do atlas[i] = { i } end end self.n = world:steps()`)
	r.step(2)
	before := r.Bytes()
	if r.step(5000); r.Bytes() > before+2<<20 {
		t.Errorf("the history grew from %d to %d bytes", before, r.Bytes())
	}
}

func TestCompareNamesTheFirstDifference(t *testing.T) {
	r := start(t, `self.count = world:steps() if self.count == 2 then self:move_to(0, 1) end`)
	var outlines []rewind.Outline
	for range 4 {
		outline, _ := rewind.OutlineOf(r.world)
		outlines = append(outlines, outline)
		r.step(1)
	}
	for step, want := range []rewind.Difference{
		{}, // a field that only one run has is no difference
		{Was: "G (facing 0, #0000ff) with count = 0", Now: "one with count = 1"},
		{Was: "G (facing 0, #0000ff)", Now: "nothing"},
	} {
		if got, _ := rewind.Compare(outlines[step], outlines[step+1]); got != want {
			t.Errorf("steps %d and %d: got %v, want %v", step, step+1, got, want)
		}
	}
}
