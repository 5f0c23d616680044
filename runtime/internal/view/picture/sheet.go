package picture

import (
	"fmt"
	"image"

	"terrarium/runtime/internal/view/scene"
)

const maxSheetPixels = 40_000_000

// SaveSheet writes a contact sheet: small pictures of the scenes in rows, each with its caption.
func SaveSheet(path string, scenes []scene.Scene) error {
	if _, err := Animated(path); err != nil {
		return err
	}
	if len(scenes) == 0 {
		return errNothing
	}
	var tile image.Point
	pictures := make([]drawing, len(scenes))
	for i, s := range scenes {
		layout, err := layOut(scenes[i:i+1], thumbnail)
		if err != nil {
			return err
		}
		pictures[i] = layout.drawing(s)
		tile = image.Pt(max(tile.X, layout.size.X), max(tile.Y, layout.size.Y))
	}
	if most := maxSheetPixels / (tile.X * tile.Y); len(scenes) > most {
		return fmt.Errorf("a sheet holds at most %d pictures of this size, and this has %d", most, len(scenes))
	}
	columns, rows := 1, len(scenes)
	for columns < len(scenes) && columns*tile.X < rows*tile.Y {
		columns++
		rows = (len(scenes) + columns - 1) / columns
	}
	size := image.Pt(max(columns*tile.X, fullSize.least.X), max(rows*tile.Y, fullSize.least.Y))
	return write(path, []drawing{{title: "Contact sheet", size: size, paint: func(c canvas) {
		c.box(image.Rectangle{Max: size}, 0, paper)
		for i, picture := range pictures {
			c.shifted(image.Pt(i%columns*tile.X, i/columns*tile.Y), picture.paint)
		}
	}}}, nil)
}
