package robots_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

// block draws statements that act, and that mix all they are given into self.sum.
func block(t *rapid.T, depth int) string {
	simple := []string{
		"self:move()", "self:turn_left()", "self:wait(2)", "mix(self, self:turn_right())", "mix(self, pcall(self.move, self))",
		"local a, b = self:turn_left() mix(self, a, b)", "count = count + 1 mix(self, count)", "if self.sum % 3 == 0 then error(self.sum, 0) end",
	}
	nested := []string{
		"for i = 1, 2 do @ mix(self, i) end",
		`for word in ("a bb"):gmatch("%a+") do @ mix(self, #word) end`,
		"mix(self, pcall(function(x) @ return x, nil, count end, 7))",
		"local ok, x, y, z = pcall(function() @ return 1 end) mix(self, ok, x, y, z)",
		"pcall(function() @ end)",
		"mix(self, xpcall(function() @ end, function(e) return tonumber(e) end))",
		"mix(self, (function() return pcall(pcall, function() @ return self:turn_left() end) end)())",
		"local own = count; local function bump() own = own + 1 end; (function() bump() @ bump() end)() mix(self, own)",
	}
	var lines []string
	for range rapid.IntRange(1, 3).Draw(t, "statements") {
		if depth == 0 || rapid.Bool().Draw(t, "simple") {
			lines = append(lines, "do "+rapid.SampledFrom(simple).Draw(t, "statement")+" end")
		} else {
			lines = append(lines, "do "+strings.Replace(rapid.SampledFrom(nested).Draw(t, "around"), "@", block(t, depth-1), 1)+" end")
		}
	}
	return strings.Join(lines, "\n")
}

const generated = `local K = %s:extend("K")
local function mix(self, ...)
  self.sum = (self.sum * 7 + select("#", ...)) %% 10007
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    self.sum = (self.sum * 7 + (tonumber(value) or #type(value) + (value and 1 or 0))) %% 10007
  end
end
function K:init() self.sum = 1 end
function K:run()
  local count = 0
  while true do
    pcall(function() %s end)
    self:turn_right()
  end
end
function state(k) return k.sum .. " " .. tostring(k:location()) .. " " .. k:direction() end
function build() local world = World({ rows = 4, cols = 4 }) world.k = world:add(K(), 2, 1) return world end
`

// unpaused runs the same program in one go, on an ordinary actor, and prints its state at each action.
const unpaused = `
local function report(self) print(state(self)) end
function K:move()
  assert(self:world():is_valid(self:location_ahead()), "blocked")
  self:move_to(self:location_ahead())
  report(self)
end
function K:turn_left() self:set_direction(self:direction() - 90) report(self) end
function K:turn_right() self:set_direction(self:direction() + 90) report(self) end
function K:wait(steps) for _ = 1, steps do report(self) end end
local k = build().k
report(k)
k:run()`

func TestAnyProgramPausesAndRewindsExactly(outer *testing.T) {
	if err := flag.Set("rapid.checks", "40"); err != nil {
		outer.Fatal(err)
	}
	rapid.Check(outer, func(t *rapid.T) {
		program, desk := block(t, 3), harness.NewDesk(outer)
		straight := strings.Split(desk.Lua(fmt.Sprintf(generated, "Actor", program)+unpaused, "--max-instructions", "500000").Out, "\n")
		desk.Write("scripts/k.lua", fmt.Sprintf(generated, "Robot", program))
		prompt := desk.Prompt()
		defer prompt.Close()
		prompt.Ask("world = build()")
		now := 0
		for i, move := range rapid.SliceOfN(rapid.SampledFrom([]string{"step", "step", "back", "why", "save", "replay"}), 8, 14).Draw(t, "moves") {
			count := rapid.IntRange(1, 9).Draw(t, "count")
			switch move {
			case "step":
				prompt.Ask(fmt.Sprintf(":step %d", count))
				now += count
			case "back":
				prompt.Ask(fmt.Sprintf(":back %d", count))
				now = max(0, now-count)
			case "why":
				prompt.Ask(":why world.k")
			case "save":
				desk.Write("scripts/other.lua", fmt.Sprintf("other = %d", i))
				prompt.Ask(":reload")
			case "replay":
				prompt.Ask(":replay")
			}
			if got := prompt.Ask("print(state(world.k))"); got != straight[now] {
				t.Fatalf("after %s, step %d is %q, want %q\n%s\n%s", move, now, got, straight[now], program, prompt.Errors())
			}
		}
	})
}
