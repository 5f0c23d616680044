package scene

// Weight is about how much memory a scene takes, counted in pieces.
func (s Scene) Weight() (pieces int) {
	const bytesPerPiece, bytesPerPair = 100, 16
	bytes := 0
	for _, chart := range s.Charts {
		for _, curve := range chart.Curves {
			bytes += bytesPerPair * (len(curve.Points) + len(curve.Ahead))
		}
	}
	if s.Board != nil {
		pieces = len(s.Board.Pieces)
		for _, shading := range s.Board.Shadings {
			bytes += len(shading.Levels) + bytesPerPair*len(shading.Cells)
		}
	}
	return pieces + bytes/bytesPerPiece
}
