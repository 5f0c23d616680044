package trial

import (
	"slices"

	"terrarium/bindings"
	"terrarium/stdlib/grid"
)

// Layer is a world's layer as plain data.
type Layer struct {
	Name  string `json:"name"`
	Color string `json:"color,omitempty"`
	Cells []Cell `json:"cells,omitempty"` // those that are not 0, in row order
}

// Cell is one number of a layer.
type Cell struct {
	Row   int     `json:"row"`
	Col   int     `json:"col"`
	Value float64 `json:"value"`
}

// Place returns the cell's location.
func (c Cell) Place() grid.Location { return grid.Location{Row: c.Row, Col: c.Col} }

// Number returns the cell's value as a Value, which can be compared and written.
func (c Cell) Number() Value { return number(c.Value) }

// Layer returns the layer of a name, which is all zeros if the world has none.
func (w World) Layer(name string) Layer {
	if at := slices.IndexFunc(w.Layers, func(l Layer) bool { return l.Name == name }); at >= 0 {
		return w.Layers[at]
	}
	return Layer{Name: name}
}

// CountCells counts the numbers that seeing a world's layers would copy.
func CountCells(world *grid.World) (cells int) {
	for _, layer := range bindings.Layers(world) {
		cells += layer.Len()
	}
	return cells
}

func seeLayers(world *grid.World) (layers []Layer) {
	for _, layer := range bindings.Layers(world) {
		seen := Layer{Name: layer.Name(), Color: layer.Color().String()}
		for at, value := range layer.All() {
			seen.Cells = append(seen.Cells, Cell{at.Row, at.Col, value})
		}
		layers = append(layers, seen)
	}
	return layers
}
