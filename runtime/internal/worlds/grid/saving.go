package grid

import (
	"fmt"
	"hash/maphash"
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/worlds/grid/save"
)

var _ live.Savable = (*subject)(nil)

// mostComparedActors bounds the worlds whose fields are compared around every entry.
const mostComparedActors = 300

// mostComparedPatches bounds the layers that are compared by their numbers. A larger one only tells that it has changed.
const mostComparedPatches = 64

var fingerprintSeed = maphash.MakeSeed()

// Source writes the world as Lua.
func (s *subject) Source() (live.WorldSource, error) {
	source, err := save.Write(s.Scripts, s.world, s.sliders())
	if s.history != nil {
		for _, key := range s.history.WaitingKeys() {
			if at, isClick := bindings.ClickedPlace(key); isClick {
				source.Lua += fmt.Sprintf("World.click(world, %d, %d)\n", at.Row, at.Col)
			} else {
				source.Lua += fmt.Sprintf("World.press(world, %q)\n", key)
			}
		}
	}
	return source, err
}

// Fingerprint covers the layers, the actors' places and looks, and in a small world the values of
// their fields.
func (s *subject) Fingerprint() live.Fingerprint {
	var sum maphash.Hash
	sum.SetSeed(fingerprintSeed)
	addFields := func(fields *lua.LTable) {
		const mostFields = 100
		if fields == nil {
			return
		}
		key, value := fields.Next(lua.LNil)
		for i := 0; key != lua.LNil && i < mostFields; i++ {
			if number, _ := value.(lua.LNumber); !math.IsNaN(float64(number)) { // NaN hashes at random
				maphash.WriteComparable(&sum, [2]lua.LValue{key, value})
			}
			key, value = fields.Next(key)
		}
	}
	addFields(bindings.Fields(s.world))
	for _, layer := range bindings.Layers(s.world) {
		if layer.Patches() > mostComparedPatches {
			maphash.WriteComparable(&sum, layer.Snapshot())
			continue
		}
		for at, value := range layer.All() {
			maphash.WriteComparable(&sum, [...]float64{float64(at.Row), float64(at.Col), value})
		}
	}
	for _, actor := range s.world.Actors() {
		color := actor.Color()
		label, look := bindings.LooksOf(actor)
		maphash.WriteComparable(&sum, [...]string{label, look})
		maphash.WriteComparable(&sum, actor.Class())
		maphash.WriteComparable(&sum, [...]int{actor.Location().Row, actor.Location().Col, actor.Direction(), int(color.R), int(color.G), int(color.B)})
		if s.world.Count() <= mostComparedActors {
			addFields(bindings.Fields(actor))
		}
	}
	return live.Fingerprint{Actors: s.world.Count(), Sum: sum.Sum64()}
}

func emptyWorld(L *lua.LState, scripts *engine.Engine, rows, cols int) lua.LValue {
	return bindings.WorldValue(scripts.Env.NewWorld(L, rows, cols, scripts.Random().Uint64()))
}
