//go:build !js

package twentyfour

import (
	"fmt"
	"io"
	"os"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/twentyfour/calls"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

// byStrategy is the flags of solve that choose a strategy, and how to show its calls.
type byStrategy struct {
	name                   string
	tree, watch, inBrowser bool
}

func (by byStrategy) solve(sh *worlds.Shell, hand twentyfour.Puzzle) error {
	if by.watch || by.inBrowser {
		return by.view(sh, hand)
	}
	scripts := engine.New(sh.EngineConfig(&briefWriter{left: mostPrinted}))
	var attempt race.Attempt
	err := live.Try(scripts, func(L *lua.LState) error {
		solver, err := race.Find(L, scripts, by.name)
		if err != nil {
			return worlds.Usage(err)
		}
		if !by.tree {
			attempt = race.Try(L, scripts, solver, hand)
			return nil
		}
		viewer := calls.New(scripts, by.name, hand)
		if err := viewer.Reset(L); err != nil {
			return err
		}
		attempt = viewer.Attempt
		printTree(L, viewer)
		return nil
	})
	switch {
	case err != nil:
		return err
	case attempt.Kind == race.Failed:
		return attempt.Failure
	case attempt.Kind == race.Wrong:
		return fmt.Errorf("the strategy %q is wrong on %s: %s", by.name, hand, attempt.Reason)
	case attempt.Kind == race.Solved:
		_, err = fmt.Println(words.Printable(attempt.Answer))
		return err
	case attempt.Kind == race.Missed:
		fmt.Fprintf(os.Stderr, "The strategy %q misses this hand: %s.\n", by.name, attempt.Reason)
	}
	_, err = fmt.Println("no solution")
	return err
}

func printTree(L *lua.LState, viewer *calls.Viewer) {
	_ = viewer.Seek(L, viewer.Position().Last) // it cannot fail
	fmt.Printf("%s: %s\n", words.Printable(viewer.Scene().Title), viewer.Work())
	for _, row := range viewer.Tree().Rows {
		fmt.Println(words.Printable(row.Lead() + strings.TrimSpace(row.Text+"  "+row.Remark())))
	}
	if note := viewer.Bounds(); note != "" {
		fmt.Println(note)
	}
}

func (by byStrategy) view(sh *worlds.Shell, hand twentyfour.Puzzle) error {
	if !by.inBrowser && !worlds.OnTerminal() {
		return worlds.Usagef("--watch needs a terminal; use --web for the browser, or --tree to print the calls")
	}
	// A wrong name is best refused before the screen opens.
	scripts := engine.New(sh.EngineConfig(io.Discard))
	if err := live.Try(scripts, func(L *lua.LState) error { _, err := race.Find(L, scripts, by.name); return err }); err != nil {
		return worlds.Usage(err)
	}
	return sh.Play(func(L *lua.LState, scripts *engine.Engine, _ func(scene.Line)) (live.Activity, error) {
		race.Names(L, scripts) // loads the others, for the picker
		viewer := calls.New(scripts, by.name, hand)
		return live.Stepping(viewer), viewer.Reset(L)
	}, by.inBrowser)
}
