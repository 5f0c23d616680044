package picture

import (
	"image"
	"image/color"

	"terrarium/runtime/internal/view/sprite"

	"terrarium/runtime/internal/view/scene"
)

// canvas is what a picture is painted on. Its units are pixels, and later things cover earlier ones.
type canvas interface {
	box(area image.Rectangle, radius int, paint color.NRGBA)
	figure(square image.Rectangle, f figure)
	// text writes one line, whose baseline passes through at.
	text(at image.Point, words string, style textStyle)
	// line joins points, which are measured in subpixels.
	line(points []image.Point, paint color.NRGBA)
	// mosaic draws each pixel of cells as a square of the given side.
	mosaic(at image.Point, side int, cells *image.NRGBA)
	// shifted runs paint with the origin moved.
	shifted(by image.Point, paint func(canvas))
}

// figure is a sprite as one piece wears it.
type figure struct {
	name string // the same name always means the same sprite
	sprite.Sprite
	picture   *scene.Picture // if set, it takes the place of the sprite's layers
	tint      color.RGBA
	direction int // 0 to 359
}

var (
	paper     = rgb(0xffffff)
	titleInk  = rgb(0x1f2a24)
	statusInk = rgb(0x55615a)
	ground    = rgb(0xf3f6ea)
	gridLine  = rgb(0xdde4cf)
	boardEdge = rgb(0x8d9b80)
	darkness  = rgb(0x101018)
)

func rgb(value uint32) color.NRGBA {
	return color.NRGBA{uint8(value >> 16), uint8(value >> 8), uint8(value), 255}
}

// parseColor reads "#rrggbb". Anything else is grey.
func parseColor(text string) color.NRGBA {
	if parsed, ok := scene.RGB(text); ok {
		return parsed
	}
	return rgb(0x808080)
}

func square(corner image.Point, side int) image.Rectangle {
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}
