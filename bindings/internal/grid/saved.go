package grid

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/grid"
)

// The methods in this file let worlds, actors and classes be rewound. runtime's heap package has
// their contracts, as State and Namespace.

// savedWorld is a world with its actors. Each table of fields is saved on its own.
type savedWorld struct {
	board       *grid.Snapshot
	fields      *lua.LTable
	actorFields []*lua.LTable // in row order
}

func (o *worldObject) Save(last any, hold func(any)) (saved any, bytes int) {
	now := &savedWorld{fields: holdFields(Fields(o.core), hold), actorFields: make([]*lua.LTable, o.core.Count())}
	if o.random != nil {
		hold(o.random)
	}
	var held *grid.Class
	for i, actor := range o.core.Actors() {
		if actor.Script != nil {
			now.actorFields[i] = holdFields(Fields(actor), hold)
		}
		if actor.Class() != held {
			held = actor.Class()
			hold(classOf(actor))
		}
	}
	old, _ := last.(*savedWorld)
	if old != nil && old.fields == now.fields && old.board.IsPresent() && slices.Equal(old.actorFields, now.actorFields) {
		return old, old.board.Bytes()
	}
	now.board = o.core.Snapshot(nil)
	return now, now.board.Bytes() + 8*len(now.actorFields) + old.departedBytes()
}

// departedBytes is about the size of the actors that have left since, which only copies keep alive.
func (s *savedWorld) departedBytes() (bytes int) {
	const plain, scripted, withFields = 64, 300, 1100
	if s == nil {
		return 0
	}
	for _, actor := range s.board.Actors() {
		switch {
		case actor.World() != nil:
		case Fields(actor) != nil:
			bytes += withFields
		case actor.Script != nil:
			bytes += scripted
		default:
			bytes += plain
		}
	}
	return bytes
}

func (o *worldObject) Restore(saved any) {
	was := saved.(*savedWorld)
	was.board.Rewind()
	o.SetTable(was.fields)
	for i, actor := range o.core.Actors() {
		if actor.Script != nil {
			objectOf(actor).SetTable(was.actorFields[i])
		}
	}
}

func (o *worldObject) OnlyChance(old, fresh any) bool {
	was, is := old.(*savedWorld), fresh.(*savedWorld)
	return was.fields == is.fields && slices.Equal(was.actorFields, is.actorFields) && was.board.SameButChance(is.board)
}

// Bytes is about the size of the world and its actors, less their fields.
func (o *worldObject) Bytes() int { return o.core.Bytes() + 200*o.core.Count() }

func holdFields(fields *lua.LTable, hold func(any)) *lua.LTable {
	if fields != nil {
		hold(fields)
	}
	return fields
}

// savedOutsider is an actor that is in no world. Any other is saved by its world.
type savedOutsider struct {
	actor  grid.Outsider
	fields *lua.LTable
}

func (o *actorObject) Save(_ any, hold func(any)) (saved any, bytes int) {
	if world := o.core.World(); world != nil {
		hold(world.Script)
		return nil, 0
	}
	hold(classOf(o.core))
	return savedOutsider{o.core.AsOutsider(), holdFields(Fields(o.core), hold)}, 48
}

// Bytes is about the size of the actor, less its fields.
func (o *actorObject) Bytes() int { return 1000 }

func (o *actorObject) Restore(saved any) {
	if was, ok := saved.(savedOutsider); ok {
		was.actor.Restore()
		o.SetTable(was.fields)
	}
}

// parentMember stands for a class's parent among its members. No script would choose the name.
const parentMember = "(parent)"

func (k *class) Members() map[string]lua.LValue {
	if k.parent == nil {
		return k.own
	}
	members := maps.Clone(k.own)
	members[parentMember] = k.parent.self
	return members
}

func (k *class) SetMember(name string, value lua.LValue) {
	if name != parentMember {
		k.set(name, value)
	} else if data, ok := value.(*lua.LUserData); ok && !data.Value.(*class).descendsFrom(k) {
		k.redefine(definition{data.Value.(*class), k.own})
	}
}
