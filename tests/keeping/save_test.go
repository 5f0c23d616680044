// Package keeping tests that worlds built by hand are never lost, and that errors stay in sight.
package keeping

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

// zoo has a class that needs its argument, one that draws, a module, a plain class, and a dump that
// shows which values are one and the same.
const zoo = `
local Hound = Critter:extend("Hound")
function Hound:init(name)
  self.name = name:upper()
end
function Hound:rest() end

local Dicer = Actor:extend("Dicer")
function Dicer:init() self.roll, self.sleepy = math.random(6), true end
function Dicer:act()
  self.roll, self.sleepy = math.random(1000) + self:world():steps(), nil
  self:world():add(Flower())
end

Stack = {}
Stack.__index = Stack
function Stack:size() return #self end

function dump()
  local seen, out = { [world] = "world", [Hound] = "Hound", [Hound.rest] = "rest", [require("tools")] = "tools" }, {}
  local function show(value)
    if seen[value] then return table.insert(out, seen[value]) end
    if type(value) == "string" then return table.insert(out, table.concat({ value:byte(1, -1) }, ".")) end
    if type(value) == "number" then return table.insert(out, string.format("%.17g", value)) end
    if type(value) ~= "table" and not (type(value) == "userdata" and value.color) then return table.insert(out, tostring(value)) end
    seen[value] = "#" .. #out
    table.insert(out, value.color and tostring(value) .. value:color() .. value:direction() or value.size and "Stack" or "table")
    local keys = {}
    for key in pairs(value) do table.insert(keys, key) end
    local function rank(key) return type(key) == "table" and "table" or tostring(key) end
    table.sort(keys, function(a, b) return rank(a) < rank(b) end)
    for _, key in ipairs(keys) do show(key) show(value[key]) end
    table.insert(out, "end")
  end
  show(world:actors())
  show({ world.prize, world:steps() })
  return table.concat(out, " ")
end
`

// luaValue draws Lua for a value, which may use the actors a[1..3] and the tables t[1..3].
func luaValue(t *rapid.T, depth int) string {
	switch kind := rapid.IntRange(0, 6).Draw(t, "kind"); {
	case kind == 0:
		return fmt.Sprintf("string.char(%s)", strings.Trim(strings.ReplaceAll(fmt.Sprint(rapid.SliceOfN(rapid.Byte(), 0, 6).Draw(t, "bytes")), " ", ","), "[]"))
	case kind == 1:
		return fmt.Sprint(rapid.Float64Range(-1e300, 1e300).Draw(t, "number"))
	case kind == 2:
		return fmt.Sprintf("%s[%d]", rapid.SampledFrom([]string{"a", "t"}).Draw(t, "list"), rapid.IntRange(1, 3).Draw(t, "index"))
	case kind >= 4 && depth < 3:
		shape := rapid.SampledFrom([]string{
			"{ %s, %s }", `{ ["end"] = %s, [-2.5] = %s }`, "{ [Location(1, 2)] = %s, [3] = %s }", "{ [t[1]] = %s, %s }", "setmetatable({ %s, x = %s }, Stack)",
			"{{{{{{{{{{ %s }}}}}}}}}, %s }",
		}).Draw(t, "shape")
		return fmt.Sprintf(shape, luaValue(t, depth+1), luaValue(t, depth+1))
	}
	return rapid.SampledFrom([]string{"true", "false", "-1/0", "7", `"Zoë ]] \r"`, "world", "Hound", "Hound.rest", `require("tools")`, "Location(-1, 4)"}).Draw(t, "simple")
}

func TestASavedWorldIsTheSameAndGoesOnTheSame(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/zoo.lua", zoo)
	desk.Write("scripts/tools.lua", "return { help = function() end }")
	prompt := desk.Prompt()
	rapid.Check(t, func(t *rapid.T) {
		entries := []string{
			rapid.SampledFrom([]string{"world = World({ rows = 4, cols = 5 })", "world = World({ unbounded = true })"}).Draw(t, "world"),
			`a, t = { world:add(Hound("rex")), world:add(Dicer()), Bug("#123456") }, { {}, {}, {} }`,
			`world:add(Rock("gray")):set_direction(13)`,
		}
		for range rapid.IntRange(0, 6).Draw(t, "fields") {
			target := rapid.SampledFrom([]string{"a[1].f", "a[2].g", "a[3].f", `a[1]["two words"]`, "a[2][1]", "t[1][1]", "t[2].next", "world.prize"}).Draw(t, "target")
			entries = append(entries, target+" = "+luaValue(t, 0))
		}
		prompt.Ask(append(entries, fmt.Sprint(":step ", rapid.IntRange(0, 3).Draw(t, "steps")), ":save mine")...)
		look := func() string {
			now := prompt.Ask("dump()")
			prompt.Ask(":step 3")
			return now + "\n" + prompt.Ask("dump()")
		}
		want := look()
		prompt.Ask(":load mine")
		if got := look(); got != want || !strings.Contains(got, "Hound at") {
			t.Fatalf("got\n%s\nwant\n%s\nfrom\n%s", got, want, desk.Read("scripts/scenarios/mine.lua"))
		}
	})
	if errors := prompt.Errors(); strings.Contains(errors, "could not be written") || strings.Contains(errors, "mine.lua:") {
		t.Error(errors)
	}
}
