package scene

import "image"

// Picture is a look made of pixels: one that a script drew, or a PNG file.
type Picture struct {
	// ID is letters and digits. The same ID always means the same picture.
	ID     string
	Pixels *image.NRGBA // from (0, 0)
	// Turns says that it faces up, and is rotated by the piece's direction.
	Turns bool
}

// MarshalText gives the ID alone, since the pixels travel once and not with every scene.
func (p *Picture) MarshalText() ([]byte, error) { return []byte(p.ID), nil }
