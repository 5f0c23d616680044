package share_test

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"terrarium/internal/chromium"
	"terrarium/internal/harness"
)

var timedWork = [][2]string{
	{"The yardstick", `local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end assert(fib(30) == 832040)`},
	{"1,000 scripted Jumpers, 500 Rocks, 200 steps", `local w = World({ rows = 100, cols = 100 })
		for i = 1, 1000 do w:add(Jumper()):set_direction(i % 8 * 45) end for _ = 1, 500 do w:add(Rock()) end w:step(200)`},
	{"100 `rooms` maps", `for seed = 1, 100 do dungeon.generate({ seed = seed }) end`},
}

var took = regexp.MustCompile(`took (\d+) ms`)

// timed runs work three times, and prints the least time that it took.
func timed(work string) string {
	return `local least = math.huge for _ = 1, 3 do local began = os.clock() do ` + strings.Join(strings.Fields(work), " ") +
		` end least = math.min(least, os.clock() - began) end print("took " .. math.floor(least * 1000) .. " ms")`
}

func millisIn(text string) float64 {
	millis, _ := strconv.ParseFloat(took.FindStringSubmatch(text)[1], 64)
	return millis
}

// BenchmarkPage prints the table of docs/speed.md.
func BenchmarkPage(b *testing.B) {
	desk, plain := newDesk(b), harness.NewDesk(b)
	plain.Program = []string{filepath.Join(scratch, "plain.exe")}
	if err := runGo("build", "-o", plain.Program[0], "."); err != nil {
		b.Fatal(err)
	}
	address := write(desk, "all.html", "share")
	ready, rows, binary := "| Ready, from opening the file | |", make([]string, len(timedWork)), make([]float64, len(timedWork))
	for i, work := range timedWork {
		binary[i] = millisIn(plain.Lua(timed(work[1])).OK())
		rows[i] = fmt.Sprintf("| %s | %.0f ms |", work[0], binary[i])
	}
	for _, open := range []opener{chromium.Open, chromium.OpenFirefox} {
		page, least := open(b, address), math.Inf(1)
		for range 3 {
			page = reload(b, page)
			page.WaitText("#title", "garden")
			least = min(least, chromium.Eval[float64](page, "performance.now()"))
		}
		ready += fmt.Sprintf(" %.1f s |", least/1000)
		for i, work := range timedWork {
			page.Click("#clear-log")
			enter(page, timed(work[1]))
			page.WaitFor(`/took \d+ ms/.test(document.getElementById("log").innerText)`)
			millis := millisIn(page.Text("#log"))
			rows[i] += fmt.Sprintf(" %.0f ms, %.1f times |", millis, millis/binary[i])
		}
	}
	fmt.Printf("| Work | Binary | Chromium | Firefox |\n| --- | ---: | ---: | ---: |\n%s\n%s\n\nThe page takes %.1f MiB.\n",
		ready, strings.Join(rows, "\n"), float64(len(desk.Read("all.html")))/(1<<20))
}
