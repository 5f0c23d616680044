package grid

import "terrarium/bindings/internal/core"

func scenarioModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{Name: "scenario", Params: "name: string, build: fun(): World", Run: defineScenario,
			Doc: "Names a function that builds and returns a world. :load NAME runs it, and :reset runs it again.",
			Example: "scenario(\"lonely\", function()\n  local world = World({ rows = 5, cols = 5 })\n" +
				"  world:add(Bug(), 2, 2)\n  return world\nend)"},
	}}
}

func defineScenario(c call) int {
	name := c.Text(c.Get(1), "the name")
	c.Define(KindScenario, name, c.Callback(c.Get(2), "the second argument"))
	return 0
}
