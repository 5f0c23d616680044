package share_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"terrarium/internal/chromium"
)

const hello = `scenario("hello", function() print("alive " .. 6 * 7) return World() end)`

func picture(t testing.TB) string {
	dot := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	dot.Set(0, 0, color.NRGBA{R: 255, A: 255})
	var file bytes.Buffer
	if err := png.Encode(&file, dot); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// numbers prints a digest of what could differ between processors: floats, chance, order and formats.
const numbers = `local sum, keys = 0, {}
for i = 1, 2000 do sum = sum + math.sin(i) * math.exp(i / 500) + math.log(i) ^ 1.5 + math.random() + (i * 7919 // 13 ~ i) % 0.7 end
for key in pairs({ a = 1, b = 2, zebra = 3, [2.5] = 4 }) do keys[#keys + 1] = key end
print(("digest %.17g %s %d %s"):format(sum, table.concat(keys), 2 ^ 53, twentyfour.solve({ 3, 3, 8, 8 })))`

func TestThePageGivesTheBinarysFrames(t *testing.T) {
	desk := newDesk(t)
	page := chromium.Open(t, write(desk, "all.html", "share", "--seed", "9007199254740993"))
	page.WaitText("#title", "garden")
	scenarios := chromium.Eval[[]string](page, `[...document.querySelector("[data-picker=scenario]").options].map(option => option.value)`)
	if len(scenarios) < 10 {
		t.Fatalf("the page offers only %v", scenarios)
	}
	var entries []string
	show := func(file string, steps ...string) {
		entries = append(append(entries, steps...), ":export "+file)
	}
	for _, name := range scenarios {
		show(name+".svg", ":load "+name, ":step 3")
	}
	show("back.png", ":load jumper", ":step 6", ":back 2")
	show("steps.gif")
	show("caves.svg", `world = dungeon.generate({ seed = 5, generator = "caves" })`)
	entries = append(entries, ":load jumper", strings.ReplaceAll(numbers, "\n", " "))

	printed := desk.Pipe(strings.Join(entries, "\n")+"\n", "--seed", "9007199254740993").OK()
	for _, entry := range entries {
		chromium.Eval[bool](page, fmt.Sprintf(`import("page/connection.js").then(engine => engine.postEvents([{kind: "lua", text: %q}])).then(() => true)`, entry))
		if file, exports := strings.CutPrefix(entry, ":export "); exports {
			if string(page.Downloaded(file)) != desk.Read(file) {
				t.Errorf("%s differs", file)
			}
			time.Sleep(120 * time.Millisecond) // Chromium drops downloads that come in a quick burst
		}
	}
	page.WaitText("#log", strings.TrimSpace(printed[strings.LastIndex(printed, "digest "):]))

	enter(page, ":step")
	enter(page, ":why world:actors(Jumper)[1]")
	page.WaitText("#listing", "function Jumper:act()")
}

func TestNoScriptKillsThePage(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", hello)
	address := write(desk, "hello.html", "share", "hello", "--max-instructions", "0", "--max-memory", "64")
	inEachBrowser(t, func(t *testing.T, open opener) {
		page := open(t, address)
		for _, c := range [][2]string{
			{`t = setmetatable({}, { __index = function(t, k) return t[k + 1] + 1 end }) print(t[1])`, "stack overflow"},
			{`local function f() return (("x"):gsub(".", f)) end f()`, "stack overflow"},
			{`local function f() coroutine.wrap(f)() end f()`, "stack overflow"},
			{`local t = {} while true do t[#t + 1] = ("x"):rep(1e5) .. #t end`, "64 MiB of memory"},
			{`local n = 0 while true do n = n + 1 end`, "stopped: interrupted"},
		} {
			enter(page, c[0])
			if strings.Contains(c[1], "interrupted") {
				page.Settle()
				page.Click("#stop")
			}
			page.WaitText("#log", c[1])
			chromium.Eval[bool](page, `(document.getElementById("clear-log").click(), true)`)
		}
		enter(page, `print("still " .. type(t))`)
		page.WaitText("#log", "still table")
	})
}

// No script kills a worker every time, so the test catches the page's worker and ends it itself.
const (
	catchWorker = `(post => (Worker.prototype.postMessage = function (m) { (window.caught = this), post.call(this, m) }, true))(Worker.prototype.postMessage)`
	killWorker  = `caught.dispatchEvent(new ErrorEvent("error", { message: "RangeError: Maximum call stack size exceeded" }))`
)

func TestADeadEngineIsReplacedAndTheWorkStays(t *testing.T) {
	desk := newDesk(t)
	desk.Write("scripts/hello.lua", hello)
	page := chromium.Open(t, write(desk, "hello.html", "share", "hello"))
	chromium.Eval[bool](page, catchWorker)
	enter(page, "world:add(Rock(), 1, 2)")
	enter(page, ":save mine")
	page.WaitText("#log", "Saved 1 actor")
	chromium.Eval[bool](page, "(caught.terminate(), true)")
	page.Click("#stop")
	page.WaitText("#shared-notices", "Terrarium had to start again, because a script did not stop")
	page.WaitText("#status", "0 actors")
	page.Choose("[data-picker=scenario]", "mine")
	page.WaitText("#status", "1 actor")

	chromium.Eval[bool](page, killWorker)
	page.WaitText("#shared-notices", "something was nested too deeply")
	if !strings.Contains(page.Text("#shared-notices"), "They will not run") { // the first death was long ago
		chromium.Eval[bool](page, killWorker)
	}
	page.WaitText("#shared-notices", "They will not run until you save one")
	page.WaitText("#title", "world")
	edit(page, "hello.lua", edited)
	page.Choose("[data-picker=scenario]", "hello")
	page.WaitText("#log", "edited 42")
}

func TestFromAHostThePageAsksForNothingMoreAndTextStaysText(t *testing.T) {
	const markup = `</script><!--<script></title><img src=x onerror=alert(1)>&amp;</body>$1`
	desk := newDesk(t)
	name := strings.ReplaceAll(markup, "/", "")
	desk.Write("scripts/hello.lua", fmt.Sprintf("scenario([[%s]], function() print([[%s\u2028]]) return World() end)", name, markup))
	write(desk, "index.html", "share", name)
	var requests atomic.Int32
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.ServeFile(w, r, filepath.Join(desk.Dir, "index.html"))
	}))
	defer host.Close()
	page := chromium.Open(t, host.URL+"/class/?from=mail")
	page.WaitText("#log", markup)
	page.WaitText("#title", name)
	if where := chromium.Eval[string](page, "location.href"); where != page.Address || requests.Load() != 1 {
		t.Errorf("the page is at %s, after %d requests", where, requests.Load())
	}
	if chromium.Eval[bool](page, `Boolean(document.querySelector("img[src=x]"))`) {
		t.Error("a script's text became markup")
	}
}
