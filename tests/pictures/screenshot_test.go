package pictures

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

const charWidth, lineHeight, padding, titleBar = 9, 19, 18, 30

// screenshot draws a terminal window as SVG, after all that a program wrote to it.
func screenshot(output string, cols, rows int) string {
	screen := vt.NewEmulator(cols, rows)
	go io.Copy(io.Discard, screen) // its answers to the program's questions
	defer screen.InputPipe().(io.Closer).Close()
	screen.WriteString(output)
	cursor := screen.CursorPosition()

	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">`+"\n"+
		`<title>A session at the Terrarium prompt</title><rect width="100%%" height="100%%" rx="10" fill="#1b2120"/>`+"\n",
		cols*charWidth+2*padding, titleBar+(cursor.Y+1)*lineHeight+padding)
	for i, light := range []string{"#f2685f", "#f5bf4f", "#5fc454"} {
		fmt.Fprintf(&svg, `<circle cx="%d" cy="16" r="5" fill="%s"/>`, padding+5+18*i, light)
	}
	for y := range cursor.Y + 1 {
		// Every character is given its place, so that columns line up in whatever font the reader has.
		for x := 0; x < cols; {
			ink, places, text := hex(screen.CellAt(x, y).Style.Fg), "", ""
			for ; x < cols && hex(screen.CellAt(x, y).Style.Fg) == ink; x++ {
				if char := strings.TrimSpace(screen.CellAt(x, y).Content); char != "" {
					places, text = places+fmt.Sprint(" ", padding+x*charWidth), text+char
				}
			}
			if text != "" {
				fmt.Fprintf(&svg, "\n"+`<text x="%s" y="%d" fill="%s">%s</text>`, places[1:], titleBar+y*lineHeight+15, ink, html.EscapeString(text))
			}
		}
	}
	fmt.Fprintf(&svg, "\n"+`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/></svg>`+"\n",
		padding+cursor.X*charWidth, titleBar+cursor.Y*lineHeight, charWidth, lineHeight, hex(nil))
	return svg.String()
}

// hex is a colour as a dark terminal theme shows it.
func hex(ink color.Color) string {
	theme := []string{"#7c8784", "#f2777a", "#8fd17c", "#f0c674", "#7aa6f7", "#d594e0", "#6fcfd1", "#dfe5e1"}
	switch ink := ink.(type) {
	case nil:
		return theme[7]
	case ansi.BasicColor:
		return theme[ink%8]
	}
	r, g, b, _ := ink.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
