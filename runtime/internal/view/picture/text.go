package picture

import (
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// anchor says which part of a line lies at its place, in SVG's words.
type anchor string

const (
	start  anchor = "start"
	middle anchor = "middle"
	end    anchor = "end"
)

type typeface struct {
	size int
	bold bool
}

type textStyle struct {
	typeface
	anchor anchor
	color  color.NRGBA
}

// faces are made on first use, so that starting the program costs nothing.
var faces struct {
	sync.Mutex // a font.Face serves one goroutine at a time
	made       map[typeface]font.Face
}

func (t typeface) use(work func(font.Face)) {
	faces.Lock()
	defer faces.Unlock()
	if faces.made == nil {
		faces.made = map[typeface]font.Face{}
	}
	if faces.made[t] == nil {
		data := goregular.TTF
		if t.bold {
			data = gobold.TTF
		}
		faces.made[t] = must(opentype.NewFace(must(opentype.Parse(data)),
			&opentype.FaceOptions{Size: float64(t.size), DPI: 72, Hinting: font.HintingFull}))
	}
	work(faces.made[t])
}

// must is for reading the embedded fonts, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// width measures a line. A character that the font lacks counts as a full square, as Chinese is in SVG.
func (t typeface) width(words string) (pixels int) {
	t.use(func(face font.Face) {
		for _, r := range words {
			if advance, ok := face.GlyphAdvance(r); ok {
				pixels += advance.Ceil()
			} else {
				pixels += t.size
			}
		}
	})
	return pixels
}

// fit makes any text one line, and cuts it short if it is wider than room.
func (t typeface) fit(words string, room int) string {
	var line []rune
	used, kept, forDots := 0, 0, t.width("…")
	for _, r := range words {
		if !unicode.IsGraphic(r) {
			r = ' '
		}
		if used += max(1, t.width(string(r))); used > room {
			return string(line[:kept]) + "…"
		}
		if line = append(line, r); used+forDots <= room {
			kept = len(line)
		}
	}
	return string(line)
}

// flow sets short facts side by side, on as few lines as hold them.
func (t typeface) flow(facts []string, room int) []string {
	const between = "  ·  "
	var lines []string
	for _, fact := range facts {
		fact = strings.TrimSpace(t.fit(fact, room))
		last := len(lines) - 1
		switch {
		case fact == "":
		case last >= 0 && t.width(lines[last]+between+fact) <= room:
			lines[last] += between + fact
		default:
			lines = append(lines, fact)
		}
	}
	return lines
}
