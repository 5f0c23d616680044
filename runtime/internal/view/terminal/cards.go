package terminal

import (
	"cmp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"terrarium/runtime/internal/view/scene"
)

// cardCenters is what a large card has between its corners: five rows of five, with o for the suit.
var cardCenters = map[string]string{
	"A":  "     |     |  o  |     |     ",
	"2":  "  o  |     |     |     |  o  ",
	"3":  "  o  |     |  o  |     |  o  ",
	"4":  "o   o|     |     |     |o   o",
	"5":  "o   o|     |  o  |     |o   o",
	"6":  "o   o|     |o   o|     |o   o",
	"7":  "o   o|  o  |o   o|     |o   o",
	"8":  "o   o|  o  |o   o|  o  |o   o",
	"9":  "o   o|o   o|  o  |o   o|o   o",
	"10": "o   o|o o o|     |o o o|o   o",
	"J":  "┌───┐|│o  │|│ J │|│  o│|└───┘",
	"Q":  "┌───┐|│o  │|│ Q │|│  o│|└───┘",
	"K":  "┌───┐|│o  │|│ K │|│  o│|└───┘",
}

// cardRows draws the hand with the largest cards that fit.
func (v *view) cardRows(width, height int) []row {
	if len(v.scene.Cards) == 0 {
		return nil
	}
	for _, large := range []bool{true, false} {
		var rows []row
		for i, card := range v.scene.Cards {
			for y, text := range cardLines(card, large) {
				if i == 0 {
					rows = append(rows, nil)
				} else {
					rows[y] = append(rows[y], blank(2, v.theme.text))
				}
				rows[y] = append(rows[y], v.cardSpan(card, text))
			}
		}
		if len(rows) <= height && widest(rows) <= width {
			return rows
		}
	}
	var names []row
	for _, card := range v.scene.Cards {
		name := "░░"
		if card.Rank != "" {
			name = card.Rank + card.SuitSign()
		}
		names = append(names, row{v.cardSpan(card, "["+name+"]")})
	}
	return flow(names, blank(1, v.theme.text), width)
}

func (v *view) cardSpan(card scene.Card, text string) span {
	style := v.theme.blackCard
	switch {
	case card.Rank == "":
		style = v.theme.cardBack
	case card.Suit == "hearts", card.Suit == "diamonds":
		style = v.theme.redCard
	}
	part := label(text, style)
	part.control = v.insertingControl(card.Token)
	return part
}

func cardLines(card scene.Card, large bool) []string {
	rank, suit := label(card.Rank, tcell.StyleDefault).text, cmp.Or(card.SuitSign(), " ")
	rankWidth := uniseg.StringWidth(rank)
	inner, middle := max(5, rankWidth), []string{"  o  "}
	if large {
		inner, middle = max(9, rankWidth), strings.Split(cmp.Or(cardCenters[rank], cardCenters["A"]), "|")
	}
	spaces := func(count int) string { return strings.Repeat(" ", count) }
	face := []string{rank + spaces(inner-rankWidth)}
	for _, line := range middle {
		face = append(face, spaces((inner-5)/2)+strings.ReplaceAll(line, "o", suit)+spaces((inner-4)/2))
	}
	face = append(face, spaces(inner-rankWidth)+rank)

	lines := []string{"╭" + strings.Repeat("─", inner) + "╮"}
	for _, line := range face {
		if rank == "" {
			line = strings.Repeat("░", inner)
		}
		lines = append(lines, "│"+line+"│")
	}
	return append(lines, "╰"+strings.Repeat("─", inner)+"╯")
}
