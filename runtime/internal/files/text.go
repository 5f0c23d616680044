package files

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"terrarium/runtime/internal/words"
)

var (
	noted sync.Map
	notes atomic.Pointer[func(string)] // nil for standard error

	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// DecodeNoting returns text as UTF-8 with no byte order mark and "\n" line ends, and EncodingOf's note.
func DecodeNoting(data []byte) (text, note string) {
	from, note := EncodingOf(data)
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data) // decoders replace what they cannot read, and never fail
	return lineEnds.Replace(strings.ToValidUTF8(string(decoded), "\ufffd")), note
}

// Decode is for text that has no name, such as a line of input.
func Decode(data []byte) string {
	text, _ := DecodeNoting(data)
	return text
}

// DecodeFile prints the note on standard error, once however often the file is read.
func DecodeFile(name string, data []byte) string {
	text, note := DecodeNoting(data)
	if note != "" {
		if _, again := noted.LoadOrStore(name+note, true); !again {
			printNote(fmt.Sprintln("note:", words.Printable(name), note))
		}
	}
	return text
}

// SendNotesTo is for whoever owns the terminal. Any goroutine may call print.
func SendNotesTo(print func(line string)) { notes.Store(&print) }

func printNote(line string) {
	if print := notes.Load(); print != nil {
		(*print)(line)
	} else {
		fmt.Fprint(os.Stderr, line)
	}
}

// NewReader reads a stream as UTF-8, following its byte order mark if it starts with one.
func NewReader(stream io.Reader) io.Reader {
	return transform.NewReader(stream, unicode.BOMOverride(transform.Nop))
}
