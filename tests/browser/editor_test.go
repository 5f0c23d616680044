package browser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

const (
	code   = "#code-text"
	notice = "#editor-notice"
	ctrl   = chromedp.ModifierCtrl
)

func openInEditor(page *chromium.Page, place string) {
	path, _, _ := strings.Cut(place, ":")
	chromium.Eval[string](page, fmt.Sprintf(`location.hash = "edit=%s"`, place))
	awaitFile(page, path)
}

func awaitFile(page *chromium.Page, path string) {
	page.WaitFor(fmt.Sprintf(`document.activeElement.matches("textarea") && document.activeElement.ariaLabel === %q`, path))
}

// paste replaces all the text at once.
func paste(page *chromium.Page, text string) {
	page.Type("a", ctrl)
	page.Compose(text)
}

func saveFile(page *chromium.Page) {
	page.Type("s", ctrl)
	page.WaitText("#editor-state", "Saved")
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestTypingInTheEditor(t *testing.T) { chromium.InEachBrowser(t, typingInTheEditor) }

func typingInTheEditor(t *testing.T, start chromium.Starter) {
	page, desk := openLane(t, start)
	page.ClickCell(1, 0)
	page.Press("Edit this class")
	awaitFile(page, "actors/walker.lua")
	page.Type(kb.End, ctrl)
	page.Type("function Walker:act()\nif self:can_m")
	page.WaitText("#completion", "Bug:can_move()")
	page.Type("\t() then\nendless = 1\nelse\nself:trun()\nend\nend\n")
	typed := "function Walker:act()\n  if self:can_move() then\n    endless = 1\n  else\n    self:trun()\n  end\nend\n"
	wantText(t, page.Text(code), walker("self:move()")+typed)
	page.WaitText("#problems", "Line 11")
	page.WaitText(".mirror .lua-keyword", "local")
	wantText(t, page.Text("#step-now"), "0") // though S steps and Space runs

	page.Type("f", ctrl)
	page.Type("TRUN")
	page.WaitText("#find-count", "1 of 1")
	page.Type(kb.Escape)
	page.Type("/", ctrl)
	page.WaitText(code, "\n    -- self:trun()\n")
	page.Type("z", ctrl)
	page.Type("\t", chromedp.ModifierShift)
	page.WaitText(code, "\n  self:trun()\n")

	saveFile(page)
	wantText(t, desk.Read(walkerFile), page.Text(code))
	page.WaitText("#log", "Reloaded scripts/actors/walker.lua")
	page.Type(kb.Escape + "\t")
	page.WaitFor(`!document.activeElement.matches("textarea")`)

	// Undo must not bring one file's text into another.
	openInEditor(page, "scenarios/lane.lua")
	page.Type("zzz", ctrl)
	wantText(t, page.Text(code), desk.Read("scripts/scenarios/lane.lua"))
}

func TestTheEditorLosesNothing(t *testing.T) {
	page, desk := openLane(t, chromium.Start)
	const file = "scripts/note.lua"
	desk.Write(file, "\ufeff-- one\r\n")
	openInEditor(page, "note.lua")
	page.Type(kb.End)
	page.Compose("虫")
	page.Do(chromedp.Reload())
	page.WaitText(code, "-- one虫\n")
	awaitFile(page, "note.lua")
	saveFile(page)
	wantText(t, desk.Read(file), "\ufeff-- one虫\r\n")

	// A draft in format 1, of a file that has since gone.
	place, _ := filepath.EvalSymlinks(filepath.Join(desk.Dir, "scripts"))
	key := "terrarium:draft-1:" + place + "\nold.lua"
	chromium.Eval[bool](page, fmt.Sprintf(`!localStorage.setItem(%q, '{"version":"00ff","text":"-- old"}')`, key))
	openInEditor(page, "old.lua")
	saveFile(page)
	wantText(t, desk.Read("scripts/old.lua"), "-- old")

	openInEditor(page, "note.lua")
	paste(page, "-- mine")
	desk.Write(file, "-- theirs")
	page.Type("s", ctrl)
	page.WaitText(notice, "also changed")
	wantText(t, desk.Read(file), "-- theirs")
	page.Press("Take the other")
	page.WaitText(code, "-- theirs")
	wantText(t, desk.Read("scripts/.kept/note.1.lua"), "-- mine")

	page.Press("Delete")
	page.Press("Undo")
	awaitFile(page, "note.lua")
	wantText(t, desk.Read(file), "-- theirs")

	page.Terrarium.Process.Kill()
	paste(page, "-- late")
	page.Type("s", ctrl)
	page.WaitText(notice, "Not saved: Terrarium does not answer")
	wantText(t, page.Text("#editor-state"), "Unsaved")
}

func TestFromTheBuiltInScriptsToARobotOfOnesOwn(t *testing.T) {
	desk := harness.NewDesk(t)
	page := chromium.Start(t, desk, "--web")
	page.Press("Edit")
	page.Type("actors/jump\n")
	awaitFile(page, "actors/jumper.lua")
	page.Type("print(6 * 7)\n")
	page.WaitText(notice, "built in")
	if _, err := os.Stat(filepath.Join(desk.Dir, "scripts")); err == nil {
		t.Error("the folder was made unasked")
	}
	page.Press("Make the folder")
	page.WaitText("#log", "42")

	page.Press("New")
	page.Click("[value=robot]")
	page.Click("#naming-name")
	page.Type("Rover\n")
	awaitFile(page, "robots/rover.lua")
	page.Choose("[data-picker=scenario]", "rover")
	page.WaitText("#title", "rover")
	page.Press("Step")
	page.WaitText(".mirror .current", "self:move()")

	page.Press("Rename")
	page.Type("scout\n")
	awaitFile(page, "robots/scout.lua")
	paste(page, strings.Replace(desk.Read("scripts/robots/scout.lua"), "self:turn_right()", "error('lost')", 1))
	saveFile(page)
	page.WaitText("#log", "Unloaded")
	openInEditor(page, "actors/jumper.lua")
	page.Prompt(":reload")
	page.Prompt(":step 9")
	page.Click("#log [data-tone=bad] .place")
	awaitFile(page, "robots/scout.lua")
	page.WaitText(".mirror .cursor", "error('lost')")
}

func TestALongFileLinesUpWithItsColours(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("scripts/long.lua", strings.Repeat("-- 虫 😀\tx\n", 5000)+"local last = 1")
	page := chromium.Start(t, desk, "--web")
	openInEditor(page, "long.lua:5001")
	page.WaitText(".mirror .cursor .lua-keyword", "local")
	page.DoubleClickAt(page.Middle(".mirror .cursor .lua-constant"))
	page.WaitText("#code-line", "Line 5001")
	if rows := chromium.Eval[int](page, `document.querySelectorAll(".gutter div").length`); rows > 100 {
		t.Errorf("%d rows are drawn", rows)
	}
}
