//go:build !js

package puzzle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/cause"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
)

// result is one searcher's row of a race.
type result struct {
	Name string `json:"name"`
	// Outcome is "solved", "no path", "failed" or "stopped".
	Outcome      string  `json:"outcome"`
	Moves        *int    `json:"moves"` // nil unless it is solved
	Expanded     int     `json:"expanded"`
	Instructions int64   `json:"instructions"`
	Seconds      float64 `json:"seconds"`
	// Longer is by how many moves the path is longer than the best of the race.
	Longer    int        `json:"longer"`
	Error     string     `json:"error,omitempty"`
	Overshoot *overshoot `json:"overshoot,omitempty"`

	failure *diagnose.Diagnostic
}

type overshoot struct {
	State    string  `json:"state"`
	Estimate float64 `json:"estimate"`
	Moves    int     `json:"moves"`

	text string
}

const solved, noPath, failed, stopped = "solved", "no path", "failed", "stopped"

// runSearcher runs one searcher under a budget of its own. Only an interruption is an error.
func runSearcher(scripts *engine.Engine, name string, prepare func(L *lua.LState) bindings.SearchRequest) (result, error) {
	row := result{Name: name, Outcome: noPath}
	var search *bindings.Search
	err := scripts.Run(func(L *lua.LState) { search = scripts.Env.Puzzles(L).Prepare(prepare(L)) })
	if err == nil {
		began := time.Now()
		err = scripts.Run(func(L *lua.LState) { scripts.Env.Puzzles(L).Run(search) })
		row.Seconds, row.Instructions, row.Expanded = time.Since(began).Round(time.Microsecond).Seconds(), scripts.Used(), search.Expanded
	}
	if row.failure, _ = errors.AsType[*diagnose.Diagnostic](err); row.failure != nil {
		row.Outcome, row.Error = failed, err.Error()
		if row.failure.Severity == diagnose.Stopped {
			row.Outcome = stopped
		}
	} else if search.Path != nil {
		row.Outcome, row.Moves = solved, new(len(search.Path)-1)
	}
	if search != nil && !isInterruption(err) {
		// The look goes further than the searcher may have, so a failure out there is not this row's.
		err = scripts.Run(func(L *lua.LState) {
			scripts.Silently(func() {
				_ = scripts.Try(L, func(L *lua.LState) { row.Overshoot = overshootOf(scripts.Env.Puzzles(L).Overshoot(search, true)) })
			})
		})
	}
	if isInterruption(err) {
		return row, err
	}
	return row, nil
}

func isInterruption(err error) bool {
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	return ok && d.Stop == cause.Interrupted
}

// overshootOf leaves out infinity, which JSON cannot write.
func overshootOf(found *bindings.Overshoot) *overshoot {
	if found == nil {
		return nil
	}
	return &overshoot{bindings.StateText(found.State), min(found.Estimate, math.MaxFloat64), found.Moves, describeOvershoot(found)}
}

// markLonger sets Longer, and reports whether any searcher found a path.
func markLonger(rows []result) (solvable bool) {
	var lengths []int
	for _, row := range rows {
		if row.Moves != nil {
			lengths = append(lengths, *row.Moves)
		}
	}
	for i, row := range rows {
		if row.Moves != nil {
			rows[i].Longer = *row.Moves - slices.Min(lengths)
		}
	}
	return len(lengths) > 0
}

// report is a race as a table, and what it showed of the estimate.
func report(rows []result, solvable bool) (table [][]string, overshoots string) {
	table = [][]string{{"searcher", "moves", "expanded", "instructions", "time", ""}}
	var nearest *overshoot
	for _, row := range rows {
		moves := "-"
		if row.Moves != nil {
			moves = grouped(*row.Moves)
		}
		table = append(table, []string{
			words.OneLine(words.Printable(row.Name)), moves, grouped(row.Expanded), grouped(int(row.Instructions)), fmt.Sprintf("%.3f s", row.Seconds), row.remark(solvable),
		})
		if row.Overshoot != nil && (nearest == nil || row.Overshoot.Moves < nearest.Moves) {
			nearest, overshoots = row.Overshoot, row.Overshoot.text
		}
	}
	alignRight(table, 1, 2, 3, 4)
	return table, overshoots
}

func (r result) remark(solvable bool) string {
	switch {
	case r.Longer > 0:
		return counted(r.Longer, "move") + " longer than the best"
	case r.Outcome == noPath && solvable:
		return "no path, although there is one"
	case r.Outcome == stopped && r.failure.Stop == cause.OutOfMemory:
		return "stopped: out of memory"
	case r.Outcome == stopped:
		return "stopped: too much work"
	case r.Outcome == solved:
		return ""
	}
	return r.Outcome
}

func alignRight(rows [][]string, columns ...int) {
	for _, column := range columns {
		width := 0
		for _, row := range rows {
			width = max(width, len(row[column]))
		}
		for _, row := range rows {
			row[column] = strings.Repeat(" ", width-len(row[column])) + row[column]
		}
	}
}
