package checks

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/reference"
)

func TestEveryNameHasHelpWithAWorkingExample(t *testing.T) {
	const work = `
		function add(a, b) return a + b end
		function greet(name) print(name) end
		function order(list) table.sort(list) end
		function divisors() return { 1, 2, 3, 4, 6, 12 } end
		local Shuttle = Actor:extend("Shuttle")
		function Shuttle:act() self:move_to(Location(0, 0)) end
		local Pond = World:extend("Pond")
		function Pond:act() self:layer("water"):diffuse(0.5) end
		searcher("mine", function() return { 1, 2, 3 } end)
		strategy("mine", function() return "6+6+6+6" end)
		generator("mine", function(map) map:add_room(2, 2, 4, 4) map:add_walls() end)
		rule("mine", function(map) map:set(3, 1, "coin") end)
		local Mine = monster("mine", {})
		function Mine:act() self:step({ x = 2, y = 1 }) end`
	plain, checking := engine.New(engine.Config{}), &session{Engine: engine.New(engine.Config{})}
	checking.install()
	var names []string
	checking.State().G.Global.ForEach(func(global, value lua.LValue) {
		if plain.State().G.Global.RawGet(global) != lua.LNil {
			return
		}
		names = append(names, global.String())
		if table, ok := value.(*lua.LTable); ok {
			table.ForEach(func(member, _ lua.LValue) { names = append(names, global.String()+"."+member.String()) })
		}
	})
	if len(names) == 0 {
		t.Fatal("the checks have no names of their own")
	}
	for _, name := range names {
		help, err := reference.Help(plain, nil, name)
		if err != nil || !strings.HasPrefix(help, name) {
			t.Errorf("%s: %v\n%s", name, err, help)
			continue
		}
		if outcome := run(t, strings.Split(help, "\n\n")[1], work, work)[0]; outcome.Status != result.Passed {
			t.Errorf("the example of %s: %s", name, outcome.Message)
		}
	}
}
