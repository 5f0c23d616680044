package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/grid/board"
	"terrarium/stdlib/grid"
)

// A larger world is listed in part instead of drawn.
const longestSideDrawn, mostListed, mostPieces = 24, 12, 600

// frame is a world to show.
type frame struct {
	caption string
	world   trial.World
}

// illustrate gives a failure its boards, on which a sign means the same throughout, and the script
// that makes the trial's world.
func illustrate(failure *result.Outcome, t trial.Trial, frames ...frame) {
	failure.World = t.Script()
	signs, looks := map[string]string{}, map[string]string{}
	layers := layersIn(frames)
	for _, f := range frames {
		sketch := grid.Sketch{Rows: f.world.Rows, Cols: f.world.Cols}
		for i, actor := range f.world.Actors[:min(len(f.world.Actors), mostPieces)] {
			name := actor.Class
			if name == "Rock" && actor.Color == "#ff0000" {
				name = "red Rock"
			}
			if signs[name] == "" {
				signs[name], looks[name] = freeSign(name, signs), actor.Look
			}
			color, _ := grid.ParseColor(actor.Color)
			sketch.Figures = append(sketch.Figures, grid.Figure{
				ID: i, Location: actor.Place(), Name: name, Sign: signs[name], Look: looks[name], Color: color,
				Direction: actor.Direction, Faces: actor.Direction != 0 || actor.Class != "Rock" && actor.Class != "Flower",
			})
		}
		text := sketch.Draw(grid.Pen{Side: longestSideDrawn, Listed: mostListed})
		if len(sketch.Figures) > 0 {
			text = text[:max(0, strings.LastIndex(text, "\n"))] // the boards share one legend
		}
		picture := pictureOf(sketch)
		if len(layers) > 0 && !slices.ContainsFunc(frames, func(f frame) bool { return len(f.world.Actors) > 0 }) {
			text = ""
		}
		for _, layer := range layers {
			text, picture.Shadings = strings.TrimPrefix(text+"\n"+layer.text(f.world), "\n"), append(picture.Shadings, layer.shading(f.world))
		}
		failure.Boards = append(failure.Boards, result.Board{Caption: f.caption, Text: text, Picture: picture})
	}
	var legend []string
	for _, name := range slices.Sorted(maps.Keys(signs)) {
		legend = append(legend, signs[name]+" = "+name)
	}
	failure.Legend = shorten(strings.Join(legend, ", "), 200)
}

var builtinSigns = map[string]string{"Actor": "A", "Rock": "#", "red Rock": "X", "Flower": "*", "Bug": "B", "Critter": "C"}

func freeSign(name string, taken map[string]string) string {
	for _, letter := range builtinSigns[name] + name + strings.ToLower(name) {
		if sign := string(letter); !slices.Contains(slices.Collect(maps.Values(taken)), sign) {
			return sign
		}
	}
	return "?"
}

// pictureOf cuts a large world down to the corner of the part in use.
func pictureOf(sketch grid.Sketch) *scene.Board {
	if max(sketch.Rows, sketch.Cols) > longestSideDrawn {
		sketch.Rows, sketch.Cols = -1, -1
	}
	picture := board.Of(sketch, 0)
	picture.Rows, picture.Cols = min(picture.Rows, longestSideDrawn), min(picture.Cols, longestSideDrawn)
	return picture
}

// mark points out where the last two boards differ. Text shows no colours, so it names them.
func mark(failure *result.Outcome, want, got trial.World, f focus) {
	const mostColorsNamed = 4
	cells := differingCells(want, got, f)
	for _, number := range differingNumbers(want, got, f) {
		cells = append(cells, board.Difference[trial.Actor]{Cell: number.Cell})
	}
	for at, cell := range cells[:min(len(cells), mostPieces)] {
		for i, actor := range []trial.Actor{cell.A, cell.B} {
			shown := &failure.Boards[len(failure.Boards)-2+i]
			shown.Picture.Marks = append(shown.Picture.Marks, scene.Mark{Cell: scene.Cell(cell.Cell), Color: []string{"#3fae6b", "#f0644a"}[i]})
			if f.colors && actor.Color != "" && at < mostColorsNamed {
				shown.Text += fmt.Sprintf("\n%v is %s", cell.Cell, colorName(actor.Color))
			}
		}
	}
}
