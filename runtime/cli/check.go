package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/practice"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/watch"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

func (a *app) checkCommand() *cobra.Command {
	var only string
	var watching, inBrowser bool
	command := &cobra.Command{
		Use:     "check [DIR]",
		Short:   "Check your work on an assignment",
		Example: "  terrarium check --watch\n  terrarium check --web\n  terrarium check jumper --only 3",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			c, err := a.newChecker(command, append(args, ".")[0], only)
			if err != nil {
				return err
			}
			if inBrowser {
				return a.serveAssignment(c)
			}
			if watching {
				return c.watch(command.Context())
			}
			return c.run()
		},
	}
	command.Flags().BoolVar(&watching, "watch", false, "check again each time a file is saved")
	command.Flags().StringVar(&only, "only", "", "run one check: its `NAME`, a part of its name, or its number")
	command.Flags().BoolVar(&inBrowser, "web", false, "work in the browser: the text, an editor, the checks and the world")
	command.MarkFlagsMutuallyExclusive("web", "only")
	return command
}

// checker checks the work in one student's folder.
type checker struct {
	folder     string
	assignment *assignment.Assignment
	options    checks.Options
	suite      *checks.Suite
	positions  []int // of the checks to run
}

func (a *app) newChecker(command *cobra.Command, folder, only string) (*checker, error) {
	chosen, err := assignment.OpenCopy(folder)
	if errors.Is(err, assignment.ErrNoCopy) && exists(filepath.Join(folder, assignment.SettingsFile)) {
		return nil, worlds.Usagef("this is a teacher's folder; check it with: terrarium assignment verify %s", shellWord(folder))
	} else if errors.Is(err, assignment.ErrNoCopy) {
		return nil, worlds.Usagef("%v, so there is nothing to check. Name an assignment's folder, or make one with: terrarium assignment start NAME", err)
	} else if err != nil {
		return nil, err
	}
	options, err := a.checkOptions(command, chosen)
	if err != nil {
		return nil, err
	}
	if chosen.Recording != nil && a.SeedGiven && a.Seed != chosen.Recording.Seed {
		return nil, worlds.Usagef("this copy of the assignment holds the answers for seed %d only; leave out --seed", chosen.Recording.Seed)
	}
	c := &checker{folder: folder, assignment: chosen, options: options}
	if c.suite, err = checks.Load(chosen, options); err != nil {
		return nil, err
	}
	c.positions, err = chooseChecks(c.suite.Checks, only)
	return c, err
}

func chooseChecks(all []result.Check, only string) ([]int, error) {
	words := strings.NewReplacer("-", " ", "_", " ")
	plain := func(name string) string { return strings.ToLower(words.Replace(name)) }
	var partly []int
	var list strings.Builder
	for at, check := range all {
		if plain(check.Name) == plain(only) || only == strconv.Itoa(at+1) {
			return []int{at}, nil
		}
		if strings.Contains(plain(check.Name), plain(only)) {
			partly = append(partly, at)
		}
		fmt.Fprintf(&list, "\n%4d  %s", at+1, check.Name)
	}
	if only != "" && len(partly) != 1 {
		return nil, worlds.Usagef("--only %q must pick out one of these checks:%s", only, &list)
	}
	return partly, nil
}

func (c *checker) run() error {
	work, err := practice.ReadWork(c.folder, c.assignment)
	if err != nil {
		return err
	}
	if len(work.Files) == 0 || work.Unreadable {
		return fmt.Errorf("nothing in %s can be checked: %s", c.folder, strings.Join(work.Notes, "; "))
	}
	if maps.Equal(work.Files, c.assignment.Starter) {
		work.Notes = append(work.Notes, "this is still the starter, so it fails; README.md says what to write")
	}
	listSome("note", work.Notes)
	view := newCheckView(c.folder)
	view.begin(c.assignment.Title)
	var outcomes []result.Outcome
	c.suite.Run(work.Files, func(outcome result.Outcome) {
		view.add(c.positions[len(outcomes)]+1, outcome)
		outcomes = append(outcomes, outcome)
	}, c.positions...)
	first := slices.IndexFunc(outcomes, func(o result.Outcome) bool { return o.Status != result.Passed })
	if first >= 0 {
		view.explain(c.positions[first]+1, outcomes[first])
	}
	view.end(outcomes)
	if first >= 0 {
		return worlds.ErrReported
	}
	return nil
}

func (c *checker) watch(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	saves := watch.Scripts(ctx, c.folder, loader.Read(os.DirFS(c.folder)))
	// Once asked to stop, a second Ctrl-C ends even a run that is under way.
	context.AfterFunc(ctx, stop)
	for {
		if worlds.WantsColor(os.Stdout) {
			fmt.Print("\x1b[H\x1b[2J")
		}
		if err := c.run(); err != nil && !errors.Is(err, worlds.ErrReported) {
			fmt.Fprintln(os.Stderr, words.Printable(err.Error()))
		}
		fmt.Fprint(os.Stderr, "Save a file to check again. Ctrl-C stops.\n\n")
		select {
		case <-saves:
		case <-ctx.Done():
			return nil
		}
	}
}
