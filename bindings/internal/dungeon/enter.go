package dungeon

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/stdlib/dungeon"
	"terrarium/stdlib/random"
)

// TileScript reports whether a tile is defined, and whether it has an on_enter.
func (d Dungeons) TileScript(name string) (defined, scripted bool) {
	if settings, ok := d.c.Find(KindTile, name).(*lua.LTable); ok {
		return true, settings.RawGetString("on_enter") != lua.LNil
	}
	_, builtIn := dungeon.BuiltinTile(name)
	return builtIn, false
}

type entering struct {
	name  string
	place dungeon.Point
}

func (e entering) String() string {
	return fmt.Sprintf("the hero was walking into the %s at %s", e.name, e.place)
}

// Enter runs the on_enter of a tile, as its script is now.
func (d Dungeons) Enter(visit *dungeon.Visit, rng *random.Source) {
	c := d.c
	script := c.Callback(c.Table(findDefinition(c, KindTile, visit.Tile), "a tile").RawGetString("on_enter"), "on_enter")
	if !script.IsG && script.Proto.NumParameters > 1 && script.Proto.DbgLocals[1].Name == "hero" {
		cause.Raise(c.LState, cause.Culprit{Function: script, Fix: "Write on_enter = function(hero, game), in that order and with no self."},
			"on_enter is given the hero first, and then the game, but this one calls them %s and hero", script.Proto.DbgLocals[0].Name)
	}
	outer := state.Of(c.Env).visit
	state.Of(c.Env).visit = visit
	defer func() { state.Of(c.Env).visit = outer }()
	d.call(entering{visit.Tile, visit.Place}, rng, script, heroValue(c, visit.Game), gameValue(c, visit.Game))
}

// visitOf guards what changes a game: only within a turn can that be undone and replayed.
func visitOf(c call, game *dungeon.Game) *dungeon.Visit {
	visit := state.Of(c.Env).visit
	if visit == nil || visit.Game != game {
		c.Fail("this only works while a tile's on_enter is running")
	}
	return visit
}

// leadsOut guesses, for a tile that does not say, whether its script is a way out: it is if it names
// descend or win, itself or in a function that it uses.
func leadsOut(c call, script *lua.LFunction) bool {
	functions, seen := []*lua.LFunction{script}, map[*lua.LFunction]bool{script: true}
	follow := func(value lua.LValue) {
		if f, ok := value.(*lua.LFunction); ok && !f.IsG && !seen[f] {
			functions, seen[f] = append(functions, f), true
		}
	}
	var names func(*lua.FunctionProto) bool
	names = func(proto *lua.FunctionProto) bool {
		c.Charge(5 + 3*len(proto.Constants))
		for _, constant := range proto.Constants {
			if constant == lua.LString("descend") || constant == lua.LString("win") {
				return true
			}
			follow(c.G.Global.RawGet(constant))
		}
		return slices.ContainsFunc(proto.FunctionPrototypes, names)
	}
	for i := 0; i < len(functions) && !functions[i].IsG; i++ {
		if names(functions[i].Proto) {
			return true
		}
		for _, upvalue := range functions[i].Upvalues {
			if upvalue != nil {
				follow(upvalue.Value())
			}
		}
	}
	return false
}

// nearestTile chooses among tiles that have an on_enter and the same sign: the one of the calling file.
func nearestTile(c call, sign string, names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	if frame, ok := c.GetStack(1); ok {
		caller, _ := c.GetInfo("f", frame, lua.LNil)
		for _, name := range names {
			script := c.Callback(c.Table(c.Find(KindTile, name), "a tile").RawGetString("on_enter"), "on_enter")
			if f, ok := caller.(*lua.LFunction); ok && !f.IsG && !script.IsG && f.Proto.SourceName == script.Proto.SourceName {
				return name
			}
		}
	}
	c.Fail("the tiles %q and %q both have the sign %q; give one of them another", names[0], names[1], sign)
	return ""
}
