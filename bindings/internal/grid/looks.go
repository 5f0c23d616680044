package grid

import (
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

const longestLabel = 40 // characters

func lookEntries() []core.Entry {
	return []core.Entry{
		{Name: "Actor:set_label", Params: "text?: string|number", Run: setLabel,
			Doc:     `Writes up to 40 characters on the actor; nil takes them away. On the look "square" they fill the cell, as on a numbered tile.`,
			Example: inWorld + "bug:set_label(15)"},
		{Name: "Actor:set_look", Params: "name?: string", Run: setLook,
			Doc: `Gives this one actor a picture: a built-in look such as "frog", one that sprite drew, or a PNG file of the scripts ` +
				"folder by its name. nil brings back the look of its class.",
			Example: inWorld + "bug:set_look(\"frog\")"},
	}
}

// Looks is how one actor differs from the others of its class. "" is no difference.
type Looks struct{ Label, Look string }

type ownLooks struct{ plain[Looks] }

func (o *ownLooks) savedCalls(*lua.LState) (calls []SavedCall) {
	if o.value.Label != "" {
		calls = append(calls, SavedCall{Function: "Actor.set_label", Arguments: []lua.LValue{lua.LString(o.value.Label)}})
	}
	if o.value.Look != "" {
		// Unlike set_look this takes any name, so that a saved world still opens once a picture is gone.
		calls = append(calls, SavedCall{Function: "World.remake_look", Arguments: []lua.LValue{lua.LString(o.value.Look)}})
	}
	return calls
}

func remakeLookEntries() []core.Entry {
	return []core.Entry{
		{Name: "World.remake_look", Params: "actor: Actor, name: string", Run: remakeLook,
			Doc:     "set_look for the files of :save. If the look no longer exists, the actor shows its sign.",
			Example: "World.remake_look(Bug(), \"frog\")"},
	}
}

// LooksOf returns an actor's own label and look.
func LooksOf(actor *grid.Actor) Looks {
	if o, ok := actor.Script.(*actorObject); ok {
		if own := findPart[ownLooks](&o.object); own != nil {
			return own.value
		}
	}
	return Looks{}
}

// LookFinder returns an error unless there is a look of that name.
type LookFinder = func(L *lua.LState, name string) error

var lookFinder = core.NewState[LookFinder]()

// FindLooksWith sets what set_look checks its name with.
func (s Scripts) FindLooksWith(find LookFinder) { *lookFinder.Of(s.env) = find }

// readCaption reads text that is to be shown. A number stands for its digits.
func readCaption(c call, value lua.LValue, param string) string {
	if _, ok := value.(lua.LNumber); ok {
		return luaarg.Describe(value)
	}
	text := string(luaarg.As[lua.LString](c.Reader, value, param, "text or a number"))
	c.Charge(len(text) / 16)
	return strings.Clone(strings.ToValidUTF8(text, "?")) // a piece of a huge string must not keep all of it
}

func setLabel(c call) int {
	self, label := selfObject(c), ""
	if c.Has(2) {
		label = readCaption(c, c.Get(2), "the label")
	}
	if length := utf8.RuneCountInString(label); length > longestLabel {
		c.Fail("a label may have %d characters at most, and this one has %d. For longer text, use world:show(name, text)", longestLabel, length)
	}
	c.Charge(10)
	needPart[ownLooks](&self.object).value.Label = label
	return 0
}

func readLook(c call) string {
	name, ok := c.Get(2).(lua.LString)
	if !ok || name == "" || len(name) > longestLook {
		c.Wrong(c.Get(2), "the look", `the name of a picture, such as "frog", of up to 40 letters`)
	}
	c.Charge(20)
	return strings.Clone(string(name))
}

func setLook(c call) int {
	self, name := selfObject(c), ""
	if c.Has(2) {
		name = readLook(c)
		if find := *lookFinder.Of(c.Env); find != nil {
			c.Check(find(c.LState, name))
		}
	}
	needPart[ownLooks](&self.object).value.Look = name
	return 0
}

func remakeLook(c call) int {
	needPart[ownLooks](&objectOf(readActor(c, c.Get(1), "the first argument")).object).value.Look = readLook(c)
	return 0
}
