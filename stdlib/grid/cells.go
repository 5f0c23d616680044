package grid

const (
	// mostDenseCells is the largest grid kept as an array. A larger one stores only the blocks of
	// cells that are in use.
	mostDenseCells = 1 << 14
	blockBits      = 2
	blockSide      = 1 << blockBits
)

type block [blockSide * blockSide]*Actor

// cells says who stands where.
type cells struct {
	cols   int
	dense  []*Actor
	blocks map[Location]*block
	// An actor looks at and moves to cells nearby, so the last block is usually the next one too.
	last   *block
	lastAt Location
}

func newCells(rows, cols int) cells {
	if rows > 0 && rows*cols <= mostDenseCells {
		return cells{cols: cols, dense: make([]*Actor, rows*cols)}
	}
	return cells{blocks: map[Location]*block{}}
}

func (c *cells) get(at Location) *Actor {
	if c.dense != nil {
		return c.dense[at.Row*c.cols+at.Col]
	}
	if c.turnTo(at); c.last == nil {
		return nil
	}
	return c.last[placeInBlock(at)]
}

func (c *cells) set(at Location, actor *Actor) {
	if c.dense != nil {
		c.dense[at.Row*c.cols+at.Col] = actor
		return
	}
	if c.turnTo(at); c.last == nil {
		c.last = new(block)
		c.blocks[c.lastAt] = c.last
	}
	c.last[placeInBlock(at)] = actor
}

// turnTo makes a cell's block the last. It frees the block that it leaves if that is empty.
func (c *cells) turnTo(at Location) {
	wanted := Location{at.Row >> blockBits, at.Col >> blockBits}
	if wanted == c.lastAt {
		return
	}
	if c.last != nil && *c.last == (block{}) {
		delete(c.blocks, c.lastAt)
	}
	c.last, c.lastAt = c.blocks[wanted], wanted
}

func placeInBlock(at Location) int { return at.Row&(blockSide-1)*blockSide + at.Col&(blockSide-1) }
