package sprite

// creatures are GridWorld's animals, seen from above. They stay within the circle that touches the
// square's sides, or nearly, so that they fit their cell whichever way they face.
func creatures() map[string]Sprite {
	return map[string]Sprite{
		"actor": turning(
			solid(dark, pair(disc(17, 56, 8))),
			solid(body, symmetric("M 50 8 C 42 14 19 32 19 58 C 19 77 33 88 50 88")),
			fill(light, oval(50, 70, 19, 13)),
			eyes(39, 44, 9, 2),
			line(ink, 3.5, draw("M 43 60 C 46 65 54 65 57 60")),
		),
		"bug": turning(
			line(slate, 5, pair(draw("M 28 44 L 18 40 14 32 M 24 60 L 9 60 M 28 74 L 19 79 17 86 M 44 20 C 42 13 39 10 35 8"))),
			fill(slate, pair(disc(34, 8, 4))),
			outlined(slate, ink, oval(50, 30, 17, 14)),
			eyes(42, 25, 5.5, 1),
			solid(body, oval(50, 62, 28, 29)),
			line(edge, 3, draw("M 50 34 L 50 90")),
			fill(edge, pair(join(disc(39, 51, 5), disc(32, 66, 5), disc(41, 78, 4)))),
			line(gleam, 3.5, draw("M 27 53 C 29 46 33 41 39 39")),
		),
		"critter": turning(
			solid(dark, pair(oval(33, 84, 9, 7)), pair(draw("M 25 36 C 18 26 20 16 25 10 C 29 17 35 21 42 23 Z"))),
			solid(body, around(12, disc(50, 23, 9)).Moved(func(at Point) Point { return Point{at.X, at.Y + 3} }), disc(50, 53, 30)),
			eyes(38, 42, 10, 3),
			fill(ink, symmetric("M 50 61 L 35 59 C 36 70 43 75 50 75")),
			fill(white, pair(draw("M 39 59.5 L 47 60.5 43 68 Z"))),
		),
		"crab": turning(
			limb(dark, 3, pair(draw("M 28 58 L 14 56 7 63 M 28 66 L 17 69 13 77 M 34 72 L 27 79 26 87"))),
			limb(dark, 4, pair(draw("M 30 52 C 22 48 20 42 21 36 M 42 46 L 41 36"))),
			solid(body, pair(draw("M 22 38 C 9 35 10 17 21 12 L 24 25 33 15 C 39 26 34 38 22 38 Z"))),
			solid(body, oval(50, 61, 27, 18)),
			fill(light, oval(50, 70, 17, 7)),
			outlined(white, edge, pair(disc(42, 39, 5.5))),
			fill(ink, pair(disc(42, 38, 3.5))),
			line(edge, 3, draw("M 43 55 C 46 60 54 60 57 55")),
		),
		"chameleon": turning(
			limb(dark, 5, pair(draw("M 42 44 L 27 47 21 37 M 42 61 L 28 62 24 71"))),
			limb(body, 7, draw("M 50 64 C 47 80 53 91 64 90 C 75 88 75 75 66 75 C 62 75 60 78 62 81")),
			solid(body, oval(50, 52, 14, 21), symmetric("M 50 6 C 42 7 35 18 35 27 C 35 34 44 36 50 38")),
			line(pale, 4, draw("M 41 46 L 50 43 59 46 M 40 55 L 50 52 60 55 M 43 64 L 50 61 57 64")),
			solid(light, pair(disc(36, 22, 7))),
			eyes(35, 21, 5.5, 1),
		),
		"frog": turning(
			limb(dark, 5, pair(draw("M 34 48 L 21 47 16 37 M 16 37 L 10 35 M 16 37 L 17 30 M 30 84 L 20 86 M 30 84 L 25 91"))),
			solid(dark, pair(draw("M 42 82 C 28 86 12 76 14 64 C 16 56 30 58 40 66 Z"))),
			solid(body, symmetric("M 50 13 C 34 13 25 25 27 40 C 24 60 34 84 50 84"), pair(disc(35, 22, 11))),
			eyes(35, 22, 8.5, 2),
			line(edge, 3.5, draw("M 38 38 C 44 45 56 45 62 38")),
			fill(light, disc(42, 58, 5), disc(58, 61, 6), disc(48, 73, 4)),
		),
		"ant": turning(
			limb(dark, 1.5, pair(draw("M 46 45 L 31 40 24 30 M 45 49 L 27 52 15 49 M 46 52 L 29 64 23 78 M 45 19 L 41 9 32 8"))),
			solid(body, oval(50, 75, 15, 18), oval(50, 47, 9, 11), oval(50, 26, 13, 12)),
			line(dark, 3.5, draw("M 38 75 C 45 79 55 79 62 75 M 41 84 C 46 87 54 87 59 84")),
			line(gleam, 3.5, draw("M 41 68 C 42 65 44 63 46 62")),
			eyes(44, 23, 5, 1),
		),
		"fox": turning(
			solid(body, draw("M 46 68 C 42 86 58 97 80 86 C 72 82 74 66 56 66 Z")),
			fill(cream, draw("M 61 91 C 67 91 73 89.5 80 86 C 76 84 74.5 79 71 74 L 68 81 63 81 Z")),
			solid(slate, pair(oval(33, 67, 4, 6))),
			solid(dark, oval(50, 58, 16, 18)),
			solid(body, pair(draw("M 25 36 C 21 44 21 52 23 58 C 31 56 38 52 43 46 Z")),
				symmetric("M 50 8 C 44 14 38 20 19 30 C 25 44 38 50 50 50")),
			fill(ink, pair(draw("M 27 44 L 26 54 35 49 Z"))),
			fill(cream, pair(draw("M 49 9 C 43 15 37 20.5 19.5 30 C 28 34 42 34 49 9 Z"))),
			fill(ink, disc(50, 9, 5), pair(disc(40, 32, 3.8))),
		),
		"rabbit": turning(
			solid(light, pair(oval(29, 73, 7, 11)), pair(oval(34, 42, 5, 6))),
			solid(body, oval(50, 63, 22, 22)),
			solid(white, disc(50, 87, 7)),
			solid(body, oval(50, 26, 17, 17), pair(draw("M 38 34 C 28 44 27 66 34 69 C 43 68 48 48 47 36 Z"))),
			fill(blush, oval(50, 12, 4.5, 3.5), pair(draw("M 41 42 C 35 48 33 60 35.5 63 C 40 60 43 50 41 42 Z"))),
			eyes(41, 23, 5, 1),
		),
	}
}
