package web_test

import (
	"fmt"
	"testing"
	"time"

	"terrarium/internal/chromium"
)

// BenchmarkAnimation runs a board at ten steps a second, and counts how often Chromium paints it
// and how many of the steps it shows. The small crowd is the baseline.
func BenchmarkAnimation(b *testing.B) {
	const pace = 100 * time.Millisecond
	for _, size := range []struct{ bugs, zooms int }{{100, 0}, {10_000, 0}, {10_000, 3}} {
		b.Run(fmt.Sprintf("bugs=%d/zooms=%d", size.bugs, size.zooms), func(b *testing.B) {
			p := serve(b, crowd(size.bugs, 0))
			page := chromium.Open(b, p.server.URL())
			for range size.zooms {
				page.Type("+")
			}
			page.CellMiddle(0, 0)
			chromium.Eval[bool](page, `
				var counts = [0, 0];
				["board", "step-now"].forEach((id, at) => new MutationObserver(() => counts[at]++)
					.observe(document.getElementById(id), {childList: true, attributeFilter: ["data-grid"]}));
				true`)
			step := 0
			ticker := time.NewTicker(pace)
			defer ticker.Stop()
			for b.Loop() {
				step++
				next := crowd(size.bugs, step)
				next.StepMillis = int(pace.Milliseconds())
				p.show(next)
				<-ticker.C
			}
			counts := chromium.Eval[[2]float64](page, "counts")
			b.ReportMetric(counts[0]/b.Elapsed().Seconds(), "paints/s")
			b.ReportMetric(counts[1]/b.Elapsed().Seconds(), "steps/s")
		})
	}
}
