package pool

import (
	"encoding/gob"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"terrarium/runtime/internal/classroom/result"
)

// No script is known to kill or hang a real child, so the test binary plays one that misbehaves
// at its second check.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, "child") {
		m.Run()
		return
	}
	requests, replies := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	requests.Decode(&Setup{})
	for next := (job{}); requests.Decode(&next) == nil; next = (job{}) {
		for _, at := range next.Positions {
			switch fate := next.Files["fate"]; {
			case at != 1 || fate == "":
			case fate == "hang":
				time.Sleep(time.Hour)
			case fate == "die once" && len(next.Positions) < 3:
			default:
				fmt.Fprintln(os.Stderr, fate)
				os.Exit(2)
			}
			replies.Encode(result.Outcome{Status: result.Passed})
		}
	}
}

func TestADeadChildCostsOneCheck(t *testing.T) {
	worker := &Worker{Command: []string{os.Args[0], "child"}, Checks: make([]result.Check, 3), Patience: Patience}
	defer worker.Close()
	for fate, want := range map[string]result.Status{
		"": result.Passed, "die once": result.Passed, "panic: oops": result.GraderError, "fatal error: out of memory": result.Stopped,
	} {
		got := worker.Check(t.Context(), map[string]string{"fate": fate})
		if len(got) != 3 || got[0].Status != result.Passed || got[1].Status != want || got[2].Status != result.Passed {
			t.Errorf("%q: %+v", fate, got)
		}
	}
}

func TestAHungChildIsKilled(t *testing.T) {
	worker := &Worker{Command: []string{os.Args[0], "child"}, Checks: make([]result.Check, 2), Patience: 200 * time.Millisecond}
	defer worker.Close()
	if got := worker.Check(t.Context(), map[string]string{"fate": "hang"}); got[1].Status != result.Stopped {
		t.Errorf("%+v", got)
	}
}

func TestAChildThatCannotStartIsOurFailure(t *testing.T) {
	worker := &Worker{Command: []string{t.TempDir() + "/absent"}, Checks: make([]result.Check, 1), Patience: Patience}
	if got := worker.Check(t.Context(), nil); got[0].Status != result.GraderError {
		t.Errorf("%+v", got)
	}
}
