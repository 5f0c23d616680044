//go:build !js

package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

// race is what `terrarium search` was asked for.
type race struct {
	*worlds.Shell
	puzzle    string
	searchers []string
	start     string
	asJSON    bool
	// told holds what has been reported, since each searcher loads the puzzle's file again.
	told map[string]bool
}

// Command is `terrarium search`.
func Command(sh *worlds.Shell) *cobra.Command {
	r := race{Shell: sh, told: map[string]bool{}}
	command := &cobra.Command{
		Use:   "search PUZZLE [SEARCHER...]",
		Short: "Race searchers on a puzzle, and compare their paths and their work",
		Long: "Run the named searchers of the scripts folder, or all of them, on a puzzle. Every path is checked move by move.\n" +
			"Each searcher starts afresh with the whole of --max-instructions, so one that fails or loops loses its own row only.",
		Example: "  terrarium search maze\n  terrarium search eight breadth_first a_star --start 867254301",
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				r.puzzle, r.searchers = args[0], args[1:]
			}
			if err := r.checkNames(); err != nil {
				return err
			}
			rows, err := r.run()
			if len(rows) == 0 {
				return err
			}
			return cmp.Or(r.print(rows), err) // after Ctrl-C, the rows so far
		},
	}
	command.Flags().BoolVar(&r.asJSON, "json", false, "print the results as JSON")
	command.Flags().StringVar(&r.start, "start", "", "begin at `STATE`: a text as it is, or Lua such as \"{ 0, 3 }\"")
	return command
}

// newEngine calls before ahead of each warning, and gives none twice.
func (r *race) newEngine(out io.Writer, before func()) *engine.Engine {
	config := r.EngineConfig(out)
	config.Report = func(d *diagnose.Diagnostic) {
		if !r.told[d.Error()] {
			r.told[d.Error()] = true
			before()
			worlds.PrintDiagnostic(d)
		}
	}
	return engine.New(config)
}

// checkNames refuses a puzzle, a searcher or a start that there is none of. With no searcher named, it names all.
func (r *race) checkNames() error {
	scripts := r.newEngine(io.Discard, func() {})
	return live.Try(scripts, func(L *lua.LState) error {
		if r.puzzle == "" || scripts.Definitions.Find(L, bindings.KindPuzzle, r.puzzle) == lua.LNil {
			return unknown(bindings.KindPuzzle, r.puzzle, scripts.Definitions.Names(L, bindings.KindPuzzle))
		}
		asked := r.request(L, scripts)
		asked.Searcher = L.NewFunction(func(*lua.LState) int { return 0 })
		scripts.Env.Puzzles(L).Prepare(asked)
		names := scripts.Definitions.Names(L, bindings.KindSearcher)
		if len(r.searchers) == 0 && len(names) == 0 {
			return unknown(bindings.KindSearcher, "", nil)
		} else if len(r.searchers) == 0 {
			r.searchers = names
		}
		for _, name := range r.searchers {
			// One whose file is broken is known all the same, and fails in its own row.
			if !slices.Contains(names, name) && scripts.Try(L, func(L *lua.LState) { scripts.Definitions.Find(L, bindings.KindSearcher, name) }) == nil {
				return unknown(bindings.KindSearcher, name, names)
			}
		}
		return nil
	})
}

func unknown(kind bindings.Kind, name string, names []string) error {
	problem := fmt.Sprintf("there is no %s %q", kind, name)
	if name == "" {
		problem = "name a " + string(kind)
	}
	if len(names) == 0 {
		return worlds.Usagef("%s. The scripts folder defines none; `terrarium init DIR` writes a folder with the examples", problem)
	}
	if closest, ok := diagnose.Closest(name, names); ok {
		return worlds.Usagef("%s. Did you mean %s?", problem, closest)
	}
	return worlds.Usagef("%s. The %ss of the scripts folder are %s", problem, kind, strings.Join(words.FirstFew(names, 30), ", "))
}

// request is the search of the puzzle, still without its searcher.
func (r *race) request(L *lua.LState, scripts *engine.Engine) bindings.SearchRequest {
	asked := bindings.SearchRequest{Puzzle: lua.LString(r.puzzle)}
	if r.start == "" {
		return asked
	}
	if L.GetField(scripts.Definitions.Find(L, bindings.KindPuzzle, r.puzzle), "start").Type() == lua.LTString {
		asked.Start = lua.LString(r.start)
		return asked
	}
	const lead = "return "
	chunk, err := scripts.Compile(diagnose.Source{Name: "--start", Text: lead + r.start, Added: len(lead)})
	if err != nil {
		scripts.Raise(L, err)
	}
	L.Push(chunk)
	L.Call(0, 1)
	if asked.Start = L.Get(-1); asked.Start == lua.LNil {
		L.RaiseError("--start should be a state, but %s is nil", r.start)
	}
	return asked
}

func (r *race) run() (rows []result, err error) {
	bar := worlds.NewProgress(len(r.searchers), "searching")
	defer func() { _ = bar.Finish() }() // a bar that cannot be drawn is no reason to fail
	clearBar := func() { _ = bar.Clear() }
	for _, name := range r.searchers {
		shown := words.Shorten(words.OneLine(words.Printable(name)), 20, "…")
		bar.Describe(shown)
		_ = bar.RenderBlank()
		// What scripts print goes to standard error, so that the results stand alone.
		scripts := r.newEngine(printed{clearBar}, clearBar)
		stopListening := worlds.StopOnInterrupt(scripts)
		row, err := runSearcher(scripts, name, func(L *lua.LState) bindings.SearchRequest {
			asked := r.request(L, scripts)
			asked.Searcher = lua.LString(name)
			asked.Progress = func(expanded int) { bar.Describe(shown + ": " + grouped(expanded) + " expanded") }
			return asked
		})
		if stopListening(); err != nil {
			return rows, err
		}
		rows = append(rows, row)
		_ = bar.Add(1)
	}
	return rows, nil
}

// printed is standard error for what scripts print. It takes the progress bar away first.
type printed struct{ clear func() }

func (p printed) Write(text []byte) (int, error) {
	p.clear()
	_, err := os.Stderr.WriteString(words.Printable(string(text)))
	return len(text), err
}

func (r *race) print(rows []result) error {
	solvable := markLonger(rows)
	for _, row := range rows {
		if row.failure != nil && !r.told[row.Error] {
			r.told[row.Error] = true
			fmt.Fprintf(os.Stderr, "%s %s:\n", words.Printable(row.Name), row.Outcome)
			worlds.PrintDiagnostic(row.failure)
		}
	}
	if r.asJSON {
		out := json.NewEncoder(os.Stdout)
		out.SetIndent("", "  ")
		return out.Encode(rows)
	}
	table, overshoots := report(rows, solvable)
	text := words.Table(table, 2)
	if overshoots != "" {
		text += "\n\n" + words.Wrap(words.Printable(overshoots), 80)
	}
	_, err := fmt.Println(text)
	return err
}
