package share_test

import (
	"fmt"
	"os"
	"path"
	"strings"
	"testing"

	"terrarium/internal/chromium"
)

func TestWorkOutlastsTheTabAndIsApartForEachFile(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", hello)
	first, second := write(desk, "my game.html", "share", "hello"), write(desk, "copy.html", "share", "hello")
	inEachBrowser(t, func(t *testing.T, open opener) {
		page := open(t, first)
		edit(page, "hello.lua", edited)
		page = page.Visit(t, second)
		page.WaitText("#log", "alive 42")
		if strings.HasSuffix(t.Name(), "chromium") { // Firefox shows no file another's storage
			page.WaitText("#shared-notices", "my game.html")
		}
		page = page.Visit(t, first)
		page.WaitText("#log", "edited 42")
	})
}

func TestStorageOfFormat1StillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/storage-1.json")
	if err != nil {
		t.Fatal(err)
	}
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", hello)
	desk.Write("scripts/gone.lua", `scenario("gone", function() return World() end)`)
	page := chromium.Open(t, write(desk, "hello.html", "share", "hello"))
	items := strings.ReplaceAll(string(sample), "/FOLDER", path.Dir(chromium.Eval[string](page, "location.pathname")))
	chromium.Eval[bool](page, "(Object.assign(localStorage, "+items+"), true)")

	page = reload(t, page)
	page.WaitText("#log", "edited 42")
	if log, notices := page.Text("#log"), page.Text("#shared-notices"); strings.TrimSpace(log) != "edited 42" || notices != "" {
		t.Errorf("the page says %q and %q", log, notices)
	}
	if scenarios := page.Text("#pickers"); strings.Contains(scenarios, "gone") {
		t.Errorf("a deleted script is back: %q", scenarios)
	}
	page.Choose("[data-picker=play]", "24")
	page.Press("Leaderboard")
	page.WaitText("#table", "Ada")
	page.Choose("[data-picker=play]", "dungeon")
	page.Press("Load game")
	page.WaitText("#status", "Turn 2")

	desk.Write("scripts/hello.lua", strings.Replace(hello, "alive", "newer", 1))
	page = page.Visit(t, write(desk, "hello.html", "share", "hello"))
	page.WaitText("#shared-notices", "This page has changed since you edited scripts/hello.lua")
	page.Press("My work")
	page.Press("Start again")
	page.Press("Replace it")
	page.Click("#work-close")
	page.WaitText("#log", "Reloaded")
	page.Press("Reset")
	page.WaitText("#log", "newer 42")
}

func TestThePageSaysWhenWorkCannotBeKept(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", hello)
	page := chromium.Open(t, write(desk, "hello.html", "share", "hello"))
	const key = "`terrarium:${JSON.stringify([location.pathname, 'hello'])}:file:scripts/hello.lua`"
	const newer = `{"format":2}`
	chromium.Eval[string](page, fmt.Sprintf("localStorage[%s] = %q", key, newer))
	page = reload(t, page)
	page.WaitText("#shared-notices", "work from a newer Terrarium")
	edit(page, "hello.lua", edited)
	if item := chromium.Eval[string](page, "localStorage["+key+"]"); item != newer {
		t.Errorf("the newer work became %s", item)
	}
	save(page, "hello.lua", hello) // or the page would ask before it is left

	chromium.Eval[bool](page, `(() => {
		localStorage.clear();
		for (let size = 1 << 22, item = 0; size; ) try { localStorage[item++] = "x".repeat(size) } catch { size >>= 1 }
		return true;
	})()`)
	page = reload(t, page)
	edit(page, "hello.lua", edited)
	page.WaitText("#shared-notices", "This browser cannot keep your work, because its storage is full")
	wantText(t, downloadWork(page, "Ada"), "hello.lua")
}
