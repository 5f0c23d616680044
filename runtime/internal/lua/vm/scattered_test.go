package vm_test

import (
	"maps"
	"runtime"
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"pgregory.net/rapid"

	"terrarium/runtime/internal/lua/vm"
)

func TestATableIsAMapWithNumbersInOrderWhereverItKeepsThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, table, model := newMachine(), &lua.LTable{Metatable: lua.LNil}, map[int]bool{}
		m.RawSet(table, lua.LString("last"), lua.LTrue)
		for range rapid.IntRange(1, 6).Draw(t, "runs of keys") {
			i, stride := rapid.IntRange(1, 3000).Draw(t, "first"), rapid.SampledFrom([]int{1, -1, 7, -70, 300}).Draw(t, "stride")
			clears := rapid.Bool().Draw(t, "clears")
			for count := rapid.SampledFrom([]int{1, 3, 9, 30, 100, 300, 1500, 6000}).Draw(t, "count"); count > 0 && i > 0 && i < vm.ListPart; count, i = count-1, i+stride {
				m.RawSet(table, lua.LNumber(i), lua.LNumber(-i))
				if model[i] = true; clears {
					m.RawSet(table, lua.LNumber(i), lua.LNil)
					delete(model, i)
				}
			}
			var key, value lua.LValue = lua.LNil, nil
			for _, want := range slices.Sorted(maps.Keys(model)) {
				if key, value = m.Next(table, key); key != lua.LNumber(want) || value != lua.LNumber(-want) || vm.Get(table, key) != value {
					t.Fatalf("pairs gave %v = %v, not the key %d", key, value, want)
				}
			}
			if key, _ = m.Next(table, key); key != lua.LString("last") {
				t.Fatalf("after the numbers came %v", key)
			}
			if key, _ = m.Next(table, key); key != lua.LNil {
				t.Fatalf("after the last key came %v", key)
			}
			if n := vm.Length(table); n > 0 && !model[n] || model[n+1] {
				t.Fatalf("%d is no border", n)
			}
			for i := 1; model[i]; i++ {
				if table.RawGetInt(i) == lua.LNil {
					t.Fatalf("the bindings would not see item %d", i)
				}
			}
		}
	})
}

func TestOrdinaryTablesStaySmall(t *testing.T) {
	const mostBytes, mostInstructions = 8 << 20, 100_000_000
	for name, source := range map[string]string{
		"sets keyed by row and column": `kept = {}
			for i = 1, 1000 do
				local set = setmetatable({}, { __index = {} })
				for row = i - 1, i + 1 do for col = 1, 3 do set[row * 1000 + col] = true end end
				kept[i] = set
			end`,
		"a queue": `kept = {} for last = 1, 1.1e6 do kept[last], kept[last - 11] = last, nil end`,
		"many queues": `kept = {}
			for i = 1, 10 do
				local queue = {}
				for last = 1, 1e5 do queue[last], queue[last - 11] = last, nil end
				kept[i] = queue
			end`,
		"a queue that appends at its length": `kept = { 1 }
			for first = 1, 1e5 do
				kept[#kept + 1] = first + 1
				assert(kept[first] == first)
				kept[first] = nil
			end`,
		"a small set that keeps changing": `kept = {}
			for i = 1, 1e5 do
				kept[i * 7919 % 99991], kept[(i - 9) * 7919 % 99991] = true, nil
				for _ in pairs(kept) do end
			end`,
		"names that come and go": `kept = {} for i = 1, 2e5 do kept["n" .. i], kept["n" .. i - 11] = i, nil end`,
	} {
		m, before := newMachine(), liveBytes()
		m.ReviewAt = mostInstructions
		if failure := m.run(t, source); failure != nil {
			t.Errorf("%s: %+v", name, failure)
		}
		if held := liveBytes() - before; held > mostBytes {
			t.Errorf("%s: holds %d MiB", name, held>>20)
		}
		runtime.KeepAlive(m)
	}
}

func TestAListGoesOnPastTheListPart(t *testing.T) {
	m := newMachine()
	if failure := m.run(t, `
		local list, count = {}, 0
		for i = 1, 1100000 do list[i] = true end
		table.insert(list, 1, "first")
		for _ in pairs(list) do count = count + 1 end
		assert(count == 1100001 and #list == count and list[count] == true)
		return list`); failure != nil {
		t.Fatal(failure.Value)
	}
	if bytes := vm.Weigh(m.Main().Get(-1)); bytes > 22<<20 {
		t.Errorf("it takes %d bytes", bytes)
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestEveryWayToATableFindsItsScatteredKeys(t *testing.T) {
	if failure := newMachine().run(t, `
		local t = { [9000] = "far", [500] = "near" }
		assert(t[9000] == "far" and rawget(t, 500) == "near" and table.maxn(t) == 9000 and #t == 0)
		assert(setmetatable({}, { __index = t })[500] == "near")
		assert(unpack(t, 500, 500) == "near" and table.concat(t, "", 9000, 9000) == "far")
		assert((("x"):rep(499) .. "y"):gsub("()y", t):sub(-4) == "near")
		setmetatable(t, { __index = error, __newindex = error })
		t[500] = t[9000]
		for key in pairs(t) do t[key] = nil end
		assert(next(t) == nil)

		local list = {}
		for i = 1000, 1, -1 do list[i] = i end
		table.insert(list, 1, 0)
		table.insert(list, 1001, "x")
		assert(table.remove(list, 2) == 1 and #list == 1001 and list[1000] == "x" and list[1001] == 1000)
	`); failure != nil {
		t.Error(failure.Value)
	}
}
