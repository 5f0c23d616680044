package text

import (
	"strings"

	"terrarium/runtime/internal/view/scene"
)

// LineView follows scenes for a reader who can only be sent more lines, such as a pipe.
type LineView struct{ serial int }

// Next returns the lines of a scene's message that are new, each with its line break. The table
// comes with the message's first line.
func (v *LineView) Next(s scene.Scene) string {
	var fresh scene.Scene
	shown := v.serial
	for i, line := range s.Message {
		if line.Serial > shown {
			fresh.Message, v.serial = append(fresh.Message, line), max(v.serial, line.Serial)
			if i == 0 {
				fresh.Table = s.Table
			}
		}
	}
	if len(fresh.Message) == 0 {
		return ""
	}
	return strings.TrimRight(Scene(fresh, false), "\n") + "\n"
}
