package sprite

// things are GridWorld's plants, stones and plain shapes.
func things() map[string]Sprite {
	return map[string]Sprite{
		"flower": upright(
			line(dark, 5, around(5, disc(50, 31, 13))),
			fill(body, around(5, disc(50, 31, 13))),
			fill(light, around(5, oval(50, 36, 5, 9))),
			fill(fixed(0xffd75e), disc(50, 50, 10)),
			fill(gleam, disc(47, 47, 3)),
		),
		"rock": upright(
			fill(shadow, oval(50, 83, 44, 9)),
			solid(shade(0.6, 98), draw("M 10 66 L 17 35 39 16 67 19 86 42 91 69 77 84 24 84 Z")),
			fill(shade(0.44, 140), draw("M 17 35 L 39 16 67 19 62 42 35 49 Z")),
			fill(shade(0.52, 70), draw("M 67 19 L 86 42 91 69 77 84 24 84 66 70 62 42 Z")),
			line(gleam, 3, draw("M 27 35 L 41 23")),
		),
		"grass": upright(
			fill(dark, pair(draw("M 44 82 C 36 68 26 60 14 56 C 22 64 26 72 28 82 Z")), draw("M 42 82 C 42 58 46 36 55 20 C 54 42 57 62 58 82 Z")),
			fill(body, pair(draw("M 50 82 C 46 58 38 42 25 32 C 32 48 36 64 36 82 Z"))),
		),
		"star": upright(
			solid(body, symmetric("M 50 10 L 37 37 9 41 30 61 24 89 50 75")),
			fill(light, draw("M 50 10 L 37 37 50 53 Z M 9 41 L 30 61 50 53 Z M 91 41 L 63 37 50 53 Z")),
			fill(dark, draw("M 24 89 L 50 75 50 53 Z M 76 89 L 70 61 50 53 Z")),
		),
		"ball": upright(
			solid(dark, disc(50, 50, 35)),
			fill(body, disc(47, 47, 30.5)),
			fill(gleam, oval(38, 35, 10, 8)),
		),
		"square": upright(fill(shade(0.68, 54), Box(3, 3, 94, 94, 12))),
		"arrow": turning(
			solid(body, symmetric("M 50 9 L 17 50 37 50 37 88 50 88")),
			fill(light, draw("M 50 9 L 17 50 37 50 37 88 50 88 Z")),
		),
	}
}
