package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"

	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
	//go:embed work.html
	workSource string
)

// mostMistakesShown keeps the page small; the rest are in the feedback files.
const mostMistakesShown = 24

// page is the summary as the template needs it.
type page struct {
	*Summary
	Style            template.CSS
	Ran              int
	Mean, Median     float64
	Spread           []bar
	Failures         []bar
	Shown            []*Mistake
	MistakesNotShown int
}

// bar is one bar of a chart. Percent is its length.
type bar struct {
	Label   string
	Count   int
	Percent int
	Hidden  bool
}

func (s *Summary) writePage(w io.Writer) error {
	layout, err := template.New("page").Funcs(template.FuncMap{
		"picture":   pictureOf,
		"frame":     frameOf,
		"oneLine":   func(text string) bool { return !strings.Contains(text, "\n") },
		"printable": words.Printable,
		"count":     words.Count[int],
		"head":      func(rows []*Row) []*Row { return rows[:min(len(rows), 16)] },
		"tail":      func(rows []*Row) []*Row { return rows[min(len(rows), 16):] },
	}).Parse(pageSource + workSource)
	if err != nil {
		return err
	}
	var scores []float64
	for _, row := range s.Rows {
		if row.Ran() {
			scores = append(scores, row.Score)
		}
	}
	mistakes := s.Mistakes()
	p := page{Summary: s, Style: template.CSS(pageStyle) + s.gallery.style(), Ran: len(scores), Spread: spread(scores, s.Maximum), Failures: s.failures(len(scores))}
	p.Mean, p.Median = middle(scores)
	p.Shown = mistakes[:min(len(mistakes), mostMistakesShown)]
	p.MistakesNotShown = len(mistakes) - len(p.Shown)
	return layout.Execute(w, p)
}

func middle(scores []float64) (mean, median float64) {
	if len(scores) == 0 {
		return 0, 0
	}
	slices.Sort(scores)
	for _, score := range scores {
		mean += score
	}
	median = (scores[(len(scores)-1)/2] + scores[len(scores)/2]) / 2
	return math.Round(10*mean/float64(len(scores))) / 10, math.Round(10*median) / 10
}

// spread has a bar for each tenth of the marks, and one for full marks.
func spread(scores []float64, maximum float64) []bar {
	bars, tallest := make([]bar, 11), 1
	for _, score := range scores {
		at := int(math.Round(1000*score/maximum)) / 100
		at = min(at, len(bars)-1) // an adjustment may be above the full marks
		bars[at].Count++
		tallest = max(tallest, bars[at].Count)
	}
	for i := range bars {
		bars[i].Label, bars[i].Percent = fmt.Sprint(10*i), 100*bars[i].Count/tallest
	}
	return bars
}

func (s *Summary) failures(ran int) []bar {
	var bars []bar
	for i, check := range s.Checks {
		failed := 0
		for _, row := range s.Rows {
			if row.Ran() && !row.Passed[i] {
				failed++
			}
		}
		bars = append(bars, bar{check.Name, failed, 100 * failed / max(ran, 1), check.Hidden})
	}
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.Count, a.Count) })
	return bars
}

// frameOf crops the margins that pad a narrow board's picture, or three of them would be tiny.
func frameOf(board *scene.Board) template.CSS {
	const widestCropped, margin, leastHeight = 4, 1.4, 4.2 // in cells
	if board.Cols > widestCropped {
		return ""
	}
	width, height := float64(board.Cols)+margin, max(float64(board.Rows)+margin, leastHeight)
	return template.CSS(fmt.Sprintf("width: %.0fpx; aspect-ratio: %.1f / %.1f", 42*width, width, height))
}

// pictureOf draws a board for an <img>, inside which nothing can run.
func pictureOf(board *scene.Board) (template.URL, error) {
	var svg bytes.Buffer
	err := picture.SVG(&svg, scene.Scene{Board: board})
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}
