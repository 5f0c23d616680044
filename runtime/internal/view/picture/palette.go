package picture

import (
	"image/color"
	"math"
)

// histogram counts the colours of a frame.
type histogram struct {
	shades []*shade // in order of first sight, so that the palette is always the same
	known  map[[3]byte]*shade
	latest *shade // neighbouring pixels are mostly alike
}

type shade struct {
	pixel [3]byte
	count int
	index uint8 // of the nearest colour in the palette
	miss  int   // its distance from that colour
}

func (h *histogram) find(pixel [3]byte) *shade {
	if h.latest != nil && h.latest.pixel == pixel {
		return h.latest
	}
	if h.known == nil {
		h.known = map[[3]byte]*shade{}
	}
	if h.latest = h.known[pixel]; h.latest == nil {
		h.latest = &shade{pixel: pixel, miss: math.MaxInt32}
		h.known[pixel] = h.latest
		h.shades = append(h.shades, h.latest)
	}
	return h.latest
}

// palette picks colours, and gives every shade its index; 0 is transparent. It always takes next the
// shade that is worst off by area and distance. So flat areas keep their exact colour and need no dither.
func (h *histogram) palette() color.Palette {
	const unnoticed = 1000 // an area times a distance that no eye would find
	palette := color.Palette{color.RGBA{}}
	for len(palette) < 256 {
		var worst *shade
		most := unnoticed
		for _, s := range h.shades {
			if harm := s.count * s.miss; harm > most {
				worst, most = s, harm
			}
		}
		if worst == nil {
			break
		}
		for _, s := range h.shades {
			if miss := distance(s.pixel, worst.pixel); miss < s.miss {
				s.index, s.miss = uint8(len(palette)), miss
			}
		}
		palette = append(palette, color.RGBA{worst.pixel[0], worst.pixel[1], worst.pixel[2], 255})
	}
	return palette
}

// distance is squared, and weighs each channel by how keenly the eye sees it.
func distance(a, b [3]byte) int {
	red, green, blue := int(a[0])-int(b[0]), int(a[1])-int(b[1]), int(a[2])-int(b[2])
	return 2*red*red + 4*green*green + blue*blue
}
