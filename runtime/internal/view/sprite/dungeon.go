package sprite

import "slices"

// dungeonTiles fill their whole square, so that neighbours join up.
func dungeonTiles() map[string]Sprite {
	whole := Box(0, 0, Size, Size, 0)
	doorway := symmetric("M 50 12 C 31 12 17 25 17 44 L 17 95 50 95")
	frame := slices.Concat(fill(fixed(0x33323e), whole), line(fixed(0x8b8a99), 9, symmetric("M 50 7 C 26 7 12 20 12 44 L 12 95 50 95")))
	door := slices.Concat(frame,
		fill(body, doorway),
		line(dark, 3, draw("M 39 18 L 39 97 M 61 18 L 61 97")),
		fill(edge, Box(17, 40, 66, 6, 0), Box(17, 78, 66, 6, 0)),
	)
	return map[string]Sprite{
		"wall": upright(
			fill(shade(0.5, 12), whole),
			fill(shade(0.84, 24), Box(3, 3, 94, 44, 6), Box(0, 53, 47, 44, 0), Box(53, 53, 47, 44, 0)),
			fill(shade(0.8, 48), Box(6, 3, 88, 8, 4), Box(0, 53, 47, 8, 0), Box(53, 53, 47, 8, 0)),
		),
		"floor": upright(
			fill(shade(0.4, 12), whole),
			fill(shade(0.48, 16), Box(2, 2, 96, 96, 8)),
			fill(shade(0.56, 22), disc(30, 34, 4), disc(68, 70, 3)),
		),
		"water": upright(
			fill(shade(0.66, 18), whole),
			line(light, 5, draw("M 12 32 C 20 22 26 22 32 30 C 38 38 44 38 52 28 M 46 72 C 54 62 60 62 66 70 C 72 78 78 78 86 68")),
		),
		"door": upright(door, outlined(gold, bronze, disc(71, 62, 3.5))),
		"door_locked": upright(door,
			line(ink, 12, draw("M 39 54 C 37 28 63 28 61 54")),
			line(steel, 6, draw("M 39 54 C 37 28 63 28 61 54")),
			outlined(gold, ink, Box(32, 52, 36, 29, 5)),
			fill(ink, disc(50, 63, 5), Box(47.5, 63, 5, 12, 0)),
		),
		"door_open": upright(frame,
			fill(fixed(0x15141c), doorway),
			solid(body, draw("M 17 97 L 17 44 C 18 34 25 27 34 26 L 34 88 Z")),
		),
		"exit": upright(
			solid(fixed(0x15141c), Box(8, 8, 84, 84, 8)),
			fill(dark, Box(29, 22, 42, 12, 2)),
			fill(body, Box(23, 38, 54, 14, 2)),
			fill(light, Box(17, 56, 66, 15, 2)),
			fill(pale, Box(11, 75, 78, 15, 2)),
		),
	}
}

func dungeonItems() map[string]Sprite {
	lantern := func(glass Paint) []Layer {
		return slices.Concat(
			line(fixed(0x9a99aa), 4, draw("M 39 24 C 37 5 63 5 61 24")),
			outlined(glass, fixed(0x9a99aa), draw("M 34 33 L 66 33 70 78 30 78 Z")),
			outlined(fixed(0x77768a), ink, draw("M 28 33 L 41 22 59 22 72 33 Z"), Box(27, 79, 46, 8, 3)),
		)
	}
	return map[string]Sprite{
		"key": upright(
			limb(body, 9, join(disc(50, 26, 14), draw("M 50 41 L 50 91 M 50 88 L 66 88 M 50 72 L 63 72")).Turned(-45)),
			line(gleam, 3, draw("M 20 31 C 21 25 25 21 31 20")),
		),
		"lamp": upright(
			fill(light.faded(0.2), disc(50, 54, 46)),
			fill(light.faded(0.25), disc(50, 54, 35)),
			lantern(light),
			fill(fixed(0xff8a2b), symmetric("M 50 39 C 47 48 39 54 39 64 C 39 71 44 76 50 76")),
			fill(cream, oval(50, 67, 5, 8)),
		),
		"lamp_off": upright(lantern(shade(0.15, 90)), line(fixed(0x9a99aa), 4, draw("M 50 76 L 50 66"))),
		"spikes": upright(
			outlined(steel, ink, pair(draw("M 12 78 L 23 34 35 78 Z")), draw("M 37 78 L 50 16 63 78 Z")),
			fill(body, pair(draw("M 18.5 52 L 23 34 28 52 Z")), draw("M 45 40 L 50 16 55 40 Z")),
			solid(dark, Box(9, 78, 82, 8, 3)),
		),
		"coin": upright(
			solid(body, disc(50, 50, 28)),
			line(dark, 3.5, disc(50, 50, 20)),
			line(pale, 7, draw("M 50 40 L 50 60")),
		),
		"crown": upright(
			solid(body, symmetric("M 50 22 L 35 52 14 32 22 78 50 78")),
			fill(dark, Box(22, 67, 56, 9, 0)),
			outlined(cream, ink, disc(50, 21, 5.5), pair(disc(14, 31, 5.5))),
		),
		"heart": upright(
			solid(body, symmetric("M 50 32 C 42 12 14 16 14 40 C 14 58 36 72 50 85")),
			line(gleam, 5, draw("M 23 40 C 23 33 27 29 33 28")),
		),
		"potion": upright(
			outlined(steel, ink, disc(50, 63, 26), Box(41, 22, 18, 22, 0)),
			outlined(wood, ink, Box(39, 12, 22, 11, 3)),
			fill(body, symmetric("M 50 55 L 28.5 55 C 23 72 35 86 50 86")),
			fill(gleam, disc(41, 69, 4), disc(57, 63, 3), disc(56, 76, 2.5)),
		),
		"sword": upright(
			outlined(steel, ink, symmetric("M 50 -2 L 42 10 42 68 50 68").Turned(45)),
			fill(white, draw("M 50 -2 L 42 10 42 68 50 68 Z").Turned(45)),
			outlined(wood, ink, Box(46, 70, 8, 22, 0).Turned(45)),
			solid(body, join(Box(31, 66, 38, 8, 4), disc(50, 94, 6)).Turned(45)),
		),
	}
}

// dungeonFolk are seen from the front.
func dungeonFolk() map[string]Sprite {
	return map[string]Sprite{
		"hero": upright(
			outlined(wood, ink, pair(Box(34, 82, 12, 11, 4))),
			solid(body, symmetric("M 50 52 L 36 54 C 30 62 28 74 28 83 L 50 83")),
			fill(wood, Box(29, 71, 42, 6, 0)),
			fill(gold, Box(45, 70, 10, 8, 2)),
			outlined(skin, ink, pair(disc(24, 68, 4.5)), oval(50, 39, 20, 18)),
			solid(body, draw("M 27 34 C 26 14 44 7 58 8 C 68 8 78 12 82 20 L 72 21 73 34 C 60 27 40 27 27 34 Z")),
			fill(ink, pair(oval(42, 42, 3, 4.5))),
			fill(blush, pair(disc(35, 48, 3))),
		),
		"monster": upright(
			outlined(cream, ink, pair(draw("M 25 34 C 15 28 13 18 16 9 C 21 18 28 21 38 22 Z"))),
			solid(dark, pair(oval(33, 87, 11, 6)), pair(oval(15, 62, 6, 11))),
			solid(body, Box(18, 21, 64, 64, 26)),
			eyes(37, 45, 8.5, -1),
			line(edge, 5, pair(draw("M 27 33 L 45 40"))),
			fill(ink, Box(31, 61, 38, 15, 7)),
			fill(white, pair(draw("M 35 76 L 39.5 64 44 76 Z"))),
		),
		"ghost": upright(
			solid(light, symmetric("M 50 11 C 30 11 19 26 19 46 L 17 88 29 78 40 89 50 79")),
			fill(ink, pair(oval(38, 42, 6, 8.5)), oval(50, 62, 5, 6)),
			fill(white, disc(36, 39, 2.2), disc(60, 39, 2.2)),
		),
		"bat": upright(
			solid(dark, pair(draw("M 40 46 C 30 42 22 34 18 26 C 8 36 4 50 5 64 C 11 56 17 57 21 67 C 27 59 34 60 40 68 Z"))),
			solid(body, oval(50, 54, 16, 19), pair(draw("M 35 47 L 35 25 48 37 Z"))),
			eyes(43, 50, 5.5, 0),
			fill(white, pair(draw("M 43 61 L 48 61 45.5 68 Z"))),
		),
		"slime": upright(
			solid(body, symmetric("M 50 22 C 30 24 20 44 16 60 C 6 80 18 85 50 85")),
			fill(dark, symmetric("M 50 78 C 36 78 22 77 13 72 C 13 83 26 85 50 85")),
			line(gleam, 5, draw("M 29 45 C 32 38 36 33 42 31")),
			eyes(39, 56, 7, 0),
			line(edge, 3, draw("M 45 68 C 48 71 52 71 55 68")),
		),
	}
}
