package picture

import (
	"image"
	"image/color"
	"iter"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/sprite"
)

func (l *boardLayout) paintTerrain(c canvas, b *scene.Board, shown image.Rectangle) {
	terrain, corner := b.Terrain, l.area(shown).Min
	c.box(l.area(shown), 0, darkness)
	if l.side < smallestLook {
		colors := make([]color.NRGBA, len(terrain.Tiles))
		for i, tile := range terrain.Tiles {
			colors[i] = distantColor(tile)
		}
		cells := image.NewNRGBA(shown)
		for at, i := range tiled(b, shown) {
			cells.SetNRGBA(at.X, at.Y, colors[terrain.Cells[i]])
		}
		c.mosaic(corner, l.side, cells)
	} else {
		floor, hasFloor := floorOf(terrain)
		for at, i := range tiled(b, shown) {
			tile := terrain.Tiles[terrain.Cells[i]]
			if hasFloor && !fillsCell(tile.Look) {
				paintLook(c, l.cell(at), floor, 0)
			}
			paintLook(c, l.cell(at), tile, 0)
		}
	}
	if len(terrain.Light) == len(terrain.Cells) {
		shadows := image.NewNRGBA(shown)
		for at, i := range tiled(b, shown) {
			shadow := darkness
			shadow.A = 255 - terrain.Light[i]
			shadows.SetNRGBA(at.X, at.Y, shadow)
		}
		c.mosaic(corner, l.side, shadows)
	}
}

// tiled yields each shown cell that has a tile to draw, with its index in the terrain.
// A cell with no light is left out, so that an SVG does not give away what the player has not seen.
func tiled(b *scene.Board, shown image.Rectangle) iter.Seq2[image.Point, int] {
	return func(yield func(image.Point, int) bool) {
		terrain := b.Terrain
		for i, tile := range terrain.Cells {
			at := image.Pt(b.Left+i%max(1, b.Cols), b.Top+i/max(1, b.Cols))
			unlit := i < len(terrain.Light) && terrain.Light[i] == 0
			if unlit || !at.In(shown) || int(tile) >= len(terrain.Tiles) || terrain.Tiles[tile].Sign == " " {
				continue
			}
			if !yield(at, i) {
				return
			}
		}
	}
}

func floorOf(terrain *scene.Terrain) (scene.Appearance, bool) {
	for _, tile := range terrain.Tiles {
		if tile.Look == "floor" {
			return tile, true
		}
	}
	return scene.Appearance{}, false
}

func fillsCell(look string) bool { return look == "wall" || look == "floor" || look == "water" }

// distantColor is a tile as a plain square: the average of ground, and the bare tint of a thing on it.
func distantColor(tile scene.Appearance) color.NRGBA {
	tint := parseColor(tile.Color)
	if !fillsCell(tile.Look) {
		return tint
	}
	drawn, _ := sprite.Find(tile.Look)
	dot := newRaster(image.Pt(1, 1))
	dot.box(dot.image.Rect, 0, darkness)
	dot.figure(dot.image.Rect, figure{name: tile.Look, Sprite: drawn, tint: color.RGBA(tint)})
	return color.NRGBA(dot.image.RGBAAt(0, 0))
}
