package terminal

import (
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// drawLabel writes a piece's label under its sign. On a plate, or in a block of one line, it takes
// the sign's place. A label that is cut short says so, and the line under the board has it whole.
func (v *view) drawLabel(block rect, f face) {
	style := v.faceStyle(f)
	text := words.Shorten(label(f.label, style).text, block.width, "…")
	line := rect{block.x, block.y + block.height - 1, block.width, 1}
	if f.plate {
		line.y = block.y + (block.height-1)/2
	}
	v.fill(line, style)
	v.put(line.narrowed(words.Width(text)), row{label(text, style)})
}

// labelled names a piece with its label.
func labelled(piece scene.Piece) string {
	if piece.Label == "" {
		return piece.Name
	}
	return piece.Name + " “" + piece.Label + "”"
}
