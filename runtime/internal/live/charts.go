package live

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"terrarium/internal/readout"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/view/picture"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// Charted is a Subject that plots numbers over time.
type Charted interface {
	Series() []readout.Series
}

var errNoChart = errors.New(`this world has plotted nothing yet. A chart gets a point from each call such as  world:plot("bugs", world:count_actors(Bug))  so put one in an act, and take some steps`)

// IsTable reports whether a file of this name holds the charts' numbers, and no picture.
func IsTable(file string) bool { return strings.EqualFold(filepath.Ext(file), ".csv") }

// ExportFormat says whether a file of this name is an animation. It fails for an unknown ending.
func ExportFormat(file string) (animated bool, err error) {
	if animated, err = picture.Animated(file); err != nil && !IsTable(file) {
		return false, fmt.Errorf("%w. For the numbers of its charts, end it in .csv", err)
	}
	return animated, nil
}

func seriesOf(subject Subject) ([]readout.Series, error) {
	if charted, ok := subject.(Charted); ok && len(charted.Series()) > 0 {
		return charted.Series(), nil
	}
	return nil, errNoChart
}

// SaveTable writes all that a subject has plotted to a CSV file.
func SaveTable(file string, subject Subject) error {
	series, err := seriesOf(subject)
	if err != nil {
		return err
	}
	return files.Save(file, func(w io.Writer) error { return writeTable(w, series) })
}

// writeTable has a column for each series and a row for each step; more rows if a step has more points.
func writeTable(w io.Writer, all []readout.Series) error {
	row := []string{"step"}
	for _, series := range all {
		row = append(row, words.Cell(series.Name))
	}
	// Excel needs a byte order mark to read names outside ASCII. Other programs do better without.
	if strings.ContainsFunc(strings.Join(row, ""), func(r rune) bool { return r > '~' }) {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	out, next := csv.NewWriter(w), make([]int, len(all))
	for out.Write(row) == nil {
		step := math.MaxInt
		for i, series := range all {
			if next[i] < series.Len() {
				step = min(step, series.At(next[i]).Step)
			}
		}
		if step == math.MaxInt {
			break
		}
		row[0] = strconv.Itoa(step)
		for i, series := range all {
			if row[1+i] = ""; next[i] < series.Len() && series.At(next[i]).Step == step {
				row[1+i] = readout.Exact(series.At(next[i]).Value)
				next[i]++
			}
		}
	}
	out.Flush()
	return out.Error()
}

// OnlyCharts takes all out of a film but its charts, and the settings that they came of.
func OnlyCharts(film []scene.Scene) ([]scene.Scene, error) {
	if !slices.ContainsFunc(film[len(film)-1].Charts, scene.Chart.HasPoints) {
		return nil, errNoChart
	}
	charts := make([]scene.Scene, len(film))
	for i, s := range film {
		charts[i] = scene.Scene{Title: s.Title, Status: s.Status, Charts: s.Charts, Sliders: s.Sliders}
	}
	return charts, nil
}

// ChartFile is the current world's charts, for a view to offer as a download.
type ChartFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// ChartFormat is the ending of a ChartFile's name: "csv", "png" or "svg".
type ChartFormat struct {
	Format string `json:"format"`
}

// ChartFile answers a view's request for the charts.
func (s *Session) ChartFile(asked ChartFormat) (ChartFile, error) {
	var (
		series  []readout.Series
		present scene.Scene
		data    bytes.Buffer
	)
	err := errNoChart
	s.do(func() {
		if series, err = seriesOf(s.player.Subject); err == nil {
			present = s.player.Scene()
		}
	})
	if err != nil {
		return ChartFile{}, err
	}
	charts, err := OnlyCharts([]scene.Scene{present})
	switch {
	case err != nil:
	case asked.Format == "csv":
		err = writeTable(&data, series)
	case asked.Format == "png":
		err = picture.PNG(&data, charts[0])
	case asked.Format == "svg":
		err = picture.SVG(&data, charts[0])
	default:
		err = fmt.Errorf("charts come as csv, png or svg, not as %.20q", asked.Format)
	}
	return ChartFile{strings.TrimSuffix(present.Title, ".lua") + "." + asked.Format, data.Bytes()}, err
}
