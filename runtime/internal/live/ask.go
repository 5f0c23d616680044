package live

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"terrarium/runtime/internal/view/scene"
)

var (
	errNobodyToAsk = errors.New("io.read can ask only in what is typed as Lua, or run with :load FILE or terrarium run FILE. " +
		"It cannot while the scripts folder loads or the world runs, so put it in a function and call that")
	errNotAnswered = errors.New("the question was not answered")
)

// questions is how a script's io.read reaches whoever made the running entry.
type questions struct {
	ask        func() (line string, err error) // nil while nobody is there to answer
	unread     string
	question   *scene.Input // set while the views are being asked
	asked      int
	interrupts chan struct{}
}

// allowQuestions lets an entry ask, if it is Lua or :load, until end is called.
func (s *Session) allowQuestions(entry string, ask func() (string, error)) (end func()) {
	if name, _, isCommand := SplitCommand(entry); !isCommand || name == "load" {
		s.ask = ask
	}
	return func() {
		s.ask, s.unread = nil, ""
		s.scripts.SetInput(answers{s})
	}
}

// answers is what io.read reads.
type answers struct{ session *Session }

func (a answers) Read(into []byte) (int, error) {
	s := a.session
	if s.ask == nil || s.scripts.Definitions.Loading() {
		return 0, errNobodyToAsk
	}
	if s.unread == "" {
		line, err := s.ask()
		if err != nil {
			return 0, err
		}
		s.unread = line + "\n"
	}
	count := copy(into, s.unread)
	s.unread = s.unread[count:]
	return count, nil
}

func (s *Session) stopWaiting() {
	select {
	case s.interrupts <- struct{}{}:
	default:
	}
}

// EnterAsking is Enter for an entry that may call io.read. read runs on the caller's goroutine, and
// is given what the script has printed since its last line break.
func (s *Session) EnterAsking(entry string, read func(question string) (string, error)) {
	type reply struct {
		line string
		err  error
	}
	asked, replies := make(chan string), make(chan reply, 1)
	ask := func() (string, error) {
		asked <- s.unfinished
		for !s.stopped.Load() {
			select {
			case <-s.interrupts:
			case r := <-replies:
				if r.err != nil && !errors.Is(r.err, io.EOF) {
					s.Interrupt()
				}
				s.addPrint(r.line + "\n")
				return r.line, r.err
			}
		}
		return "", errNotAnswered
	}
	go func() {
		defer close(asked)
		s.do(func() {
			defer s.allowQuestions(entry, ask)()
			s.enter(entry, true)
		})
	}()
	for question := range asked {
		line, err := read(question)
		replies <- reply{line, err}
	}
}

// askViews shows a line to type into, and waits for it. Nothing else can happen in the middle of a
// script, so the views' other events are dropped.
func (s *Session) askViews() (string, error) {
	s.asked++
	s.question = &scene.Input{ID: fmt.Sprint("answer ", s.asked), Prompt: cmp.Or(strings.TrimSpace(s.unfinished), "Your answer")}
	defer func() { s.question = nil; s.publish() }()
	for s.publish(); !s.stopped.Load(); s.publish() {
		select {
		case <-s.interrupts:
		case event := <-s.events:
			if event.Kind == scene.Submit || event.Kind == scene.Lua {
				s.add(scene.Line{Tone: scene.Echo, Text: event.Text})
				return event.Text, nil
			} else if event.Kind == scene.Stop {
				s.handle(event)
			}
		}
	}
	return "", errNotAnswered
}
