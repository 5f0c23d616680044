package bindings

import (
	lua "github.com/yuin/gopher-lua"

	luadungeon "terrarium/bindings/internal/dungeon"
	"terrarium/stdlib/dungeon"
)

// The kinds that dungeon scripts define.
const (
	KindGenerator, KindRule = luadungeon.KindGenerator, luadungeon.KindRule
	KindTile, KindMonster   = luadungeon.KindTile, luadungeon.KindMonster
)

// Dungeons runs scripts' generators, rules and monsters for Go. Its methods raise Lua errors, so
// use it only while its Lua state is running.
type Dungeons = luadungeon.Dungeons

// Dungeons returns the dungeon scripts of a running state.
func (env *Env) Dungeons(L *lua.LState) Dungeons { return luadungeon.Scripts(env.core, L) }

// DungeonMap returns the map that a Lua value holds.
func DungeonMap(value lua.LValue) (*dungeon.Map, bool) { return luadungeon.MapOf(value) }
