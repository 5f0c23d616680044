//go:build !js

package worlds

import (
	"os"
	"time"

	"terrarium/runtime/internal/prompt/console"

	"github.com/schollz/progressbar/v3"
)

// NewProgress returns a bar on standard error that any goroutine may advance. It shows only on a
// terminal, and clears itself at the end.
func NewProgress(total int, doing string) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(console.IsTerminal(os.Stderr)),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// ShowProgress is NewProgress for code that knows nothing of bars. A bar that cannot be drawn is
// no reason to fail, so its errors are dropped.
func ShowProgress(total int, doing string) (advance, finish func()) {
	const leastWorthShowing = 20
	if total < leastWorthShowing {
		return func() {}, func() {}
	}
	bar := NewProgress(total, doing)
	return func() { _ = bar.Add(1) }, func() { _ = bar.Finish() }
}
