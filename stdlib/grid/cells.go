package grid

// mostDenseCells is the largest grid kept as an array. A larger one stores only what is occupied.
const mostDenseCells = 1 << 14

// cells says who stands where.
type cells struct {
	cols   int
	dense  []*Actor
	sparse map[Location]*Actor
}

func newCells(rows, cols int) cells {
	if rows > 0 && rows*cols <= mostDenseCells {
		return cells{cols: cols, dense: make([]*Actor, rows*cols)}
	}
	return cells{sparse: map[Location]*Actor{}}
}

func (c *cells) get(at Location) *Actor {
	if c.dense != nil {
		return c.dense[at.Row*c.cols+at.Col]
	}
	return c.sparse[at]
}

func (c *cells) set(at Location, actor *Actor) {
	switch {
	case c.dense != nil:
		c.dense[at.Row*c.cols+at.Col] = actor
	case actor == nil:
		delete(c.sparse, at)
	default:
		c.sparse[at] = actor
	}
}
