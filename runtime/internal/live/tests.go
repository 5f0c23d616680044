package live

import (
	"context"
	"slices"
	"strings"
	"time"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/usertest"
	"terrarium/runtime/internal/view/scene"
)

// testRuns is the scripts folder's tests, which run beside the loop so that a slow one holds nothing up.
type testRuns struct {
	results usertest.Results
	// current is set once a run has been started for the folder as it is.
	current bool
	cancel  context.CancelFunc
}

func testCommand() Command {
	return Command{
		Name: "test", Argument: "[WORDS]", Brief: "run the scripts folder's tests, or those with WORDS in their names",
		More:    "Each runs from a fresh start, and leaves your world alone. They also run by themselves after every save.",
		Example: ":test", MistakenFor: []string{"check"},
		Run: func(l Loop, only string) bool { l.session.testNow(only); return false },
	}
}

func (s *Session) testNow(only string) {
	s.takeInSaves()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() { // Ctrl-C reaches only the session's own engine
		for ctx.Err() == nil && !s.stopped.Load() {
			time.Sleep(20 * time.Millisecond)
		}
		cancel()
	}()
	results, err := usertest.Run(ctx, s.config.Engine, s.scripts.Definitions.Folder(), only, func(result usertest.Result) {
		if s.say(scene.Line{Text: result.Line()}); result.Failure != nil {
			s.showDiagnostic(result.Failure)
		}
	})
	if ctx.Err() != nil {
		s.notify("Stopped by Ctrl-C.")
	} else if s.report(err) {
		s.say(scene.Line{Text: results.String()})
	}
}

// outdate abandons the run that is under way.
func (t *testRuns) outdate() {
	if t.current = false; t.cancel != nil {
		t.cancel()
	}
}

// keepTestsCurrent starts a run if the folder has changed, and someone is there to see the count.
// While a file is broken, its own error is the news.
func (s *Session) keepTestsCurrent() {
	if s.tests.current || s.config.OneGame || !s.config.Interactive && !s.watched() {
		return
	}
	s.tests.current = true
	if len(s.scripts.Definitions.Defined(bindings.KindTest)) == 0 || len(s.scripts.Definitions.Broken()) > 0 {
		s.tests.results = nil
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.tests.cancel = cancel
	config, folder := s.config.Engine, s.scripts.Definitions.Folder()
	go func() {
		results, _ := usertest.Run(ctx, config, folder, "", func(usertest.Result) {}) // with an error there is no count
		s.do(func() {
			if ctx.Err() == nil {
				s.takeResults(results)
			}
		})
	}()
}

// takeResults tells the prompt when other tests fail than before.
func (s *Session) takeResults(results usertest.Results) {
	sameName := func(a, b usertest.Result) bool { return a.Name == b.Name }
	changed := len(results) > 0 && !slices.EqualFunc(results.Failures(), s.tests.results.Failures(), sameName)
	if s.tests.results = results; !changed {
		return
	}
	line := scene.Line{Tone: scene.Good, Text: results.String() + "."}
	if len(results.Failures()) > 0 {
		line = scene.Line{Tone: scene.Warning, Text: results.String() + ". :test shows why."}
	}
	s.config.Output.Say(line)
}

// showIn puts the count among a scene's facts, or with failures among its alerts.
func (t *testRuns) showIn(present *scene.Scene) {
	var details []string
	failures := t.results.Failures()
	for _, result := range failures[:min(len(failures), 10)] {
		details = append(details, result.Failure.Error())
	}
	if len(failures) > 0 {
		present.Alerts = append(present.Alerts, scene.Alert{
			Line:   scene.Line{Tone: scene.Warning, Text: t.results.String() + ": " + failures[0].Name},
			Detail: strings.Join(details, "\n\n"),
		})
	} else if len(t.results) > 0 {
		present.Status = append(present.Status, t.results.String())
	}
}
