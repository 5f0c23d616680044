//go:build unix

package console

import (
	"bytes"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
)

// sharedDevice lets tcell read from the keyboard, beginning with what was typed ahead.
type sharedDevice struct {
	keyboard *keyboard
	turn     *turn
	mode     *term.State
	resizes  chan os.Signal
}

func (k *keyboard) screenDevice() (device, error) {
	turn, err := newTurn()
	if err != nil {
		return nil, err
	}
	if k.afterCR {
		k.waiting = bytes.TrimPrefix(k.waiting, []byte("\n"))
	}
	k.typing = typing{waiting: k.waiting}
	return &sharedDevice{keyboard: k, turn: turn}, nil
}

func (d *sharedDevice) Start() (err error) {
	d.mode, err = term.MakeRaw(syscall.Stdin)
	return err
}

func (d *sharedDevice) Drain() error {
	d.turn.end()
	return nil
}

func (d *sharedDevice) Stop() error {
	// What is left was meant for the view, and may begin in the middle of a mouse report.
	d.keyboard.forgetWaiting()
	return term.Restore(syscall.Stdin, d.mode)
}

func (d *sharedDevice) NotifyResize(resized func()) {
	if d.resizes != nil {
		signal.Stop(d.resizes)
		close(d.resizes)
		d.resizes = nil
	}
	if resized == nil {
		return
	}
	resizes := make(chan os.Signal, 1)
	signal.Notify(resizes, syscall.SIGWINCH)
	d.resizes = resizes
	go func() {
		for range resizes {
			resized()
		}
	}()
}

func (d *sharedDevice) Read(into []byte) (int, error) {
	k := d.keyboard
	if len(k.waiting) == 0 {
		typed, err := d.turn.read()
		if err != nil {
			return 0, err
		}
		k.waiting = typed
	}
	count := copy(into, k.waiting)
	k.waiting = k.waiting[count:]
	return count, nil
}

func (d *sharedDevice) Write(text []byte) (int, error) {
	return os.Stdout.Write(text)
}

func (d *sharedDevice) Close() error {
	d.turn.close()
	return nil
}
