package sprite

// creatures are GridWorld's animals. Those that turn stay within the circle that touches the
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
			solid(dark, pair(oval(33, 82, 9, 7)), pair(draw("M 25 33 C 19 25 21 15 27 9 C 30 15 35 18 42 20 Z"))),
			solid(body, around(12, disc(50, 23, 9)), disc(50, 50, 30)),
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
		"robot": turning(
			outlined(slate, ink, pair(draw("M 18 40 L 28 40 28 82 18 82 Z"))),
			line(steel, 2.5, pair(draw("M 19 48 L 27 48 M 19 57 L 27 57 M 19 66 L 27 66 M 19 75 L 27 75"))),
			line(slate, 5, draw("M 50 22 L 50 12")),
			outlined(gold, bronze, disc(50, 10, 4)),
			solid(body, symmetric("M 50 46 L 30 46 30 84 50 84")),
			solid(light, symmetric("M 50 21 L 34 21 C 29 21 28 23 28 27 L 28 47 50 47")),
			eyes(40, 33, 7.5, 2.5),
			fill(gold, symmetric("M 50 54 L 38 68 45 68 45 78 50 78")),
		),
		// These two are faces, as their ears tell them apart at any size.
		"fox": upright(
			solid(body, pair(draw("M 17 48 C 11 34 12 20 16 10 C 28 13 38 21 44 31 Z")),
				symmetric("M 50 26 C 28 26 16 38 14 52 L 6 62 C 20 70 36 78 43 87 C 45 90 47 91 50 91")),
			fill(edge, pair(draw("M 22 35 C 19 29 19 24 21 18 C 26 20 31 24 34 28 Z"))),
			fill(cream, symmetric("M 50 80 L 45 76 C 42 60 26 53 12 54.5 L 6 62 C 20 70 36 78 43 87 C 45 90 47 91 50 91")),
			fill(ink, pair(oval(35, 53, 4.5, 5.5)), oval(50, 80, 7, 5.5)),
			fill(white, disc(33.5, 51, 1.6), disc(63.5, 51, 1.6)),
		),
		"rabbit": upright(
			solid(body, pair(draw("M 34 52 C 22 38 20 10 31 6 C 43 6 48 32 46 50 Z")), oval(50, 68, 29, 24)),
			fill(blush, pair(draw("M 37 43 C 30 33 28 18 32 14 C 38 16 41 32 40 43 Z")), pair(oval(29, 75, 5, 3.5))),
			fill(pale, oval(50, 79, 13, 10)),
			fill(ink, pair(oval(37, 64, 4.5, 5.5))),
			fill(white, disc(35.5, 62, 1.6), disc(61.5, 62, 1.6)),
			fill(fixed(0xe8607f), oval(50, 73, 4.5, 3.5)),
			line(edge, 2, pair(draw("M 50 77 C 50 82 45 83 43 80"))),
		),
	}
}
