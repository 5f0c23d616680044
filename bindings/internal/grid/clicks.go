package grid

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

func clickEntries() []core.Entry {
	const example = "local Garden = World:extend(\"Garden\")\n\nfunction Garden:on_click(place)\n  self:add(Flower(), place)\nend"
	return []core.Entry{
		{Name: "World:click", Params: "place: Location|integer, col?: integer", Run: click,
			Doc:     "Clicks a cell, as a player does in a view. At the start of the next step it goes to the world's on_click(place) method, and then to that of the actor there.",
			Example: example + "\n\nlocal world = Garden()\nworld:click(2, 3)\nworld:step()"},
		{Name: "World:on_click", Params: "place: Location",
			Doc: "Write this method in a class of worlds to hear of each click on a cell, or in a class of actors to hear of those on that actor. " +
				"It is called at the start of the next step, as on_key is.",
			Example: example},
	}
}

// ClickKey is a click as it waits among the keys, and is recorded with them. No key has such a name.
func ClickKey(at grid.Location) string { return fmt.Sprintf("%d,%d", at.Row, at.Col) }

// ClickedPlace undoes ClickKey.
func ClickedPlace(key string) (at grid.Location, isClick bool) {
	if !strings.Contains(key, ",") {
		return at, false
	}
	_, err := fmt.Sscanf(key, "%d,%d", &at.Row, &at.Col)
	return at, err == nil
}

func click(c call) int {
	world, at := selfWorld(c), readPlace(c, 2)
	c.Check(world.Check(at))
	c.Charge(100)
	offerKey(c, world, ClickKey(world.Wrap(at)))
	return 0
}

// deliverClick tells the world, and then the actor that was in the cell, if it is still in the world.
func deliverClick(c call, world *worldObject, at grid.Location) {
	if c.Charge(100); !world.core.IsValid(at) { // an earlier key has begun a smaller level
		return
	}
	actor, what := world.core.At(at), "a click on "+at.String()
	if method := world.method("on_click"); method != nil {
		Listener{nil, method, world.self}.tell(c, what, location(at))
	}
	if actor != nil && actor.World() == world.core {
		if method, ok := FieldOf(actor, "on_click").(*lua.LFunction); ok {
			Listener{actor, method, ActorValue(actor)}.tell(c, what, location(at))
		}
	}
}
