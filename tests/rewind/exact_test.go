package rewind

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

// A place is somewhere to keep state. Its mix folds n into that state, and leaves a new n. restart
// does to it what a save does.
type place struct{ top, init, mix, restart string }

var places = map[string]place{
	"field":          {init: "self.sum = 0", mix: "self.sum = self.sum + n n = self.sum"},
	"global":         {top: "score = 0", mix: "score = score + n n = score", restart: "score = 0"},
	"late global":    {mix: "late = (late or 0) + n n = late"},
	"upvalue":        {top: "local turns = 0", mix: "turns = turns + n n = turns", restart: "turns = 0"},
	"class field":    {top: "G.acts = 0", mix: "G.acts = G.acts + n n = G.acts", restart: "G.acts = 0"},
	"built-in class": {top: "Rock.hits = 0", mix: "Rock.hits = Rock.hits + n n = Rock.hits", restart: "Rock.hits = 0"},
	"module":         {init: `self.tally = require("tally")`, mix: `self.tally.add(n) n = require("tally").total`, restart: `require("tally").total = 0`},
	"file's list":    {top: "local log = {}", mix: "log[#log + 1] = n if #log > 4 then n = n + table.remove(log, 1) end", restart: "log = {}"},
	"order of keys": {init: "self.set = {}", mix: `self.set["k" .. n % 7] = n % 3 > 0 and n or nil
		for key, value in pairs(self.set) do n = (n * 3 + value) % 1009 end`},
	"far keys":  {init: "self.far = {}", mix: "self.far[n % 5 * 1000] = n n = n + (self.far[3000] or 0)"},
	"closure":   {init: "local count = 0 self.count = function(by) count = count + by return count end", mix: "n = self.count(n)"},
	"generator": {init: "self.dice = dungeon.rng(5)", mix: "n = n + self.dice:int(1, 99) + math.random(99) + math.floor(99 * self:world():random())"},
	"inner world": {init: "self.inner = World() self.pet = self.inner:add(Critter(), 5, 5)",
		mix: "self.inner:step() n = n + self.pet:location().row"},
	"plain class": {top: "local Box = {} Box.__index = Box function Box:put(n) self.held = self.held + n * G.gain return self.held end",
		init: "self.box = setmetatable({ held = 0 }, Box)", mix: "n = self.box:put(n)"},
	"method in a field": {top: "function G:up(n) self.state = self.down return n + 1 end\nfunction G:down(n) self.state = self.up return n * 2 end",
		init: "self.state = self.up", mix: "n = self:state(n)"},
	"coroutine": {top: `local function walk(self, depth, sum)
		  if depth > 0 then return 1 + walk(self, depth - 1, sum) end
		  self.peek = function() return sum end
		  for word in ("a bb ccc"):gmatch("%a+") do sum = sum + #word + coroutine.yield(sum) end
		  return sum
		end`,
		mix: `if not self.plan or coroutine.status(self.plan) == "dead" then self.plan = coroutine.create(function(n) return walk(self, n % 12, n) end) end
		n = select(2, assert(coroutine.resume(self.plan, n))) + self.peek()`},
	"failing coroutine": {init: "self.next = coroutine.wrap(function(n) for i = 1, math.huge do assert(fuse ~= self.number) n = i + coroutine.yield(n) end end)",
		mix: "n = self.next(n)"},
	"offspring": {mix: `if n % 4 == 0 then self.child = self:world():add(Bug()) self.child.age = 0 end
		if self.child then self.child.age = self.child.age + 1 n = n + self.child.age end`},
	"slow work": {mix: "for i = 1, 12000 do n = n + 1 end"}, // so that checkpoints fall due
}

const tally = "local tally = { total = 0 }\nfunction tally.add(n) tally.total = tally.total + n end\nreturn tally\n"

func generate(chosen []string, gain int) string {
	var top, inits, mixes, restarts []string
	for _, name := range chosen {
		p := places[name]
		top, inits, restarts = append(top, p.top), append(inits, p.init), append(restarts, p.restart)
		mixes = append(mixes, p.mix, "n = n % 1009")
	}
	return fmt.Sprintf(`local G = Bug:extend("G")
G.gain = %d
%s
function G:init(number)
  self.number, self.n = number, number
  %s
end
function G:act()
  local n = self.n + G.gain
  self:set_direction(45 * n)
  Bug.act(self)
  %s
  self.n = n
  assert(fuse ~= self.number)
end
function restart() %s end
function build()
  local world = World({ rows = 14, cols = 14, seed = 3 })
  world.all = { world:add(G(1)), world:add(G(2)), world:add(G(3)) }
  return world
end
function state() return tostring(world) .. table.concat({ world:steps(), world.all[1].n, world.all[2].n, world.all[3].n }, " ") end
`, gain, strings.Join(top, "\n"), strings.Join(inits, "\n"), strings.Join(mixes, "\n"), strings.Join(restarts, "\n"))
}

// straightRun is what has been done to a world, as a script that needs no history.
type straightRun struct {
	now, gain int
	gains     map[int]int      // by the step that was taken with it
	events    map[int][]string // edits and restarts, by step
}

const restart = "restart()"

func (r *straightRun) script() string {
	lines := []string{"world = build()"}
	for step := 0; ; step++ {
		if lines = append(lines, r.events[step]...); step == r.now {
			return strings.Join(append(lines, "print(state())"), "\n")
		}
		lines = append(lines, fmt.Sprintf("G.gain = %d world:step()", r.gains[step]))
	}
}

func (r *straightRun) step(steps int) {
	for range steps {
		r.gains[r.now] = r.gain
		r.now++
	}
}

func TestAnyScriptRewindsExactly(outer *testing.T) {
	if err := flag.Set("rapid.checks", "25"); err != nil { // each case starts a dozen processes
		outer.Fatal(err)
	}
	rapid.Check(outer, func(t *rapid.T) {
		chosen := rapid.Permutation(slices.Sorted(maps.Keys(places))).Draw(t, "places")[:rapid.IntRange(1, len(places)).Draw(t, "how many")]
		desk := harness.NewDesk(outer)
		desk.Write("scripts/tally.lua", tally)
		desk.Write("scripts/g.lua", generate(chosen, 1))
		prompt := desk.Prompt()
		defer prompt.Close()
		ask := func(entries ...string) string { t.Log(entries); return prompt.Ask(entries...) }
		ask("world = build()")
		run := straightRun{gain: 1, gains: map[int]int{}, events: map[int][]string{}}
		moves := []string{"step", "step", "step from Lua", "loop", "back", "back", "back", "query", "fail", "edit", "save"}
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 6, 16).Draw(t, "moves") {
			count := rapid.IntRange(1, 9).Draw(t, "count")
			switch move {
			case "step", "step from Lua", "loop":
				ask(fmt.Sprintf(map[string]string{"step": ":step %d", "step from Lua": "world:step(%d)", "loop": "for _ = 1, %d do world:step() end"}[move], count))
				run.step(count)
			case "back":
				ask(fmt.Sprintf(":back %d", count))
				run.now = max(0, run.now-count)
				for step := range run.events { // a save restarts a file's variables only when it is made
					if step > run.now {
						run.events[step] = slices.DeleteFunc(run.events[step], func(event string) bool { return event == restart })
					}
				}
			case "query":
				ask("for _, actor in ipairs(world:actors()) do for _ in pairs(actor) do end end", "note = #world:occupied()")
			case "fail":
				ask(fmt.Sprintf("fuse = %d", count%3+1), ":step")
				once := ask("state()")
				if ask(":step"); ask("state()") != once {
					t.Fatalf("an act that failed again changed the world from\n%s", once)
				}
				ask("fuse = nil", ":step")
				run.step(1)
			case "edit":
				edit := []string{"world:add(Rock())", "world.all[2].n = world.all[2].n + 1", "rock = world:add(Rock())"}[count%3]
				ask(edit)
				maps.DeleteFunc(run.events, func(step int, _ []string) bool { return step > run.now })
				run.events[run.now] = append(run.events[run.now], edit)
			case "save":
				run.gain++
				desk.Write("scripts/g.lua", generate(chosen, run.gain))
				ask(":reload")
				run.events[run.now] = append(run.events[run.now], restart)
			}
			if got, want := ask("print(state())"), desk.Lua(run.script()).OK(); strings.TrimSpace(got) != strings.TrimSpace(want) {
				t.Fatalf("after %s the world is\n%s\nand in the straight run\n%s\n%s", move, got, want, prompt.Errors())
			}
		}
	})
}
