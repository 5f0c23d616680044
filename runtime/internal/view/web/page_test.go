package web_test

// These tests give the page scenes that no one game makes. tests/browser uses it with the real worlds.

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/runtime/internal/view/scene"
)

func TestPage(t *testing.T) {
	browser := chromium.Open(t, serve(t, scene.Scene{}).server.URL())
	for name, test := range map[string]func(*testing.T, *puppet, *chromium.Page){
		"an answer is clicked and typed":       testAnswer,
		"frames disturb nothing in use":        testFramesDisturbNothing,
		"every string stays text":              testTextStaysText,
		"a big map takes raw keys":             testMap,
		"a vast board shows its pieces":        testVastBoard,
		"pieces glide, and then all is still":  testMotion,
		"the mouse pans and zooms":             testMouse,
		"colours follow the theme":             testTheme,
		"an entry that is too long comes back": testLongEntry,
	} {
		t.Run(name, func(t *testing.T) {
			p := serve(t, scene.Scene{})
			test(t, p, browser.Visit(t, p.server.URL()))
		})
	}
}

// showing waits until the page has drawn a scene.
func showing(p *puppet, page *chromium.Page, s scene.Scene, said ...scene.Line) {
	p.t.Helper()
	s.Title = fmt.Sprint(s.Title, time.Now().UnixNano())
	p.show(s, said...)
	page.WaitText("#title", s.Title)
	page.Settle()
}

func wantText(t *testing.T, page *chromium.Page, selector, want string) {
	t.Helper()
	if got := page.Text(selector); got != want {
		t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}

// colorAt reads the canvas in the middle of a cell.
func colorAt(page *chromium.Page, row, col int) [4]int {
	x, y := page.CellMiddle(row, col)
	return chromium.Eval[[4]int](page, fmt.Sprintf(`(board => {
		const box = board.getBoundingClientRect();
		return [...board.getContext("2d").getImageData(%f - box.x, %f - box.y, 1, 1).data];
	})(document.getElementById("board"))`, x, y))
}

func redSquare(row, col int) scene.Piece {
	return scene.Piece{
		Cell:       scene.Cell{Row: row, Col: col},
		Appearance: scene.Appearance{Name: "Tile", Look: "square", Sign: "T", Color: "#ff0000"},
	}
}

func isRed(color [4]int) bool { return color[0] > color[1]+80 }

func testAnswer(t *testing.T, p *puppet, page *chromium.Page) {
	round := scene.Scene{
		Cards:     []scene.Card{{Rank: "Q", Suit: "hearts", Token: "12"}, {Rank: "2", Suit: "clubs", Token: "2"}, {}},
		Input:     &scene.Input{ID: "1", Keypad: []string{"*"}},
		Countdown: &scene.Countdown{Seconds: 60, Total: 60},
		Actions:   []scene.Action{{ID: "hint", Label: "Hint", Key: "h"}},
	}
	showing(p, page, round)
	wantText(t, page, "#countdown", "1:00")
	page.Press("2 of clubs")
	page.Press("Queen of hearts")
	wantText(t, page, "#answer", "2 12")
	page.Press("Backspace")
	page.Click(`[data-key="*"]`)
	page.Type("h1")

	round.Countdown = &scene.Countdown{Seconds: 59, Total: 60}
	showing(p, page, round)
	page.Type("h", chromedp.ModifierAlt)
	page.Type("\n")
	p.expect(scene.Event{Kind: scene.Do, ID: "hint"}, scene.Event{Kind: scene.Submit, Text: "2*h1"})

	wantText(t, page, "#answer", "")
	page.Type(kb.ArrowUp)
	wantText(t, page, "#answer", "2*h1")
	page.Click("#answer-clear")
	page.Type("7")
	wantText(t, page, "#answer", "7")
	round.Input = &scene.Input{ID: "2"}
	showing(p, page, round)
	wantText(t, page, "#answer", "")
}

func testFramesDisturbNothing(t *testing.T, p *puppet, page *chromium.Page) {
	moment := func(step int) scene.Scene {
		s := crowd(3, step)
		s.Pickers = []scene.Picker{{ID: "speed", Options: []string{"slow", "fast"}, Chosen: "slow"}}
		s.Actions = []scene.Action{{ID: "back", Label: fmt.Sprint("Back ", step), Disabled: step%2 == 0}}
		s.Inspector = &scene.Inspector{Fields: []scene.Field{{Name: "age", Value: fmt.Sprint(step)}}}
		for extra := range step % 3 {
			s.Inspector.Actions = append(s.Inspector.Actions, scene.Action{ID: fmt.Sprint(extra)})
		}
		s.Inspector.Actions = append(s.Inspector.Actions, scene.Action{ID: "go", Label: "go", Asks: "row, col"})
		return s
	}
	showing(p, page, moment(0))
	chromium.Eval[bool](page, `!!(window.option = document.querySelector("option"))`)
	for step, selector := range []string{"#lua", "[data-action=back]", "select", "#timeline", "[data-action=go]", "#asked"} {
		if selector == "#asked" {
			page.Type("\n")
		}
		page.Do(chromedp.Focus(chromedp.CSS(selector)))
		if selector == "#lua" || selector == "#asked" {
			page.Type("1, ")
		}
		showing(p, page, moment(step+1), scene.Line{Text: "tick"})
		if !chromium.Eval[bool](page, fmt.Sprintf("document.activeElement.matches(%q)", selector)) {
			t.Errorf("%s lost the focus", selector)
		}
	}
	if !chromium.Eval[bool](page, "option.isConnected") {
		t.Error("the picker's list was rebuilt, which closes it")
	}
	wantText(t, page, "#lua", "1, ")
	page.Type("2\n")
	p.expect(scene.Event{Kind: scene.Do, ID: "go", Text: "1, 2"})
}

func testTextStaysText(t *testing.T, p *puppet, page *chromium.Page) {
	const markup = `<i id="planted">&amp;</i>`
	actions := []scene.Action{{ID: markup, Label: markup, Asks: markup}}
	piece := scene.Piece{Appearance: scene.Appearance{Name: markup, Look: "constructor", Sign: "<", Color: markup}}
	showing(p, page, scene.Scene{
		Title:     markup,
		Board:     &scene.Board{Rows: 1, Cols: 1, Pieces: []scene.Piece{piece}},
		Cards:     []scene.Card{{Rank: markup, Suit: markup}},
		Status:    []string{markup},
		Message:   []scene.Line{{Text: markup}},
		Table:     &scene.Table{Headings: []string{markup}, Rows: [][]string{{markup}, nil}},
		Inspector: &scene.Inspector{Title: markup, Fields: []scene.Field{{Name: markup, Value: markup}}, Actions: actions},
		Actions:   actions,
		Pickers:   []scene.Picker{{Label: markup, Chosen: markup}},
		Input:     &scene.Input{Prompt: markup, Keypad: []string{markup}},
	}, scene.Line{Text: markup, Tone: scene.Bad})
	page.Press("The board as text")
	for selector := range strings.FieldsSeq(`#title #board-pieces #status #message th td #inspector-title #fields
		#inspector-actions #actions #pickers #answer-prompt #keypad-row #log`) {
		page.WaitText(selector, markup)
	}
	if chromium.Eval[bool](page, `!!document.getElementById("planted")`) {
		t.Error("text became an element")
	}
}

func testMap(t *testing.T, p *puppet, page *chromium.Page) {
	const side = 500
	terrain := &scene.Terrain{
		Tiles: []scene.Appearance{
			{Name: "floor", Look: "floor", Sign: ".", Color: "#808080"},
			{Name: "lava", Look: "square", Sign: "~", Color: "#ff0000"},
		},
		Cells: make([]byte, side*side),
		Light: make([]byte, side*side),
	}
	lit, dark := 400*side+301, 400*side+302
	terrain.Cells[lit], terrain.Cells[dark], terrain.Light[lit] = 1, 1, 255
	showing(p, page, scene.Scene{
		Board:   &scene.Board{Rows: side, Cols: side, Terrain: terrain, Focus: &scene.Cell{Row: 400, Col: 300}},
		Actions: []scene.Action{{ID: "undo", Label: "Undo", Key: "u"}},
		RawKeys: true,
	})
	if !isRed(colorAt(page, 400, 301)) || isRed(colorAt(page, 400, 302)) {
		t.Error("only the lit lava should show")
	}
	page.PointAt(400, 301)
	page.WaitText("#pointed", "lava")
	page.PointAt(400, 302)
	page.WaitFor(`document.getElementById("pointed").textContent === "row 400, column 302"`)

	page.Type("u:Q0" + kb.ArrowUp + "\n")
	for _, key := range []string{"u", ":", "Q", "0", "up", "enter"} {
		p.expect(scene.Event{Kind: scene.Key, Text: key})
	}
	page.ClickCell(400, 301)
	cell := &scene.Cell{Row: 400, Col: 301}
	p.expect(scene.Event{Kind: scene.Select, Cell: cell}, scene.Event{Kind: scene.Click, Cell: cell})
}

func testVastBoard(t *testing.T, p *puppet, page *chromium.Page) {
	page.Prefer("prefers-reduced-motion", "reduce")
	defer page.Prefer("prefers-reduced-motion", "")
	const billion = 1_000_000_000
	far := redSquare(billion-1, billion/2)
	showing(p, page, scene.Scene{Board: &scene.Board{Rows: billion, Cols: billion, Pieces: []scene.Piece{far}}})
	if !isRed(colorAt(page, far.Row, far.Col)) {
		t.Error("the only piece is not in sight")
	}
	for _, col := range []int{0, -40} {
		board := &scene.Board{ID: 2, Unbounded: true, Left: col, Rows: 1, Cols: 1 - col, Pieces: []scene.Piece{redSquare(0, col)}}
		showing(p, page, scene.Scene{Board: board})
		if !isRed(colorAt(page, 0, col)) {
			t.Errorf("an unbounded board lost sight of its piece at column %d", col)
		}
	}
}

func testMotion(t *testing.T, p *puppet, page *chromium.Page) {
	// The page's clock stands still until the test moves it.
	chromium.Eval[bool](page, `!!(window.clock = 0, performance.now = () => clock)`)
	moveTo := func(col int) {
		showing(p, page, scene.Scene{Board: &scene.Board{Rows: 1, Cols: 5, Pieces: []scene.Piece{redSquare(0, col)}}, StepMillis: 200})
	}
	wantAt := func(millis, col int) {
		t.Helper()
		chromium.Eval[int](page, fmt.Sprint("clock += ", millis))
		if !isRed(colorAt(page, 0, col)) {
			t.Errorf("the piece is not at column %d", col)
		}
	}
	moveTo(0)
	moveTo(4)
	wantAt(100, 2)
	wantAt(100, 4)

	if requests := chromium.Eval[int](page, `new Promise(done => {
		const first = requestAnimationFrame(() => {});
		setTimeout(() => done(requestAnimationFrame(() => {}) - first - 1), 200);
	})`); requests > 0 {
		t.Errorf("a page at rest asked to be drawn %d times", requests)
	}

	page.Prefer("prefers-reduced-motion", "reduce")
	defer page.Prefer("prefers-reduced-motion", "")
	moveTo(0)
	wantAt(0, 0)
}

func testMouse(t *testing.T, p *puppet, page *chromium.Page) {
	showing(p, page, crowd(50, 0))
	x, y := page.CellMiddle(2, 2)
	left := chromedp.ButtonLeft
	page.Do(
		chromedp.MouseEvent("mousePressed", x, y, left),
		chromedp.MouseEvent("mouseMoved", x+60, y+30, left),
		chromedp.MouseEvent("mouseReleased", x+60, y+30, left),
	)
	wantUnderMouse := func(after string) {
		t.Helper()
		if nowX, nowY := page.CellMiddle(2, 2); math.Hypot(nowX-x-60, nowY-y-30) > 4 {
			t.Errorf("after %s, the cell is at %v, %v and the mouse at %v, %v", after, nowX, nowY, x+60, y+30)
		}
	}
	wantUnderMouse("a drag")
	before, _ := page.CellMiddle(2, 9)
	page.Do(chromedp.MouseEvent("mouseWheel", x+60, y+30, func(e *input.DispatchMouseEventParams) {
		e.DeltaX, e.DeltaY = 1, -120 // Chromium wants both, and cdproto leaves a zero out
	}))
	wantUnderMouse("a turn of the wheel")
	if after, _ := page.CellMiddle(2, 9); after <= before {
		t.Error("the wheel did not zoom in")
	}
	page.Press("Stop")
	p.expect(scene.Event{Kind: scene.Stop}) // and no click before it
}

func testTheme(t *testing.T, p *puppet, page *chromium.Page) {
	showing(p, page, scene.Scene{Board: &scene.Board{Rows: 1, Cols: 1}})
	page.Prefer("prefers-color-scheme", "dark")
	defer page.Prefer("prefers-color-scheme", "")
	page.WaitFor(`document.documentElement.dataset.theme === "dark"`)
	dark := colorAt(page, 0, 0)
	page.Press("Dark colours")
	next := page.Visit(t, serve(t, scene.Scene{Board: &scene.Board{Rows: 1, Cols: 1}}).server.URL())
	if light := colorAt(next, 0, 0); light[1] < dark[1]+100 {
		t.Errorf("the ground was %v in the dark, and is %v in the next Terrarium after choosing light", dark, light)
	}
}

func testLongEntry(t *testing.T, _ *puppet, page *chromium.Page) {
	page.Click("#lua")
	chromium.Eval[bool](page, `!!(document.getElementById("lua").value = "x = 1\n".repeat(300).replaceAll("1", "1".repeat(1000)))`)
	page.Type("\n")
	page.WaitText("#log", "more than 256 KiB")
	if kept := strings.Count(page.Text("#lua"), "\n"); kept != 300 {
		t.Errorf("%d of its 300 lines are left", kept)
	}
}
