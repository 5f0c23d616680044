package rewind

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

// Moment is a world at the start of one step.
type Moment struct {
	world     *grid.World
	board     *grid.Snapshot
	generator random.Source
	tables    []tableCopy
	// outsiders are the actors in no world that a field refers to.
	outsiders []*grid.Actor
	// leftBehind is the size of the actors and tables that the next moment no longer has, and that
	// only the history therefore keeps alive.
	leftBehind int
	count      int
	// HasCoroutine reports that a field holds a coroutine, which no moment can put back.
	HasCoroutine bool
}

// Step returns the number of steps that the world had finished.
func (m *Moment) Step() int { return m.board.Steps() }

// Count returns the number of actors in the world.
func (m *Moment) Count() int { return m.count }

// Sketch returns the world's looks at the moment.
func (m *Moment) Sketch() grid.Sketch { return m.board.Sketch() }

// capturer copies every table that can be reached from the fields of the world and its actors.
type capturer struct {
	*History
	moment  *Moment
	copies  map[*lua.LTable]tableCopy
	met     map[*grid.Actor]bool
	waiting []*lua.LTable
}

// capture returns nil for a world that alone is larger than the budget.
func (h *History) capture() (moment *Moment, work int) {
	const largest = Budget / 2
	board := bytesPerEntry * h.world.Count()
	if board > largest {
		return nil, 0
	}
	moment = &Moment{world: h.world, generator: *h.generator, count: h.world.Count()}
	c := capturer{History: h, moment: moment, copies: make(map[*lua.LTable]tableCopy, len(h.latest)), met: map[*grid.Actor]bool{}}
	c.meetTable(bindings.Fields(h.world))
	for _, actor := range h.world.Actors() {
		c.meetTable(bindings.Fields(actor))
	}
	size := board
	for next := 0; next < len(c.waiting) && size <= largest; next++ {
		table := c.waiting[next]
		copied := copyTable(table, h.latest[table], (largest-size)/bytesPerEntry+1)
		c.copies[table], moment.tables = copied, append(moment.tables, copied)
		size += bytesPerCopy + bytesPerEntry*copied.length
		for _, e := range copied.entries() {
			c.meet(e.key)
			c.meet(e.value)
		}
	}
	if work = 50 + 2*moment.count + (size-board)/4; size > largest {
		return nil, work
	}
	h.latest, moment.board = c.copies, h.world.Snapshot(moment.outsiders)
	return moment, work
}

func (c *capturer) meet(value lua.LValue) {
	switch value := value.(type) {
	case *lua.LTable:
		c.meetTable(value)
	case *lua.LState:
		c.moment.HasCoroutine = true
	case *lua.LUserData:
		if actor := bindings.ActorOf(value); actor != nil && actor.World() == nil && !c.met[actor] {
			c.met[actor], c.moment.outsiders = true, append(c.moment.outsiders, actor)
			c.meetTable(bindings.Fields(actor))
		}
	}
}

func (c *capturer) meetTable(table *lua.LTable) {
	if _, met := c.copies[table]; table != nil && table != c.globals && !met {
		c.copies[table], c.waiting = tableCopy{}, append(c.waiting, table)
	}
}

// sizeLeftBehind adds up what the moment has and the present, whose tables are given, has not.
func (m *Moment) sizeLeftBehind(present map[*lua.LTable]tableCopy) (bytes int) {
	const bytesPerActor, bytesPerScriptedActor = 64, 200
	for _, actor := range m.board.Actors() {
		switch {
		case actor.World() != nil:
		case bindings.Fields(actor) != nil:
			bytes += bytesPerScriptedActor + bytesPerTable // for its metatable
		case actor.Script != nil:
			bytes += bytesPerScriptedActor
		default:
			bytes += bytesPerActor
		}
	}
	for _, copied := range m.tables {
		if _, alive := present[copied.table]; !alive {
			bytes += copied.originalBytes()
		}
	}
	return bytes
}

func (m *Moment) restore() {
	m.board.Restore()
	// An actor that had no fields then has no copy to put back.
	empty(bindings.Fields(m.world))
	for _, actors := range [][]*grid.Actor{m.world.Actors(), m.outsiders} {
		for _, actor := range actors {
			empty(bindings.Fields(actor))
		}
	}
	for _, copied := range m.tables {
		copied.restore()
	}
}
