package chromium

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/harness"
)

// Page is the browser view in a tab. Its methods take CSS selectors, and end the test if they fail.
type Page struct {
	Address   string    // with its token
	Terrarium *exec.Cmd // that Start ran

	t         testing.TB
	tab       context.Context
	firefox   string // the address of the WebDriver session, in place of tab
	lastClick click
	prompt    io.Writer
	downloads string // a folder
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	limited, cancel := context.WithTimeout(p.tab, harness.Patience)
	defer cancel()
	result, err := chromedp.Run(limited, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func call[P, R any](p *Page, command cdp.Command[P, R], params P) {
	p.t.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, command, params)
		return err
	}))
}

// Do runs chromedp's own actions, which Firefox does not take.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(actions...))
}

// Eval returns the value of a JavaScript expression, or what its promise resolves to.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	if p.firefox != "" {
		var result T
		p.webDriver("execute/sync", object{"script": "return (" + expression + ")", "args": []any{}}, &result)
		return result
	}
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Prompt enters a line at the prompt of the Terrarium that Start ran.
func (p *Page) Prompt(line string) {
	p.t.Helper()
	if _, err := fmt.Fprintln(p.prompt, line); err != nil {
		p.t.Fatal(err)
	}
}

// WaitFor waits until a JavaScript expression is true.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	for deadline := time.Now().Add(harness.Patience / 2); !Eval[bool](p, "Boolean("+expression+")"); {
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s\nThe page says:\n%s", expression, p.Text("body"))
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// WaitText waits until an element shows some text among its own.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("%s.includes(%q)", textOf(selector), text))
}

// Text returns what an element shows, or what a field holds; nothing if it is absent or hidden.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, textOf(selector))
}

func textOf(selector string) string {
	return fmt.Sprintf(`(e => !e?.checkVisibility() ? "" : e.matches("input, textarea, select") ? e.value : e.innerText)(document.querySelector(%q))`, selector)
}

// Settle waits until the page has drawn what it has been given.
func (p *Page) Settle() {
	p.t.Helper()
	Eval[bool](p, "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
}

// Click clicks the middle of an element with the mouse, once it shows.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Middle(selector))
}

// Press clicks the button that has this label.
func (p *Page) Press(label string) {
	p.t.Helper()
	p.ClickAt(p.ButtonMiddle(label))
}

// Middle returns where an element is in the window, once it shows.
func (p *Page) Middle(selector string) (x, y float64) {
	p.t.Helper()
	return p.middle(fmt.Sprintf("document.querySelector(%q)", selector))
}

// ButtonMiddle is Middle for the button that has this label.
func (p *Page) ButtonMiddle(label string) (x, y float64) {
	p.t.Helper()
	return p.middle(fmt.Sprintf(`[...document.querySelectorAll("button")].find(b => b.checkVisibility() && (b.ariaLabel ?? b.innerText) === %q)`, label))
}

func (p *Page) middle(element string) (x, y float64) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`(e => e?.checkVisibility() && !e.disabled && e.ariaDisabled !== "true")(%s)`, element))
	at := Eval[[2]float64](p, fmt.Sprintf(`(e => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(%s)`, element))
	return at[0], at[1]
}

// DoubleTime is a little more than the page allows between the halves of a double click or Enter.
const DoubleTime = 550 * time.Millisecond

type click struct {
	x, y float64
	time time.Time
}

// ClickAt makes a single click: after one at the same place, it first waits for DoubleTime.
func (p *Page) ClickAt(x, y float64) {
	p.t.Helper()
	if last := p.lastClick; math.Hypot(x-last.x, y-last.y) < 10 {
		time.Sleep(DoubleTime - time.Since(last.time))
	}
	p.clickNow(x, y)
}

// DoubleClickAt leaves the page time between two clicks to show what the first has done.
func (p *Page) DoubleClickAt(x, y float64) {
	p.t.Helper()
	p.ClickAt(x, y)
	time.Sleep(DoubleTime / 5)
	p.clickNow(x, y)
}

func (p *Page) clickNow(x, y float64) {
	p.t.Helper()
	if p.firefox != "" {
		p.firefoxMouse(x, y, "pointerDown", "pointerUp")
	} else {
		p.Do(chromedp.MouseClickXY(x, y))
	}
	p.lastClick = click{x, y, time.Now()}
}

// Choose picks an option of a drop-down list.
func (p *Page) Choose(selector, option string) {
	p.t.Helper()
	list := fmt.Sprintf("document.querySelector(%q)", selector)
	p.WaitFor(fmt.Sprintf("[...%s?.options ?? []].some(o => o.value === %q)", list, option))
	Eval[bool](p, fmt.Sprintf(`(%[1]s.value = %q, %[1]s.dispatchEvent(new Event("change", {bubbles: true})))`, list, option))
}

// Type presses keys wherever the focus is. "\n" is Enter, and chromedp's package kb names the rest.
func (p *Page) Type(keys string, held ...chromedp.Modifier) {
	p.t.Helper()
	if p.firefox != "" {
		p.firefoxKeys(keys, held)
		return
	}
	for _, key := range strings.ReplaceAll(keys, "\n", "\r") {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		// chromedp sends a key's text apart, so it would be typed even where the page has used the key.
		if len(events) == 3 && !slices.ContainsFunc(held, func(m chromedp.Modifier) bool { return m != chromedp.ModifierShift }) {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			chromedp.KeyModifiers(held...)(event)
			call(p, input.DispatchKeyEvent, *event)
		}
	}
}

// CellMiddle returns where a cell of the board is in the window. Rows count down from the top.
func (p *Page) CellMiddle(row, col int) (x, y float64) {
	p.t.Helper()
	p.Settle()
	p.WaitFor(`document.getElementById("board").dataset.grid`)
	at := Eval[[2]float64](p, fmt.Sprintf(`(board => {
		const box = board.getBoundingClientRect(), [x, y, size] = board.dataset.grid.split(" ").map(Number);
		return [box.x + x + (%d + 0.5) * size, box.y + y + (%d + 0.5) * size];
	})(document.getElementById("board"))`, col, row))
	return at[0], at[1]
}

// ClickCell clicks a cell of the board.
func (p *Page) ClickCell(row, col int) {
	p.t.Helper()
	p.ClickAt(p.CellMiddle(row, col))
}

// PointAt moves the mouse over a cell of the board.
func (p *Page) PointAt(row, col int) {
	p.t.Helper()
	x, y := p.CellMiddle(row, col)
	if p.firefox != "" {
		p.firefoxMouse(x, y)
		return
	}
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventType("mouseMoved"), x, y))
}

// Compose enters text where the focus is, as an input method does: with no key for any character.
func (p *Page) Compose(text string) {
	p.t.Helper()
	call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "li", SelectionStart: 2, SelectionEnd: 2})
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Resize sets the size of the window's content.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	if p.firefox != "" {
		frame := Eval[[2]int64](p, "[outerWidth - innerWidth, outerHeight - innerHeight]")
		p.webDriver("window/rect", object{"width": width + frame[0], "height": height + frame[1]}, nil)
		return
	}
	p.Do(chromedp.EmulateViewport(width, height))
}

// Prefer sets one preference of the system, such as "prefers-color-scheme" to "dark".
func (p *Page) Prefer(feature, value string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// Screenshot saves the window as a PNG, once what is moving has had time to arrive.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	time.Sleep(700 * time.Millisecond)
	var png []byte
	if p.firefox != "" {
		p.webDriver("screenshot", nil, &png)
	} else {
		png = run(p, chromedp.CaptureScreenshot())
	}
	if err := os.WriteFile(path, png, 0o644); err != nil {
		p.t.Fatal(err)
	}
}
