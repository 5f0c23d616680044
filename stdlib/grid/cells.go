package grid

const (
	blockBits = 2
	blockSide = 1 << blockBits
	// cellsPerBlockAtMost is when a grid becomes one array: that is faster than blocks, and by
	// then at most eight times their memory.
	cellsPerBlockAtMost = 8 * blockSide * blockSide
)

type block [blockSide * blockSide]*Actor

// cells says who stands where. It starts with only the blocks of cells that are in use, so a huge,
// nearly empty grid takes little memory.
type cells struct {
	rows, cols int
	dense      []*Actor
	blocks     map[Location]*block
	// An actor looks at and moves to cells nearby, so the last block is usually the next one too.
	last   *block
	lastAt Location
}

func newCells(rows, cols int) cells {
	return cells{rows: rows, cols: cols, blocks: map[Location]*block{}}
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
	if c.rows != unbounded && c.rows*c.cols <= len(c.blocks)*cellsPerBlockAtMost {
		c.makeDense()
	}
}

func (c *cells) makeDense() {
	c.dense = make([]*Actor, c.rows*c.cols)
	clear(c.dense) // a fresh page that is read before it is written costs two faults
	for _, inUse := range c.blocks {
		for _, actor := range inUse {
			if actor != nil {
				c.set(actor.location, actor)
			}
		}
	}
	c.blocks, c.last = nil, nil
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
