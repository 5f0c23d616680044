package console

import (
	"os"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"github.com/peterh/liner"
	"golang.org/x/sys/windows"
)

// keyboard is the console's input queue. Liner and tcell each read it only while they have the
// terminal, one event at a time, so nothing needs to stand between. The console itself turns a pasted
// CRLF into one Enter.
type keyboard struct {
	input windows.Handle
	modes []savedMode
}

type savedMode struct {
	handle windows.Handle
	mode   uint32
}

// inputRecord is Windows' INPUT_RECORD. For a key, data holds: down (two words), repeats, key code,
// scan code, character and modifiers (two words). For a resize it holds the columns and rows.
type inputRecord struct {
	kind, _ uint16
	data    [8]uint16
}

const (
	keyDown      = 0
	keyRepeats   = 2
	keyCharacter = 5
)

var (
	kernel32          = windows.NewLazySystemDLL("kernel32.dll")
	peekConsoleInput  = kernel32.NewProc("PeekConsoleInputW")
	writeConsoleInput = kernel32.NewProc("WriteConsoleInputW")
)

func openKeyboard() (*keyboard, error) {
	k := &keyboard{input: windows.Handle(os.Stdin.Fd())}
	// Liner wants keys as events, and Ctrl-C between its prompts must raise an interrupt.
	k.changeMode(os.Stdin, windows.ENABLE_PROCESSED_INPUT, windows.ENABLE_VIRTUAL_TERMINAL_INPUT)
	for _, output := range []*os.File{os.Stdout, os.Stderr} {
		k.changeMode(output, escapeCodes, windows.DISABLE_NEWLINE_AUTO_RETURN)
	}
	return k, nil
}

func (k *keyboard) changeMode(file *os.File, on, off uint32) {
	saved := savedMode{handle: windows.Handle(file.Fd())}
	if windows.GetConsoleMode(saved.handle, &saved.mode) == nil {
		k.modes = append(k.modes, saved)
		windows.SetConsoleMode(saved.handle, saved.mode&^off|on)
	}
}

func (k *keyboard) newEditor() *liner.State { return liner.NewLiner() }
func (k *keyboard) beginLine(bool) error    { return nil }
func (k *keyboard) endLine()                {}

// abandonLine presses Ctrl-C for an interrupt that came as a signal, as Ctrl-Break does.
func (k *keyboard) abandonLine() {
	k.post(inputRecord{
		kind: windows.KEY_EVENT,
		data: [8]uint16{keyDown: 1, keyRepeats: 1, keyCharacter: uint16(ctrlC[0])},
	})
}

// forgetWaiting drops what was typed ahead.
func (k *keyboard) forgetWaiting() {
	windows.FlushConsoleInputBuffer(k.input)
}

// redrawLine makes liner draw its line again, which it does when the window changes size.
func (k *keyboard) redrawLine() {
	var info windows.ConsoleScreenBufferInfo
	if windows.GetConsoleScreenBufferInfo(windows.Handle(os.Stdout.Fd()), &info) == nil {
		k.post(inputRecord{
			kind: windows.WINDOW_BUFFER_SIZE_EVENT,
			data: [8]uint16{uint16(info.Size.X), uint16(info.Size.Y)},
		})
	}
}

func (k *keyboard) post(record inputRecord) {
	var written uint32
	writeConsoleInput.Call(uintptr(k.input), uintptr(unsafe.Pointer(&record)), 1, uintptr(unsafe.Pointer(&written)))
}

// tabWasPasted reports whether text already waits behind the Tab that liner has just read.
func (k *keyboard) tabWasPasted() bool {
	var records [64]inputRecord
	var count uint32
	peekConsoleInput.Call(uintptr(k.input),
		uintptr(unsafe.Pointer(&records[0])), uintptr(len(records)), uintptr(unsafe.Pointer(&count)))
	for _, record := range records[:count] {
		if record.kind == windows.KEY_EVENT && record.data[keyDown] != 0 && record.data[keyCharacter] >= ' ' {
			return true
		}
	}
	return false
}

// screenDevice opens the console afresh. Tcell's device restores the modes that it finds.
func (k *keyboard) screenDevice() (device, error) {
	return tcell.NewDevTty()
}

// close restores the modes in reverse, since both outputs are usually one console.
func (k *keyboard) close() {
	for i := len(k.modes) - 1; i >= 0; i-- {
		windows.SetConsoleMode(k.modes[i].handle, k.modes[i].mode)
	}
}
