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
	parts       *partList
	random      *lua.LFunction
	actorFields []*lua.LTable // in row order
	actorParts  []*partList   // likewise, or nil if no actor has any
}

// sameButBoard reports whether two copies differ at most in their boards.
func (s *savedWorld) sameButBoard(other *savedWorld) bool {
	return s.fields == other.fields && s.parts == other.parts && s.random == other.random &&
		slices.Equal(s.actorFields, other.actorFields) && slices.Equal(s.actorParts, other.actorParts)
}

func (o *worldObject) Save(last any, hold func(any)) (saved any, bytes int) {
	now := &savedWorld{fields: holdFields(Fields(o.core), hold), actorFields: make([]*lua.LTable, o.core.Count())}
	if now.parts, now.random = holdParts(o.parts, hold), o.random; o.random != nil {
		hold(o.random)
	}
	if o.class != nil {
		hold(o.class)
	}
	var held *grid.Class
	for i, actor := range o.core.Actors() {
		if actor.Script != nil {
			now.actorFields[i] = holdFields(Fields(actor), hold)
			if parts := holdParts(objectOf(actor).parts, hold); parts != nil {
				if now.actorParts == nil {
					now.actorParts = make([]*partList, o.core.Count())
				}
				now.actorParts[i] = parts
			}
		}
		if actor.Class() != held {
			held = actor.Class()
			hold(classOf(actor))
		}
	}
	old, _ := last.(*savedWorld)
	if old != nil && old.sameButBoard(now) && old.board.IsPresent() {
		return old, old.board.Bytes()
	}
	now.board = o.core.Snapshot(nil)
	return now, now.board.Bytes() + 8*(len(now.actorFields)+len(now.actorParts)) + old.departedBytes()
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
	o.parts, o.random = was.parts, was.random
	for i, actor := range o.core.Actors() {
		if actor.Script != nil {
			face := objectOf(actor)
			face.SetTable(was.actorFields[i])
			if face.parts = nil; was.actorParts != nil {
				face.parts = was.actorParts[i]
			}
		}
	}
}

func (o *worldObject) OnlyChance(old, fresh any) bool {
	was, is := old.(*savedWorld), fresh.(*savedWorld)
	return was.sameButBoard(is) && was.board.SameButChance(is.board)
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
	parts  *partList
}

func (o *actorObject) Save(_ any, hold func(any)) (saved any, bytes int) {
	if world := o.core.World(); world != nil {
		hold(world.Script)
		return nil, 0
	}
	hold(classOf(o.core))
	return savedOutsider{o.core.AsOutsider(), holdFields(Fields(o.core), hold), holdParts(o.parts, hold)}, 56
}

// Bytes is about the size of the actor, less its fields.
func (o *actorObject) Bytes() int { return 1000 }

func (o *actorObject) Restore(saved any) {
	if was, ok := saved.(savedOutsider); ok {
		was.actor.Restore()
		o.SetTable(was.fields)
		o.parts = was.parts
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
