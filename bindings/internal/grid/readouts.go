package grid

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/readout"
	"terrarium/stdlib/grid"
)

// The most characters in the name of a fact or a chart, and in a fact.
const longestReadoutName, longestFact = 60, 200

func readoutEntries() []core.Entry {
	const counted = "local world = World()\nfor _ = 1, 3 do\n  world:add(Rock())\n  world:step()\n  world:plot(\"rocks\", #world:actors())\nend\n"
	return []core.Entry{
		{Name: "World:show", Params: "name: string, value: any", Run: showFact,
			Doc:     "Shows a fact beside the board, until you show another value under that name. The value nil takes it away.",
			Example: "world = World()\nworld:show(\"Score\", 10)"},
		{Name: "World:plot", Params: "name: string, value: number, settings?: { chart?: string, color?: string }", Run: plotPoint,
			Doc: `Adds a point for the present step to the line of that name. Each line has a chart of its own, unless you give several the same one: { chart = "People" }. ` +
				":export data.csv writes all the points for a spreadsheet.",
			Example: counted},
		{Name: "World:series", Params: "name: string", Returns: "number[]", Run: listSeries,
			Doc: "A list of the numbers that were plotted under a name, oldest first. It is empty before the first.", Example: counted + "print(world:series(\"rocks\")[3])"},
		{Name: "World.resume_chart", Params: "world: World, name: string, values: number[], steps: integer|integer[], settings?: { chart?: string, color?: string }", Run: resumeChart,
			Doc:     "Gives a chart all its points at once, as the files of :save do. steps has the step of each value, or of the first if they follow one another.",
			Example: "local world = World()\nWorld.resume_chart(world, \"rocks\", { 1, 2, 3 }, 1)\nprint(#world:series(\"rocks\"))"},
	}
}

func keepToString(env *core.Env, L *lua.LState) { state.Of(env).tostring = L.GetGlobal("tostring") }

// readouts is the part of a world that holds its facts and charts.
type readouts struct{ readout.Set }

func (r *readouts) Save(last any, _ func(any)) (saved any, bytes int) {
	bytes = 100 + 64*len(r.Facts) + 1200*len(r.Series)
	if old, ok := last.(*readout.Set); ok && r.Same(*old) {
		return old, bytes
	}
	return new(r.Copy()), bytes
}

func (r *readouts) Restore(saved any) { r.Set = saved.(*readout.Set).Copy() }

// Readouts returns a copy of a world's facts and series.
func Readouts(world *grid.World) readout.Set {
	if r := findPart[readouts](&worldObjectOf(world).object); r != nil {
		return r.Copy()
	}
	return readout.Set{}
}

func readReadoutName(c call, example string) string {
	return readShortName(c, c.Get(2), "the first argument", example)
}

func readShortName(c call, value lua.LValue, param, example string) string {
	name, isText := value.(lua.LString)
	switch {
	case !isText:
		c.Wrong(value, param, "a name in quotes, as in "+example)
	case len(name) > 4*longestReadoutName || utf8.RuneCountInString(string(name)) > longestReadoutName || strings.TrimSpace(string(name)) == "":
		c.Fail("the name should have from 1 to %d letters", longestReadoutName)
	}
	c.Charge(20)
	return string(name)
}

func showFact(c call) int {
	const example = `world:show("Score", 10)`
	world := selfWorldObject(c)
	if c.GetTop() == 1 {
		c.Fail("this shows a fact beside the board, as in %s. To draw the world, use print(world)", example)
	}
	name := readReadoutName(c, example)
	if c.GetTop() == 2 {
		c.Fail("give a name and then a value, as in %s", example)
	}
	if c.Has(3) {
		text := factText(c, c.Get(3))
		c.Check(needPart[readouts](&world.object).Show(strings.Clone(name), text))
	} else if r := findPart[readouts](&world.object); r != nil {
		r.Hide(name)
	}
	return 0
}

func factText(c call, value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		if x := float64(v); !math.IsNaN(x) && !math.IsInf(x, 0) {
			return readout.Number(x)
		}
	case *lua.LTable, *lua.LFunction, *lua.LState:
		if c.GetMetaField(value, "__tostring") == lua.LNil {
			c.Wrong(value, "the value", "a number, text, or true or false")
		}
	}
	c.Push(state.Of(c.Env).tostring)
	c.Push(value)
	c.Call(1, 1)
	text := c.Get(-1).String()
	if len(text) > 4*longestFact || utf8.RuneCountInString(text) > longestFact {
		c.Fail("a fact can have at most %d characters. Use print for a longer text", longestFact)
	}
	return strings.Clone(text) // or it could keep a huge string alive
}

func readFinite(c call, value lua.LValue, param string) float64 {
	x := c.Number(value, param)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		c.Fail("%s should be an ordinary number, but it is infinite or not a number at all. Look for a division by 0, such as the mean of an empty list", param)
	}
	return x
}

func plotPoint(c call) int {
	_, firstIsTable := c.Get(2).(*lua.LTable)
	_, valueIsTable := c.Get(3).(*lua.LTable)
	_, hasSettings := c.Get(4).(*lua.LTable)
	world := selfWorldObject(c)
	if firstIsTable || valueIsTable || c.Has(4) && !hasSettings || c.Has(5) {
		c.Fail(`a point is one number, and the chart puts it at the present step. For a second line, plot under another name. ` +
			`Lines that name one chart share it, as in world:plot("sick", 10, { chart = "People", color = "red" })`)
	}
	name := readReadoutName(c, `world:plot("alive", 10)`)
	point := readout.Point{Step: world.core.Steps(), Value: readFinite(c, c.Get(3), "the value")}
	if world.core.Interrupted() { // the step is under way, and the point shows how it ends
		point.Step++
	}
	var style readout.Style
	if hasSettings {
		style = readStyle(c, c.Get(4))
	}
	all := needPart[readouts](&world.object)
	if c.Check(all.Plot(name, point)); hasSettings {
		all.Find(name).Style = style
	}
	return 0
}

func readStyle(c call, value lua.LValue) (style readout.Style) {
	given := c.Settings(value, "chart", "color")
	if chart := given.RawGetString("chart"); chart != lua.LNil {
		style.Chart = strings.Clone(readShortName(c, chart, "chart", `{ chart = "People" }`))
	}
	if color := given.RawGetString("color"); color != lua.LNil {
		style.Color = readColor(c, color).String()
	}
	return style
}

func listSeries(c call) int {
	world, name := selfWorldObject(c), readReadoutName(c, `world:series("alive")`)
	series := Readouts(world.core).Find(name)
	if series == nil {
		return c.Give(c.NewTable())
	}
	c.Charge(40 + 3*series.Len())
	c.Reserve(24 * int64(series.Len()))
	list := c.CreateTable(series.Len(), 0)
	for i := range series.Len() {
		list.RawSetInt(i+1, lua.LNumber(series.At(i).Value))
	}
	return c.Give(list)
}

func resumeChart(c call) int {
	world, name := selfWorldObject(c), readReadoutName(c, `World.resume_chart(world, "alive", { 5, 6 }, 1)`)
	values := c.Table(c.Get(3), "values")
	steps, listed := c.Get(4).(*lua.LTable)
	c.Charge(10 * values.Len())
	var made readout.Set
	for i := range values.Len() {
		point := readout.Point{Value: readFinite(c, values.RawGetInt(i+1), "each value")}
		if listed {
			point.Step = c.Whole(steps.RawGetInt(i+1), "each step")
		} else {
			point.Step = c.Whole(c.Get(4), "steps") + i
		}
		c.Check(made.Plot(name, point))
	}
	for _, series := range made.Series {
		if c.Has(5) {
			series.Style = readStyle(c, c.Get(5))
		}
		c.Check(needPart[readouts](&world.object).Put(series))
	}
	return 0
}

// mostSavedPoints, shared among a world's charts, leaves room in a saved file for the rest of the world.
const mostSavedPoints = 12_000

func (r *readouts) savedCalls(L *lua.LState) (calls []SavedCall) {
	for _, fact := range r.Facts {
		calls = append(calls, SavedCall{Function: "World.show", Arguments: []lua.LValue{lua.LString(fact.Name), lua.LString(fact.Text)}})
	}
	for _, series := range r.Series {
		from := max(0, series.Len()-mostSavedPoints/len(r.Series))
		if from > 0 {
			calls = append(calls, SavedCall{LeftOut: fmt.Sprintf("the first %d points of the chart %q (:export data.csv writes them all)", from, series.Name)})
		}
		values, listed := L.NewTable(), L.NewTable()
		var steps lua.LValue = integer(series.At(from).Step)
		for i := from; i < series.Len(); i++ {
			values.Append(lua.LNumber(series.At(i).Value))
			if listed.Append(integer(series.At(i).Step)); series.At(i).Step != series.At(from).Step+i-from {
				steps = listed
			}
		}
		arguments := []lua.LValue{lua.LString(series.Name), values, steps}
		if series.Style != (readout.Style{}) {
			arguments = append(arguments, styleTable(L, series.Style))
		}
		calls = append(calls, SavedCall{Function: "World.resume_chart", Arguments: arguments})
	}
	return calls
}

func styleTable(L *lua.LState, style readout.Style) *lua.LTable {
	settings := L.NewTable()
	if style.Chart != "" {
		settings.RawSetString("chart", lua.LString(style.Chart))
	}
	if style.Color != "" {
		settings.RawSetString("color", lua.LString(style.Color))
	}
	return settings
}
