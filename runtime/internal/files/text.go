package files

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"terrarium/runtime/internal/words"
)

var (
	assumed encoding.Encoding // from --encoding, or nil
	noted   sync.Map
	notes   atomic.Pointer[func(string)] // nil for standard error

	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Accents stand among ASCII letters, one or two at a time. Chinese stands apart from them.
	unlikeAccents = regexp.MustCompile(`(^|[^[:alpha:][:^ascii:]])[[:^ascii:]]+($|[^[:alpha:][:^ascii:]])|[[:^ascii:]]{3}`)
)

// Assume names the encoding of all text that is not Unicode; "" has it guessed. Call it before any reading.
func Assume(name string) (err error) {
	if assumed, err = htmlindex.Get(name); err != nil && name != "" {
		return fmt.Errorf("there is no encoding %q; some are windows-1252, windows-1250, windows-1251, gbk, big5 and shift_jis", name)
	}
	return nil
}

// EncodingOf tells how text was saved. If that is a guess, note says so, and follows a file's name.
func EncodingOf(data []byte) (from encoding.Encoding, note string) {
	if utf8.Valid(data) && !bytes.Contains(data, []byte{0}) {
		return unicode.UTF8, ""
	}
	const sure = 0.8 // the detector itself never gives Western text more than 0.73
	found := chardet.Detect(data)
	from, err := htmlindex.Get(found.Charset)
	switch {
	case strings.HasPrefix(found.Charset, "UTF"):
		return cmp.Or(from, unicode.UTF8), ""
	case utf8.Valid(data): // its zero bytes are not those of UTF-16
		return unicode.UTF8, ""
	case assumed != nil:
		return assumed, ""
	case isAFewChineseWords(data):
		from = simplifiedchinese.GB18030
	case err != nil || found.Confidence < sure:
		from = charmap.Windows1252
	}
	return from, GuessNote(from)
}

// isAFewChineseWords keeps released scripts working: no detector knows error("你好") for GBK.
func isAFewChineseWords(data []byte) bool {
	const mostBytes = 16
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(data)
	return len(data)-len(bytes.ToValidUTF8(data, nil)) < mostBytes && unlikeAccents.Match(data) && !bytes.ContainsRune(text, utf8.RuneError)
}

// GuessNote says which encoding was guessed for something, whose name must come before it.
func GuessNote(from encoding.Encoding) string {
	name, err := htmlindex.Name(from)
	if err != nil {
		name = fmt.Sprint(from)
	}
	return fmt.Sprintf("is not Unicode, and was read as %s; if letters look wrong, name the right encoding with --encoding", name)
}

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
