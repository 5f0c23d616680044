package bindings

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	luagrid "terrarium/bindings/internal/grid"
	"terrarium/stdlib/grid"
)

// KindSprite is the kind of the looks that scripts draw.
const KindSprite = Kind(luagrid.KindSprite)

// UnpackSprite reads a definition of KindSprite.
func UnpackSprite(definition lua.LString) (pixels *image.NRGBA, turns bool) {
	return luagrid.UnpackSprite(definition)
}

// LooksOf returns what set_label and set_look have given an actor; "" for nothing.
func LooksOf(actor *grid.Actor) (label, look string) {
	own := luagrid.LooksOf(actor)
	return own.Label, own.Look
}

// KeyName returns a key as on_key gets it, or "" if the text is no key.
func KeyName(text string) string { return luagrid.KeyName(text) }

// EachListener calls visit with every on_key in a world, and its actor: nil for the world's own.
func EachListener(world *grid.World, visit func(*grid.Actor, *lua.LFunction)) {
	for _, listener := range luagrid.Listeners(world, "on_key") {
		visit(listener.Actor, listener.Method)
	}
}

// TakesClicks reports whether a world, or any of its actors, has an on_click.
func TakesClicks(world *grid.World) bool { return len(luagrid.Listeners(world, "on_click")) > 0 }

// ClickKey returns a click as Press takes it.
func ClickKey(at grid.Location) string { return luagrid.ClickKey(at) }

// ClickedPlace undoes ClickKey.
func ClickedPlace(key string) (at grid.Location, isClick bool) { return luagrid.ClickedPlace(key) }

// Background returns the "#rrggbb" that set_background was given, or "".
func Background(world *grid.World) string { return luagrid.Background(world) }

// Finished reports whether a world's run has ended, and its last step is over.
func Finished(world *grid.World) bool { return luagrid.Finished(world) }

// Ending returns the message that finish was given, or "" if it has not been called.
func Ending(world *grid.World) string { return luagrid.Ending(world) }

// Speed returns the steps in a second that set_speed was given, or 0.
func Speed(world *grid.World) int { return luagrid.Speed(world) }
