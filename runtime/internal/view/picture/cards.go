package picture

import (
	"image"
	"image/color"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/sprite"
)

const (
	cardWidth, cardHeight = 110, 154
	cardGap               = 18
	cardsInRow            = 6
)

var (
	felt     = rgb(0x2f7d57)
	cardBack = rgb(0x34558f)
	redSuit  = rgb(0xcf2436)
)

var suitOutlines = map[string]string{
	"hearts":   "M 50 26 C 42 2 6 6 6 36 C 6 58 34 72 50 94 C 66 72 94 58 94 36 C 94 6 58 2 50 26",
	"diamonds": "M 50 3 C 60 20 73 36 87 50 C 73 64 60 80 50 97 C 40 80 27 64 13 50 C 27 36 40 20 50 3",
	"spades": "M 50 3 C 66 24 93 38 93 59 C 93 80 66 84 54 68 C 55 80 58 88 66 95 L 34 95 " +
		"C 42 88 45 80 46 68 C 34 84 7 80 7 59 C 7 38 34 24 50 3",
	"clubs": "M 50 5 C 70 5 78 27 63 42 C 80 32 95 43 95 59 C 95 80 66 86 54 66 C 55 80 58 88 66 95 L 34 95 " +
		"C 42 88 45 80 46 66 C 34 86 5 80 5 59 C 5 43 20 32 37 42 C 22 27 30 5 50 5",
}

// tableSize is the size of the felt that holds some cards.
func tableSize(cards int) image.Point {
	columns, rows := min(cards, cardsInRow), (cards+cardsInRow-1)/cardsInRow
	return image.Pt(cardGap+columns*(cardWidth+cardGap), cardGap+rows*(cardHeight+cardGap))
}

func paintCards(c canvas, cards []scene.Card) {
	c.box(image.Rectangle{Max: tableSize(len(cards))}, 14, felt)
	for i, card := range cards {
		corner := image.Pt(cardGap+i%cardsInRow*(cardWidth+cardGap), cardGap+i/cardsInRow*(cardHeight+cardGap))
		c.shifted(corner, func(c canvas) { paintCard(c, card) })
	}
}

func paintCard(c canvas, card scene.Card) {
	face := image.Rect(0, 0, cardWidth, cardHeight)
	c.box(face.Add(image.Pt(0, 3)), 10, color.NRGBA{A: 60})
	c.box(face, 10, paper)
	if card.Rank == "" {
		c.box(face.Inset(7), 6, cardBack)
		return
	}
	ink := titleInk
	if card.Suit == "hearts" || card.Suit == "diamonds" {
		ink = redSuit
	}
	const room = cardWidth - 20
	rank := textStyle{typeface{38, true}, start, ink}
	for rank.size > 12 && rank.fit(card.Rank, room) != card.Rank {
		rank.size -= 2
	}
	c.text(image.Pt(10, 42), rank.fit(card.Rank, room), rank)
	if outline, ok := suitOutlines[card.Suit]; ok {
		suit := sprite.Sprite{Layers: []sprite.Layer{{Path: sprite.ParsePath(outline), Paint: sprite.Paint{Tint: 1, Alpha: 1}}}}
		c.figure(square(image.Pt(cardWidth/2-32, 66), 64), figure{name: card.Suit, Sprite: suit, tint: color.RGBA(ink)})
	}
}
