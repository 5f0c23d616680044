package prompt

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/prompt/console"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/text"
	"terrarium/runtime/internal/words"
)

// PlayLines holds one game over pipes, until the input ends or the player quits. Each line of input
// is submitted, and standard output has only what the game answers.
func PlayLines(config Config, game live.Game) error {
	playing, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	var view text.LineView
	config.OneGame, config.Output = true, standardError{config}
	config.EachScene = func(s scene.Scene) {
		if _, err := io.WriteString(os.Stdout, view.Next(s)); err != nil || s.Ended {
			stop(err)
		}
	}
	session := live.Start(config.Config)
	defer session.Close()
	console.BeforeTermination(session.Close)
	if err := session.Play("", game); err != nil {
		return err
	}
	for input := bufio.NewReader(files.NewReader(os.Stdin)); playing.Err() == nil; {
		data, cut, err := input.ReadLine()
		if err != nil {
			return nil
		}
		line := files.Decode(data)
		for cut && err == nil { // the start of a huge line is enough to have it refused
			_, cut, err = input.ReadLine()
		}
		session.Handle(scene.Event{Kind: scene.Submit, Text: line})
	}
	if err := context.Cause(playing); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// standardError is the live.Output of a game whose standard output is taken. It has no commands, so
// nothing is drawn.
type standardError struct{ config Config }

func (standardError) Print(text string)   { fmt.Fprint(os.Stderr, text) }
func (standardError) Say(line scene.Line) { fmt.Fprintln(os.Stderr, words.Printable(line.Text)) }
func (standardError) Draw(scene.Scene)    {}

func (e standardError) Diagnose(d *diagnose.Diagnostic) {
	fmt.Fprintln(os.Stderr, d.Render(e.config.WantsColor(os.Stderr)))
}

func (e standardError) Progress(total int, doing string) (advance, finish func()) {
	return e.config.Progress(total, doing)
}
