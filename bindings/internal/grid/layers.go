package grid

import (
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/grid"
)

// mostLayers and longestLayerName bound what a scene has to show.
const mostLayers, longestLayerName = 32, 40

func layerOfWorldEntries() []core.Entry {
	return []core.Entry{
		{Name: "World:layer", Params: "name: string, settings?: { color?: string }", Returns: "Layer", Run: worldLayer,
			Doc:     "A number for each cell, at first 0, drawn under the actors in a colour. The same name gives the same layer.",
			Example: "local world = World()\nworld:layer(\"water\", { color = \"blue\" }):set(2, 3, 10)\nprint(world:layer(\"water\"):sum())"},
		{Name: "World.remake_cells", Params: "world: World, layer: string, row: integer, col: integer, numbers: number[]", Run: remakeCells,
			Doc:     "Sets a stretch of one row of a layer, as the files of :save do.",
			Example: "local world = World()\nWorld.remake_cells(world, \"water\", 2, 3, { 10, 0, 5 })\nprint(world:layer(\"water\"):get(2, 5))"},
	}
}

// layerColors are those of the layers that are given none, in turn.
var layerColors = []grid.Color{
	{R: 46, G: 160, B: 67}, {R: 31, G: 119, B: 220}, {R: 240, G: 140, B: 0}, {R: 150, G: 80, B: 200}, {R: 220, G: 50, B: 50}, {R: 0, G: 170, B: 170},
}

// layers is the part of a world that holds its layers, in the order that they were made.
type layers struct{ all []*grid.Layer }

// Layers lists a world's layers, in the order that they were made. The caller only reads them.
func Layers(world *grid.World) []*grid.Layer {
	if o, ok := world.Script.(*worldObject); ok {
		return o.layers()
	}
	return nil
}

func (o *worldObject) layers() []*grid.Layer {
	if held := findPart[layers](&o.object); held != nil {
		return held.all
	}
	return nil
}

// layer returns the layer of a name, and makes it if there is none.
func (o *worldObject) layer(c call, name string) *grid.Layer {
	all := o.layers()
	for _, layer := range all {
		if layer.Name() == name {
			return layer
		}
	}
	if len(all) == mostLayers {
		c.Fail("a world can have at most %d layers. Look for a loop that makes up names", mostLayers)
	}
	layer := o.core.NewLayer(name, layerColors[len(all)%len(layerColors)])
	c.Charge(100 + layer.FullPatches())
	needPart[layers](&o.object).all = append(all, layer)
	return layer
}

// emptyLayers gives each layer the world's present shape, and zeros.
func (o *worldObject) emptyLayers(c call) {
	all := o.layers()
	for i, old := range all {
		all[i] = o.core.NewLayer(old.Name(), old.Color())
		c.Charge(100 + all[i].FullPatches())
	}
}

func (o *worldObject) hasMarkedLayer() bool {
	return slices.ContainsFunc(o.layers(), func(layer *grid.Layer) bool { return layer.Patches() > 0 })
}

func readLayerName(c call, value lua.LValue) string {
	name := c.Text(value, "the layer's name")
	if name == "" || len(name) > 4*longestLayerName || utf8.RuneCountInString(name) > longestLayerName {
		c.Fail("a layer's name should have from 1 to %d letters", longestLayerName)
	}
	return name
}

func worldLayer(c call) int {
	world, name := selfWorldObject(c), readLayerName(c, c.Get(2))
	var color *grid.Color
	if c.Has(3) {
		if given := c.Settings(c.Get(3), "color").RawGetString("color"); given != lua.LNil {
			color = new(readColor(c, given))
		}
	}
	if layer := world.layer(c, name); color != nil {
		layer.SetColor(*color)
	}
	return c.Give(world.faceOfLayer(c, name).self)
}

// savedLayers has a snapshot of each layer.
type savedLayers struct{ all []*grid.LayerSnapshot }

// Save holds each patch as an object of its own, so that one that many copies share is counted once.
func (l *layers) Save(last any, hold func(any)) (saved any, bytes int) {
	now := new(savedLayers)
	for _, layer := range l.all {
		snapshot := layer.Snapshot()
		for _, p := range snapshot.Patches() {
			hold((*savedPatch)(p))
		}
		now.all, bytes = append(now.all, snapshot), bytes+100+8*len(snapshot.Patches())
	}
	if old, ok := last.(*savedLayers); ok && slices.Equal(old.all, now.all) {
		return old, bytes
	}
	return now, bytes
}

func (l *layers) Restore(saved any) {
	l.all = nil
	for _, snapshot := range saved.(*savedLayers).all {
		l.all = append(l.all, snapshot.Layer())
	}
}

const patchBytes = 9 * grid.PatchCells // with what the allocator adds

// savedPatch never changes, and is its own copy.
type savedPatch grid.Patch

func (*savedPatch) Save(any, func(any)) (saved any, bytes int) { return nil, patchBytes }
func (*savedPatch) Restore(any)                                {}
func (*savedPatch) Bytes() int                                 { return 0 }

// savedCalls writes each layer's rows in stretches, which leave out long runs of zeros.
func (l *layers) savedCalls(L *lua.LState) (calls []SavedCall) {
	const longestGap, longestStretch = 8, 200
	for _, layer := range l.all {
		name, settings := lua.LString(layer.Name()), L.CreateTable(0, 1)
		settings.RawSetString("color", lua.LString(layer.Color().String()))
		calls = append(calls, SavedCall{Function: "World.layer", Arguments: []lua.LValue{name, settings}})
		var start grid.Location
		var numbers *lua.LTable
		for at, value := range layer.All() {
			if offset := at.Col - start.Col; numbers == nil || at.Row != start.Row || offset > numbers.Len()+longestGap || offset >= longestStretch {
				start, numbers = at, L.CreateTable(1, 0)
				calls = append(calls, SavedCall{Function: "World.remake_cells", Arguments: []lua.LValue{name, integer(at.Row), integer(at.Col), numbers}})
			}
			for numbers.Len() < at.Col-start.Col {
				numbers.Append(integer(0))
			}
			numbers.Append(lua.LNumber(value))
		}
	}
	return calls
}

func remakeCells(c call) int {
	world := WorldOf(c.Get(1))
	if world == nil {
		c.Wrong(c.Get(1), "the first argument", "a World")
	}
	layer := worldObjectOf(world).layer(c, readLayerName(c, c.Get(2)))
	at, numbers := readPlace(c, 3), c.Table(c.Get(afterPlace(c, 3)), "the numbers")
	for i := range numbers.Len() {
		cell := grid.Location{Row: at.Row, Col: at.Col + i}
		c.Check(world.Check(cell))
		setCell(c, layer, cell, readCellValue(c, numbers.RawGetInt(i+1), "each of the numbers"))
	}
	return 0
}
