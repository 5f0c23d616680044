package heap

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/lua/vm"
)

// record is one object as it was. Images share it for as long as the object stays the same.
type record struct {
	object, saved any
	// bytes is the size of the copy, and of whatever only the copy keeps alive.
	bytes, holders int
	// stepped is set if a step had changed the object by then.
	stepped bool
}

// Image is some objects as they were at one moment.
type Image []*record

// Camera takes images of all that can be reached from its roots, and counts the memory of those
// that are kept.
type Camera struct {
	subject any
	others  []any
	latest  map[any]*sighting
	taken   int
	bytes   int
}

// sighting is an object's latest record, and the number of the last image that has it.
type sighting struct {
	*record
	in int
}

// NewCamera makes a camera. Its subject is the root whose changes are told from the others'.
func NewCamera(subject any, others ...any) *Camera {
	return &Camera{subject: objectOf(subject), others: others, latest: map[any]*sighting{}}
}

// Shot is a new image, and how it differs from the last one taken or restored.
type Shot struct {
	Image
	// New holds the objects that were not there before.
	New     Image
	Changes []Change
	// Opaque holds userdata that offer no way to be saved, one of each metatable.
	Opaque []*lua.LUserData
	// Work is the time that it took, in instructions.
	Work int64
}

// Change is an object that differs between two images.
type Change struct {
	Object any
	// InSubject is set if the subject leads to the object without passing a Namespace or a root.
	InSubject  bool
	old, fresh any
}

// Assignments lists the slots that changed. It returns false for an object that has no slots.
func (c Change) Assignments() ([]Assignment, bool) {
	switch c.fresh.(type) {
	case *vm.TableCopy, *upvalueCopy:
		return differences(c.Object, c.old, c.fresh), true
	}
	return nil, false
}

// Undo puts the object back as it was.
func (c Change) Undo() { restore(c.Object, c.old) }

// OnlyChance reports whether the object has done nothing but give random numbers. A State can say so
// with a method OnlyChance(old, fresh any) bool.
func (c Change) OnlyChance() bool {
	state, ok := c.Object.(interface{ OnlyChance(old, fresh any) bool })
	return ok && state.OnlyChance(c.old, c.fresh)
}

// workPerObject is mostly the cache misses of finding it.
const workPerObject = 25

// Take makes an image. It gives up, and returns false, once that would need more than most bytes.
// bySteps says whether the changes since the last are the work of steps.
func (c *Camera) Take(most int, bySteps bool) (shot Shot, ok bool) {
	c.taken++
	var waiting, outside []*sighting
	meet := func(object any, queue *[]*sighting) {
		seen := c.latest[object]
		if seen == nil {
			seen = &sighting{record: &record{object: object}}
			c.latest[object] = seen
		}
		if seen.in != c.taken {
			seen.in, *queue = c.taken, append(*queue, seen)
		}
	}
	hold := func(value any) {
		object := objectOf(value)
		if _, isNamespace := object.(Namespace); isNamespace {
			meet(object, &outside)
		} else if object != nil {
			meet(object, &waiting)
		} else if data, ok := value.(*lua.LUserData); ok && !isAsMade(data) && !slices.ContainsFunc(shot.Opaque, func(d *lua.LUserData) bool { return d.Metatable == data.Metatable }) {
			shot.Opaque = append(shot.Opaque, data)
		}
	}
	for _, root := range c.others {
		meet(root, &outside)
	}
	meet(c.subject, &waiting)
	shot.Image = make(Image, 0, len(c.latest))
	for inSubject, size := true, 0; len(waiting)+len(outside) > 0; {
		if len(waiting) == 0 {
			inSubject, waiting, outside = false, outside, nil
		}
		seen := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if size+leastBytes(seen.object) > most {
			clear(c.latest)
			return Shot{Work: int64(most / 2)}, false
		}
		bytes := c.update(seen, hold, &shot, inSubject, bySteps)
		size, shot.Work = size+bytes, shot.Work+workPerObject+int64(bytes/vm.BytesPerInstruction)
	}
	c.forgetUnseen(len(shot.Image))
	return shot, true
}

// leastBytes keeps a huge table from being copied only to be found too large.
func leastBytes(object any) int {
	if table, ok := object.(*lua.LTable); ok {
		list, keys := vm.TableSize(table)
		return valueBytes * (list + keys)
	}
	return 0
}

func (c *Camera) update(seen *sighting, hold func(any), shot *Shot, inSubject, bySteps bool) (bytes int) {
	old := seen.record
	saved, bytes := save(old.object, old.saved, hold)
	bytes += recordBytes
	switch {
	case old.bytes == 0:
		old.saved, old.bytes, shot.New = saved, bytes, append(shot.New, old)
	case saved != old.saved:
		c.grow(old, textLeft(old.saved, saved))
		seen.record = &record{object: old.object, saved: saved, bytes: bytes, stepped: bySteps || old.stepped}
		shot.Changes = append(shot.Changes, Change{old.object, inSubject, old.saved, saved})
	}
	shot.Image = append(shot.Image, seen.record)
	return bytes
}

// forgetUnseen charges the objects that scripts have dropped to the records that keep them alive.
func (c *Camera) forgetUnseen(seen int) {
	if seen == len(c.latest) {
		return
	}
	counted := map[any]bool{}
	for _, last := range c.latest {
		if last.in != c.taken {
			c.grow(last.record, textLeft(last.saved, nil)+c.droppedBytes(last.record, counted))
		}
	}
	maps.DeleteFunc(c.latest, func(_ any, last *sighting) bool { return last.in != c.taken })
}

// droppedBytes is the size of a dropped object as it ended, with all that it gained after its last
// copy and that no image has seen.
func (c *Camera) droppedBytes(last *record, counted map[any]bool) (total int) {
	var waiting []any
	hold := func(value any) {
		if object := objectOf(value); object != nil && c.latest[object] == nil && !counted[object] {
			counted[object], waiting = true, append(waiting, object)
		}
	}
	for object, before := last.object, last.saved; ; object, before, waiting = waiting[0], nil, waiting[1:] {
		final, bytes := save(object, before, hold)
		if total += ownBytes(object, bytes) + textLeft(final, before); len(waiting) == 0 {
			return total
		}
	}
}

func (c *Camera) grow(r *record, bytes int) {
	if r.bytes += bytes; r.holders > 0 {
		c.bytes += bytes
	}
}

// Restore puts back the objects of an image.
func (c *Camera) Restore(image Image) {
	for _, threads := range []bool{false, true} {
		for _, r := range image {
			if _, isThread := r.object.(*lua.LState); isThread == threads {
				restore(r.object, r.saved)
				if seen := c.latest[r.object]; seen != nil {
					seen.record = r
				} else {
					c.latest[r.object] = &sighting{record: r}
				}
			}
		}
	}
}

// Keep counts an image's memory, until it is released as often as it was kept.
func (c *Camera) Keep(image Image) { c.count(image, +1) }

// Release undoes Keep.
func (c *Camera) Release(image Image) { c.count(image, -1) }

func (c *Camera) count(image Image, change int) {
	c.bytes += change * 8 * cap(image)
	for _, r := range image {
		if r.holders == 0 || r.holders+change == 0 {
			c.bytes += change * r.bytes
		}
		r.holders += change
	}
}

// Bytes returns about how much memory only the kept images hold.
func (c *Camera) Bytes() int {
	const sightingBytes = 64
	return c.bytes + sightingBytes*len(c.latest)
}

// Stepped reports whether a step has changed an object, as of the last image.
func (c *Camera) Stepped(object any) bool { return c.latest[object] != nil && c.latest[object].stepped }

// AnyStepped is Stepped for any object of an image.
func (c *Camera) AnyStepped(image Image) bool {
	return slices.ContainsFunc(image, func(r *record) bool { return c.Stepped(r.object) })
}

// HasFunction reports whether a value is one of the image's functions.
func (image Image) HasFunction(value lua.LValue) bool {
	return value.Type() == lua.LTFunction && slices.ContainsFunc(image, func(r *record) bool { return r.object == value })
}
