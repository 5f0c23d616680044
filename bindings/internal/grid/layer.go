package grid

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/fields"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/grid"
)

func layerModule() core.Module {
	const (
		place = "place: Location|integer, col?: integer"
		water = "local water = World():layer(\"water\")\nwater:set(2, 3, 8)\n"
	)
	return core.Module{Open: openLayer, Entries: []core.Entry{
		{Name: "Layer", Type: "class",
			Doc: "A number for each cell of a world, such as scent, heat or grass. world:layer(name) gives one. " +
				"print(layer) draws its numbers. In a huge or unbounded world it holds only the parts that are in use.",
			Example: water + "print(water:get(2, 3))"},
		{Name: "Layer:get", Params: place, Returns: "number", Run: layerGet,
			Doc: "The number of a cell. A cell off the grid is an error.", Example: water + "print(water:get(Location(2, 3)))"},
		{Name: "Layer:set", Params: "place: Location, n: number", EditorParams: "place: Location|integer, n: number, ...: number", Run: layerSet,
			Doc: "Gives a cell a number. The place is a Location, or a row and a column.", Example: water + "water:set(Location(0, 0), 1.5)"},
		{Name: "Layer:add", Params: "place: Location, n: number", EditorParams: "place: Location|integer, n: number, ...: number", Run: layerAdd,
			Doc: "Adds to the number of a cell.", Example: water + "water:add(2, 3, -1)\nprint(water:get(2, 3))"},
		{Name: "Layer:fill", Params: "n: number", Run: layerFill,
			Doc: "Gives every cell the same number.", Example: water + "water:fill(2)\nprint(water:sum())"},
		{Name: "Layer:scale", Params: "factor: number", Run: layerScale,
			Doc: "Multiplies every cell by a factor. With 0.9, a tenth fades away.", Example: water + "water:scale(0.5)\nprint(water:sum())"},
		{Name: "Layer:sum", Returns: "number", Run: layerSum,
			Doc: "All the cells added up.", Example: water + "print(water:sum())"},
		{Name: "Layer:sum_near", Params: "place: Location, radius?: integer", Returns: "number", Run: layerSumNear,
			EditorParams: "place: Location|integer, radius?: integer, ...: integer",
			Doc:          "The cells within radius rows and columns of a place added up, less the place itself. The radius is 1 if you leave it out.",
			Example:      water + "print(water:sum_near(Location(2, 4)), water:sum_near(Location(2, 3)))"},
		{Name: "Layer:update", Params: "rule: fun(value: number, place: Location): number", Run: layerUpdate,
			Doc: "Asks a function for each cell's next number, and then changes all the cells at once. " +
				"So the function sees the old numbers everywhere, and no direction has a head start.",
			Example: water + "water:update(function(value, place)\n  return value + water:sum_near(place)\nend)\nprint(water:sum())"},
		{Name: "Layer:diffuse", Params: "share: number", Run: layerDiffuse,
			Doc:     "Spreads the numbers out: each cell gives an eighth of that share, from 0 to 1, to each neighbour that it has. Nothing is lost at an edge.",
			Example: water + "water:diffuse(0.5)\nprint(water:get(2, 3), water:get(2, 4))"},
	}}
}

// layerFace is a layer as scripts hold it. It finds the layer by name at each use, so it stays good
// when the world is rewound or starts over.
type layerFace struct {
	fields.Object // never given a field: it is the machine's quick way to the methods
	self          *lua.LUserData
	world         *worldObject
	name          string
}

func (f *layerFace) Save(_ any, hold func(any)) (saved any, bytes int) {
	hold(f.world)
	return nil, 0
}

func (f *layerFace) Restore(any) {}

var layerShape = core.NewState[shape]()

func openLayer(env *core.Env, L *lua.LState) {
	meta := env.Metatable(L, "Layer")
	meta.RawSetString("__tostring", env.Function(L, "Layer", drawLayer))
	meta.RawSetString("__newindex", env.Function(L, "Layer", func(c call) int {
		c.Fail("a layer has no fields. To change a cell, call layer:set(place, n)")
		return 0
	}))
	*layerShape.Of(env) = shape{fields.NewMethods(env.Methods(L, "Layer")), meta}
}

func (o *worldObject) faceOfLayer(c call, name string) *layerFace {
	face := o.layerFaces[name]
	if face == nil {
		shape := layerShape.Of(c.Env)
		face = &layerFace{world: o, name: name}
		face.self, face.Methods = &lua.LUserData{Value: face, Metatable: shape.meta}, shape.methods
		if o.layerFaces == nil {
			o.layerFaces = map[string]*layerFace{}
		}
		o.layerFaces[name] = face
	}
	return face
}

// LayerOf returns the world and the name of the layer that a Lua value is; a nil world for any other.
func LayerOf(value lua.LValue) (world *grid.World, name string) {
	if face, ok := luaarg.Unwrap[*layerFace](value); ok {
		return face.world.core, face.name
	}
	return nil, ""
}

func selfLayer(c call) (*layerFace, *grid.Layer) {
	face := core.Self[*layerFace](c, "layer")
	return face, face.world.layer(c, face.name)
}

// layerToChange refuses a change that an update would silently overwrite.
func layerToChange(c call) (*layerFace, *grid.Layer) {
	face, layer := selfLayer(c)
	if _, updating := layer.Updating(); updating {
		c.Fail("the layer %q is in the middle of an update, which would overwrite this. In the update's function, return the cell's next number", face.name)
	}
	return face, layer
}

func (f *layerFace) readCell(c call) grid.Location {
	at := readLayerPlace(c)
	c.Check(f.world.core.Check(at))
	return at
}

// readLayerPlace knows the slip of writing an update's function(place).
func readLayerPlace(c call) grid.Location {
	if first, isNumber := c.Get(2).(lua.LNumber); isNumber && c.GetTop() == 2 && c.Method() != "set" && c.Method() != "add" {
		c.Fail("the place should be a Location, or two numbers: row, col, not the one number %s. In an update, write function(value, place)", luaarg.Describe(first))
	}
	return readPlace(c, 2)
}

func isCellValue(number lua.LNumber) bool { return math.Abs(float64(number)) <= grid.LargestValue }

func readCellValue(c call, value lua.LValue, param string) float64 {
	number, ok := value.(lua.LNumber)
	switch {
	case value.Type() == lua.LTBool:
		c.Wrong(value, param, "a number, such as 1 for true and 0 for false")
	case !ok:
		c.Wrong(value, param, "a number")
	case !isCellValue(number):
		c.Wrong(value, param, "a number from -1e300 to 1e300")
	}
	return float64(number)
}

// number spares an allocation for the whole numbers that most layers hold.
func number(value float64) lua.LValue {
	if 0 <= value && value < float64(len(smallIntegers)) && value == float64(int(value)) {
		return smallIntegers[int(value)]
	}
	return lua.LNumber(value)
}

// chargePatches bills a pass over some patches, and over the layer's list of them.
func chargePatches(c call, layer *grid.Layer, patches, costOfEach int) {
	c.Charge(20 + layer.FullPatches()/8 + patches*costOfEach)
}

// Prices of a patch, in instructions.
const readCost, writeCost, diffuseCost = 100, 200, 500

func payToWrite(c call, layer *grid.Layer, patches, costOfEach int) {
	chargePatches(c, layer, patches, costOfEach)
	c.Reserve(int64(patches) * patchBytes)
}

func setCell(c call, layer *grid.Layer, at grid.Location, value float64) {
	patches := layer.Patches()
	layer.Set(at, value)
	if c.Charge(4); layer.Patches() > patches {
		c.Charge(writeCost)
		c.Reserve(patchBytes)
	}
}

func layerGet(c call) int {
	face, layer := selfLayer(c)
	return c.Give(number(layer.At(face.readCell(c))))
}

func layerSet(c call) int {
	face, layer := layerToChange(c)
	at, last := face.readCell(c), afterPlace(c, 2)
	refuseMore(c, last, "a place and one number")
	setCell(c, layer, at, readCellValue(c, c.Get(last), "the cell's number"))
	return 0
}

func layerAdd(c call) int {
	face, layer := layerToChange(c)
	at, last := face.readCell(c), afterPlace(c, 2)
	refuseMore(c, last, "a place and one number")
	sum := layer.At(at) + readCellValue(c, c.Get(last), "the amount")
	setCell(c, layer, at, readCellValue(c, number(sum), "the sum"))
	return 0
}

// payToFill refuses a world with too many cells to give each a number.
func payToFill(c call, face *layerFace, layer *grid.Layer) {
	if layer.FullPatches() == 0 {
		size := "is unbounded"
		if rows, cols := face.world.core.Size(); rows > 0 {
			size = fmt.Sprintf("is %d by %d", rows, cols)
		}
		c.Fail("this visits every cell, and the world %s; the most is about %d by %[2]d. Make it smaller, or change single cells with set and add", size, grid.WidestFullLayer)
	}
	payToWrite(c, layer, layer.FullPatches(), writeCost)
}

func layerFill(c call) int {
	face, layer := layerToChange(c)
	value := readCellValue(c, c.Get(2), "the number")
	refuseMore(c, 2, "one number for all the cells; for one cell there is set")
	if value == 0 {
		chargePatches(c, layer, 0, 0)
		layer.Clear()
		return 0
	}
	payToFill(c, face, layer)
	layer.Update(func(grid.Location, float64) float64 { return value })
	return 0
}

func layerScale(c call) int {
	face, layer := layerToChange(c)
	factor := readCellValue(c, c.Get(2), "the factor")
	refuseMore(c, 2, "one factor for all the cells")
	payToWrite(c, layer, layer.Patches(), writeCost)
	if math.Abs(factor) > 1 {
		if low, high := layer.Range(); !isCellValue(lua.LNumber(max(high, -low) * factor)) {
			c.Fail("the numbers of the layer %q would pass 1e300, the largest that it can hold", face.name)
		}
	}
	layer.Scale(factor)
	return 0
}

func layerSum(c call) int {
	_, layer := selfLayer(c)
	refuseMore(c, 1, "no argument; for the cells around a place there is sum_near")
	chargePatches(c, layer, layer.Patches(), readCost)
	return c.Give(number(layer.Sum()))
}

func layerSumNear(c call) int {
	_, layer := selfLayer(c)
	sum, looked := layer.SumNear(readLayerPlace(c), readRadius(c, c.Get(afterPlace(c, 2))))
	c.Charge(looked / 2)
	return c.Give(number(sum))
}

func layerUpdate(c call) int {
	face, layer := layerToChange(c)
	rule := c.Callback(c.Get(2), "the argument")
	payToFill(c, face, layer)
	layer.Update(func(at grid.Location, value float64) float64 {
		c.Charge(core.CallCost)
		c.Push(rule)
		c.Push(number(value))
		c.Push(location(at))
		c.Call(2, 1)
		next, ok := c.Get(-1).(lua.LNumber)
		if !ok || !isCellValue(next) {
			refuseNext(c, at, c.Get(-1))
		}
		c.Pop(1)
		return float64(next)
	})
	return 0
}

func refuseNext(c call, at grid.Location, next lua.LValue) {
	if next == lua.LNil {
		c.Fail("the function returned nothing for %v. It must return a number for every cell: to leave one as it is, end with  return value", at)
	}
	readCellValue(c, next, "what the function returns for "+at.String())
}

func layerDiffuse(c call) int {
	_, layer := layerToChange(c)
	share := c.Number(c.Get(2), "the share")
	if !(share >= 0 && share <= 1) {
		c.Wrong(c.Get(2), "the share", "from 0 to 1")
	}
	layer.Diffuse(share, func(patches int) { payToWrite(c, layer, patches, diffuseCost) })
	return 0
}
