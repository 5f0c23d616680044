package grid

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
)

// KindSprite is the kind of the looks that scripts draw.
const KindSprite core.Kind = "sprite"

const (
	largestSprite = 64 // signs each way
	// longestDrawing leaves room for margins and wide characters.
	longestDrawing = 16 * largestSprite * largestSprite
)

func spriteModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{Name: "sprite", Params: "name: string, drawing: string, colors: table, settings?: { turns?: boolean }", Run: defineSprite,
			Doc: "Draws a look, for set_look or a class's look. Each sign is a pixel, up to 64 each way; colors gives each sign its colour, " +
				"and a dot is see-through. Draw it facing up: it turns with its actor, unless turns is false.",
			Example: "sprite(\"flag\", [[\n  rr.\n  rrr\n  k..\n]], { r = \"red\", k = \"black\" })\n\nRock():set_look(\"flag\")"},
	}}
}

func defineSprite(c call) int {
	name := c.Text(c.Get(1), "the name")
	if len(name) > longestLook {
		c.Wrong(c.Get(1), "the name", "of up to 40 letters")
	}
	drawing, ok := c.Get(2).(lua.LString)
	if !ok {
		c.Wrong(c.Get(2), "the drawing", "rows of signs between [[ and ]]")
	}
	if len(drawing) > longestDrawing {
		c.Fail("the drawing is too large: it may have %d rows of %[1]d signs at most", largestSprite)
	}
	colors, ok := c.Get(3).(*lua.LTable)
	if !ok {
		c.Wrong(c.Get(3), "colors", `a table such as { r = "red", k = "black" }`)
	}
	turns := c.FlagSetting(c.Settings(c.Get(4), "turns"), "turns", true)
	c.Charge(100 + 10*len(drawing))
	c.Define(KindSprite, name, packSprite(paintRows(c, signRows(string(drawing)), colors), turns))
	return 0
}

// signRows takes a drawing out of its margins. Where dots mark the gaps, spaces may set the signs apart.
func signRows(drawing string) (rows [][]rune) {
	var lines, tight []string
	margin := len(drawing)
	for line := range strings.Lines(strings.ReplaceAll(strings.TrimRight(drawing, " \t\r\n"), "\t", " ")) {
		if line = strings.TrimRight(line, " \r\n"); line != "" {
			margin = min(margin, len(line)-len(strings.TrimLeft(line, " ")))
		}
		if line != "" || len(lines) > 0 {
			lines, tight = append(lines, line), append(tight, strings.ReplaceAll(line, " ", ""))
		}
	}
	isRagged := slices.ContainsFunc(tight, func(line string) bool { return utf8.RuneCountInString(line) != utf8.RuneCountInString(tight[0]) })
	if strings.Contains(drawing, ".") && !isRagged {
		lines, margin = tight, 0
	}
	for _, line := range lines {
		rows = append(rows, []rune(line[min(margin, len(line)):]))
	}
	return rows
}

func paintRows(c call, rows [][]rune, colors *lua.LTable) *image.NRGBA {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	if width == 0 {
		c.Fail("the drawing is empty. Write rows of signs between [[ and ]]")
	}
	if max(width, len(rows)) > largestSprite {
		c.Fail("the drawing is %d by %d signs, and may be %d by %[3]d at most. For a larger picture, use a PNG file", width, len(rows), largestSprite)
	}
	pixels := image.NewNRGBA(image.Rect(0, 0, width, len(rows)))
	for y, row := range rows {
		for x, sign := range row {
			given := colors.RawGetString(string(sign))
			if given == lua.LNil && sign >= '0' && sign <= '9' {
				given = colors.RawGet(lua.LNumber(sign - '0'))
			}
			if given != lua.LNil {
				paint := readColor(c, given)
				pixels.SetNRGBA(x, y, color.NRGBA{paint.R, paint.G, paint.B, 255})
			} else if sign != '.' && sign != ' ' {
				c.Fail(`row %d of the drawing has the sign %q, which has no colour. Add [%[2]q] = "red" to the colours, or use a dot for see-through`, y+1, string(sign))
			}
		}
	}
	return pixels
}

// packSprite makes a Lua string of a sprite, since a definition that never changes needs no rewinding.
func packSprite(pixels *image.NRGBA, turns bool) lua.LValue {
	head := []byte{byte(pixels.Rect.Dx()), 0}
	if turns {
		head[1] = 1
	}
	return lua.LString(append(head, pixels.Pix...))
}

// UnpackSprite reads a definition of KindSprite.
func UnpackSprite(definition lua.LString) (pixels *image.NRGBA, turns bool) {
	width, rgba := int(definition[0]), []byte(definition[2:])
	return &image.NRGBA{Pix: rgba, Stride: 4 * width, Rect: image.Rect(0, 0, width, len(rgba)/(4*width))}, definition[1] == 1
}
