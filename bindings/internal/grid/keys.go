package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

// MostWaitingKeys is how many keys one step can be given.
const MostWaitingKeys = 1000

// NamedKeys are the keys that are not called by their character.
var NamedKeys = []string{"up", "down", "left", "right", "space", "enter", "backspace"}

func keyEntries() []core.Entry {
	return []core.Entry{
		{Name: "World:press", Params: "key: string", Run: press,
			Doc: `Presses a key, as a player does in a view: "up", "down", "left", "right", "space", "enter", "backspace", or one ` +
				`character such as "a". At the start of the next step it goes to the world's on_key(key) method, and then to each actor's.`,
			Example: "local Hero = Rock:extend(\"Hero\")\n\nfunction Hero:on_key(key)\n  print(key)\nend\n\n" +
				"local world = World()\nworld:add(Hero())\nworld:press(\"left\")\nworld:step()"},
		{Name: "World:on_key", Params: "key: string",
			Doc: "Write this method in a class of worlds, or of actors, to make a game. It is called with each key that was pressed, " +
				`such as "left", "space" or "a", at the start of the next step: first the world's, and then each actor's.`,
			Example: "local Game = World:extend(\"Game\")\n\nfunction Game:on_key(key)\n  if key == \"q\" then\n    self:finish(\"Bye\")\n  end\nend"},
	}
}

// waitingKeys is the keys for the next step, each followed by a space.
type waitingKeys struct{ plain[string] }

func (w *waitingKeys) savedCalls(*lua.LState) (calls []SavedCall) {
	for key := range strings.FieldsSeq(w.value) {
		if at, isClick := ClickedPlace(key); isClick {
			calls = append(calls, SavedCall{Function: "World.click", Arguments: []lua.LValue{integer(at.Row), integer(at.Col)}})
		} else {
			calls = append(calls, SavedCall{Function: "World.press", Arguments: []lua.LValue{lua.LString(key)}})
		}
	}
	return calls
}

// KeyTaker may record a key in the bindings' place, and then returns true. It calls Press when the key is due.
type KeyTaker = func(L *lua.LState, world *grid.World, key string) bool

var keyTaker = core.NewState[KeyTaker]()

// OfferKeysTo sets what each world:press is offered to first.
func (s Scripts) OfferKeysTo(take KeyTaker) { *keyTaker.Of(s.env) = take }

// KeyName returns a key as on_key gets it, or "" if the text is no key. Caps Lock makes no difference.
func KeyName(text string) string {
	character, size := utf8.DecodeRuneInString(text)
	switch {
	case text == " ":
		return "space"
	case size == len(text) && character != utf8.RuneError && unicode.IsPrint(character):
		return strings.ToLower(text)
	case slices.Contains(NamedKeys, text):
		return text
	}
	return ""
}

func press(c call) int {
	world, given := selfWorld(c), c.Get(2)
	text, _ := given.(lua.LString)
	if digit, ok := given.(lua.LNumber); ok {
		text = lua.LString(digit.String())
	}
	key := KeyName(string(text))
	if key == "" {
		c.Wrong(given, "the key", `one character such as "a", or one of "`+strings.Join(NamedKeys, `", "`)+`"`)
	}
	c.Charge(20)
	offerKey(c, world, key)
	return 0
}

func offerKey(c call, world *grid.World, key string) {
	if take := *keyTaker.Of(c.Env); !Finished(world) && (take == nil || !take(c.LState, world, key)) {
		Scripts{c.Env}.Press(c.LState, world, key)
	}
}

// Press adds a key from KeyName or ClickKey to those that wait for a world's next step. It calls no hook.
func (s Scripts) Press(L *lua.LState, world *grid.World, key string) {
	waiting := needPart[waitingKeys](&worldObjectOf(world).object)
	s.CheckRoomForKey(L, strings.Count(waiting.value, " "))
	s.env.Host.Charge(L, int64(len(waiting.value)/16))
	waiting.value += key + " "
}

// CheckRoomForKey raises an error if no key can join that many.
func (s Scripts) CheckRoomForKey(L *lua.LState, waiting int) {
	if waiting >= MostWaitingKeys {
		s.env.NewCall(L, "World:press").Fail("%d keys or clicks are already waiting for the next step. Call world:step() to let them in", waiting)
	}
}

func (o *worldObject) hasKeys() bool {
	waiting := findPart[waitingKeys](&o.object)
	return waiting != nil && waiting.value != ""
}

// deliverKeys gives each key to the world, and then to the actors in row order.
func deliverKeys(c call, world *worldObject) {
	if !world.hasKeys() {
		return
	}
	waiting := needPart[waitingKeys](&world.object)
	keys := waiting.value
	waiting.value = "" // a key that on_key presses is for the next step
	for key := range strings.FieldsSeq(keys) {
		if at, isClick := ClickedPlace(key); isClick {
			deliverClick(c, world, at)
			continue
		}
		c.Charge(10 + 2*world.core.Count())
		for _, l := range Listeners(world.core, "on_key") {
			if l.Actor == nil || l.Actor.World() == world.core { // an earlier on_key may have removed it
				l.tell(c, `the key "`+key+`"`, lua.LString(key))
			}
		}
	}
}

// answering completes "while ..." in an error.
type answering struct {
	actor *grid.Actor
	what  string
}

func (a answering) String() string {
	who := "world"
	if a.actor != nil {
		who = a.actor.String()
	}
	return "the " + who + " was answering " + a.what
}

// Listener is a world or an actor that has an on_key or an on_click.
type Listener struct {
	Actor  *grid.Actor // nil for the world
	Method *lua.LFunction
	self   lua.LValue
}

func (l Listener) tell(c call, what string, argument lua.LValue) {
	c.Push(l.Method)
	c.Push(l.self)
	c.Push(argument)
	c.Charge(10)
	c.Env.Host.Call(c.LState, answering{l.Actor, what}, 2, 0)
}

// Listeners lists who has the method of that name, in the order in which they are told. It runs no Lua.
func Listeners(world *grid.World, name string) (listeners []Listener) {
	if method := worldObjectOf(world).method(name); method != nil {
		listeners = append(listeners, Listener{nil, method, WorldValue(world)})
	}
	for _, actor := range world.Actors() {
		if method, ok := FieldOf(actor, name).(*lua.LFunction); ok {
			listeners = append(listeners, Listener{actor, method, ActorValue(actor)})
		}
	}
	return listeners
}
