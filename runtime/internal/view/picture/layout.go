package picture

import (
	"image"
	"slices"

	"terrarium/runtime/internal/view/scene"
)

// format is how big a picture should come out.
type format struct {
	least     image.Point // the smallest picture
	margin    int
	board     int // the longer side that a board aims for
	smallCell int // a board outgrows that aim sooner than have cells smaller than this
	numbered  bool
	// withPanel is the aim of a board that has a panel beside it; 0 leaves the panel out.
	withPanel int
	title     typeface
	status    typeface
}

var (
	fullSize = format{
		least: image.Pt(320, 200), margin: 16, board: 1280, smallCell: 4, numbered: true, withPanel: 720,
		title: typeface{18, true}, status: typeface{14, false},
	}
	thumbnail = format{
		least: image.Pt(160, 0), margin: 8, board: 400, smallCell: 1,
		title: typeface{14, true}, status: typeface{12, false},
	}
)

const maxStatusLines = 5

// layout places the parts of a picture. It is worked out for a whole film, so that nothing jumps
// from one frame to the next.
type layout struct {
	format
	size    image.Point
	board   *boardLayout // nil if no scene has a board
	boardAt image.Point
	panel   *panelLayout // nil if there is none
	panelAt image.Point
	cardsAt image.Point
	caption image.Point // its top left corner
}

func layOut(film []scene.Scene, f format) (*layout, error) {
	var panel *panelLayout
	if f.withPanel > 0 {
		panel = layOutPanel(film, slices.ContainsFunc(film, func(s scene.Scene) bool { return s.Board != nil }))
	}
	if panel != nil {
		f.board = f.withPanel
	}
	board, err := layOutBoard(film, f)
	if err != nil {
		return nil, err
	}
	l := &layout{format: f, board: board, panel: panel}
	var cardsSize image.Point
	boardSize := treeSize(film)
	if board != nil {
		boardSize = board.size()
	}
	if panel != nil {
		if board != nil {
			l.panelAt = image.Pt(boardSize.X+3*f.margin/2, board.gutter.Y)
		}
		corner := l.panelAt.Add(panel.size())
		boardSize = image.Pt(corner.X, max(boardSize.Y, corner.Y))
	}
	mostCards := 0
	for _, s := range film {
		mostCards = max(mostCards, len(s.Cards))
	}
	if mostCards > 0 {
		cardsSize = tableSize(mostCards)
	}

	l.size.X = max(f.least.X, max(boardSize.X, cardsSize.X)+2*f.margin)
	l.boardAt = image.Pt((l.size.X-boardSize.X)/2, f.margin)
	l.cardsAt = image.Pt((l.size.X-cardsSize.X)/2, f.margin+boardSize.Y)
	l.caption = image.Pt(f.margin, l.cardsAt.Y+cardsSize.Y+f.margin/4)
	if board != nil && l.boardAt.X == f.margin {
		l.caption.X += board.gutter.X
	}
	statusLines := 0
	for _, s := range film {
		statusLines = max(statusLines, len(l.statusLines(s)))
	}
	l.size.Y = max(f.least.Y, l.caption.Y+lineHeight(f.title)+statusLines*lineHeight(f.status)+f.margin)
	return l, nil
}

func lineHeight(t typeface) int { return t.size * 3 / 2 }

func (l *layout) captionWidth() int { return l.size.X - l.margin - l.caption.X }

func (l *layout) statusLines(s scene.Scene) []string {
	facts := s.Status
	if l.board != nil && s.Board != nil {
		facts = slices.Concat(l.board.croppingNote(s.Board), facts)
	}
	lines := l.status.flow(facts, l.captionWidth())
	if s.Listing != nil && s.Listing.Live {
		lines = append(lines, l.status.fit(s.Listing.Brief(), l.captionWidth()))
	}
	if s.Ending != "" {
		lines = append(l.status.wrap(s.Ending, l.captionWidth(), maxStatusLines-1), lines...)
	}
	return lines[:min(len(lines), maxStatusLines)]
}

func (l *layout) drawing(s scene.Scene) drawing {
	return drawing{title: s.Title, size: l.size, millis: s.StepMillis, paint: func(c canvas) {
		c.box(image.Rectangle{Max: l.size}, 0, paper)
		if s.Board != nil {
			c.shifted(l.boardAt, func(c canvas) { l.board.paint(c, s.Board) })
		}
		if s.Tree != nil {
			c.shifted(l.boardAt, func(c canvas) { paintTree(c, s.Tree, l.size.X-2*l.boardAt.X) })
		}
		if l.panel != nil {
			c.shifted(l.boardAt.Add(l.panelAt), func(c canvas) { l.panel.paint(c, s) })
		}
		if len(s.Cards) > 0 {
			c.shifted(l.cardsAt, func(c canvas) { paintCards(c, s.Cards) })
		}
		at := l.caption.Add(image.Pt(0, lineHeight(l.title)))
		c.text(at, l.title.fit(s.Title, l.captionWidth()), textStyle{l.title, start, titleInk})
		for _, line := range l.statusLines(s) {
			at.Y += lineHeight(l.status)
			c.text(at, line, textStyle{l.status, start, statusInk})
		}
	}}
}
