package console

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/peterh/liner"
	"golang.org/x/term"
)

// FullScreen runs a full-screen view, and then puts back what the terminal showed before.
func (c *Console) FullScreen(view func(tcell.Screen) error) error {
	screen, err := c.openScreen()
	if err != nil {
		return fmt.Errorf("this terminal cannot show a full-screen view: %w", err)
	}
	defer func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.closeScreen()
	}()
	return view(screen)
}

func (c *Console) openScreen() (tcell.Screen, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.closed {
		return nil, errors.New("it is closed")
	}
	if !liner.TerminalSupported() {
		return nil, fmt.Errorf("TERM is %q", os.Getenv("TERM"))
	}
	device, err := c.keyboard.screenDevice()
	if err != nil {
		return nil, err
	}
	screen, err := newScreen(measured{device})
	if err != nil {
		device.Close()
		return nil, err
	}
	c.finishLine()
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	if err := screen.Init(); err != nil {
		device.Close()
		return nil, err
	}
	c.screen = screen
	return screen, nil
}

// newScreen takes a terminal that tcell has never heard of for an xterm, which nearly all imitate.
func newScreen(device tcell.Tty) (tcell.Screen, error) {
	if screen, err := tcell.NewTerminfoScreenFromTty(device); err == nil {
		return screen, nil
	}
	xterm, err := tcell.LookupTerminfo("xterm-256color")
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTtyTerminfo(device, xterm)
}

func (c *Console) closeScreen() {
	if c.screen != nil {
		discardEvents(c.screen)
		c.screen.Fini()
		c.screen = nil
	}
}

// discardEvents returns once input has paused. Fini would wait for ever on a queue of unread events,
// as after a long paste.
func discardEvents(screen tcell.Screen) {
	const pause = 20 * time.Millisecond
	seen := make(chan struct{}, 1)
	go func() {
		for screen.PollEvent() != nil {
			select {
			case seen <- struct{}{}:
			default:
			}
		}
	}()
	for limit := time.After(time.Second); ; {
		select {
		case <-seen:
		case <-time.After(pause):
			if !screen.HasPendingEvent() {
				return
			}
		case <-limit:
			return
		}
	}
}

// device is a tcell.Tty but for its size.
type device interface {
	Start() error
	Drain() error
	Stop() error
	NotifyResize(func())
	io.ReadWriteCloser
}

// measured gives a device the size of the window. On Windows tcell would take the size of the
// scrollback, which is 9,001 rows in the classic console.
type measured struct{ device }

func (measured) WindowSize() (tcell.WindowSize, error) {
	width, height, err := term.GetSize(int(os.Stdout.Fd()))
	return tcell.WindowSize{Width: cmp.Or(width, 80), Height: cmp.Or(height, 24)}, err
}
