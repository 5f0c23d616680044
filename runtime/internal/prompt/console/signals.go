package console

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// restorePatience is how long a stalled terminal or disk may delay the end of a process told to stop.
const restorePatience = 3 * time.Second

// catchSignals keeps a signal from ending the process with the terminal still in our mode. On
// Windows, Go reports Ctrl-C as an interrupt and a closed window as SIGTERM.
func (c *Console) catchSignals() {
	c.signals = make(chan os.Signal, 4)
	signal.Notify(c.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		for caught := range c.signals {
			if caught == os.Interrupt {
				c.interrupt()
			} else {
				c.exit(128 + int(caught.(syscall.Signal)))
			}
		}
	}()
}

func (c *Console) releaseSignals() {
	signal.Stop(c.signals)
	close(c.signals)
}

func (c *Console) interrupt() {
	c.mutex.Lock()
	reading := c.reading != nil
	if reading {
		c.keyboard.abandonLine()
	} else if c.screen == nil {
		c.keyboard.forgetWaiting()
	}
	c.mutex.Unlock()
	if !reading && c.config.Interrupt != nil {
		c.config.Interrupt()
	}
}

func (c *Console) exit(status int) {
	time.AfterFunc(restorePatience, func() { os.Exit(status) })
	if c.config.Ending != nil {
		c.config.Ending()
	}
	c.mutex.Lock() // for good, so that nothing takes the terminal again
	c.restore()
	os.Exit(status)
}

// BeforeTermination is Config.Ending for a process that has no Console.
func BeforeTermination(ending func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		status := 128 + int((<-signals).(syscall.Signal))
		time.AfterFunc(restorePatience, func() { os.Exit(status) })
		ending()
		os.Exit(status)
	}()
}
