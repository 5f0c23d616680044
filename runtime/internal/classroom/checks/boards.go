package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/view/scene"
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
	for _, f := range frames {
		sketch := grid.Sketch{Rows: f.world.Rows, Cols: f.world.Cols}
		for _, actor := range f.world.Actors[:min(len(f.world.Actors), mostPieces)] {
			name := actor.Class
			if name == "Rock" && actor.Color == "#ff0000" {
				name = "red Rock"
			}
			if signs[name] == "" {
				signs[name], looks[name] = freeSign(name, signs), actor.Look
			}
			color, _ := grid.ParseColor(actor.Color)
			sketch.Figures = append(sketch.Figures, grid.Figure{
				Location: actor.Place(), Name: name, Sign: signs[name], Look: looks[name], Color: color,
				Direction: actor.Direction, Faces: actor.Direction != 0 || actor.Class != "Rock" && actor.Class != "Flower",
			})
		}
		text := sketch.Draw(grid.Pen{Side: longestSideDrawn, Listed: mostListed})
		if len(sketch.Figures) > 0 {
			text = text[:max(0, strings.LastIndex(text, "\n"))] // the boards share one legend
		}
		failure.Boards = append(failure.Boards, result.Board{Caption: f.caption, Text: text, Picture: pictureOf(sketch)})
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

func pictureOf(sketch grid.Sketch) *scene.Board {
	board := &scene.Board{Rows: sketch.Rows, Cols: sketch.Cols}
	if sketch.Rows < 0 || max(sketch.Rows, sketch.Cols) > longestSideDrawn {
		first, last := sketch.Used()
		board = &scene.Board{Top: first.Row, Left: first.Col, Unbounded: true,
			Rows: min(last.Row-first.Row+1, longestSideDrawn), Cols: min(last.Col-first.Col+1, longestSideDrawn)}
	}
	for i, f := range sketch.Figures {
		board.Pieces = append(board.Pieces, scene.Piece{
			ID: i, Cell: scene.Cell{Row: f.Row, Col: f.Col}, Direction: f.Direction, Faces: f.Faces,
			Appearance: scene.Appearance{Name: f.Name, Look: f.Look, Sign: f.Sign, Color: f.Color.String()},
		})
	}
	return board
}

// mark points out where the last two boards differ. Text shows no colours, so it names them.
func mark(failure *result.Outcome, want, got trial.World, colors bool) {
	const mostColorsNamed = 4
	cells := differingCells(want, got, colors)
	cells = cells[:min(len(cells), mostPieces)]
	for i, world := range []trial.World{want, got} {
		board := &failure.Boards[len(failure.Boards)-2+i]
		for at, cell := range cells {
			board.Picture.Marks = append(board.Picture.Marks, scene.Mark{Cell: scene.Cell{Row: cell.Row, Col: cell.Col}, Color: []string{"#3fae6b", "#f0644a"}[i]})
			if color := occupant(world, cell).Color; colors && color != "" && at < mostColorsNamed {
				board.Text += fmt.Sprintf("\n%v is %s", cell, colorName(color))
			}
		}
	}
}
