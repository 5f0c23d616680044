package bindings

import (
	lua "github.com/yuin/gopher-lua"

	luadungeon "terrarium/bindings/internal/dungeon"
	"terrarium/stdlib/dungeon"
)

// The kinds that dungeon scripts define.
const (
	KindGenerator, KindRule = Kind(luadungeon.KindGenerator), Kind(luadungeon.KindRule)
	KindTile, KindMonster   = Kind(luadungeon.KindTile), Kind(luadungeon.KindMonster)
)

// Dungeons runs scripts' generators, rules and monsters for Go. Its methods raise Lua errors, so
// use it only while its Lua state is running.
type Dungeons struct{ dungeonScripts }

// dungeonScripts lends Dungeons its methods.
type dungeonScripts = luadungeon.Dungeons

// Dungeons returns the dungeon scripts of a running state.
func (env *Env) Dungeons(L *lua.LState) Dungeons { return Dungeons{luadungeon.Scripts(env.core, L)} }

// DungeonMap returns the map that a Lua value holds.
func DungeonMap(value lua.LValue) (*dungeon.Map, bool) { return luadungeon.MapOf(value) }
