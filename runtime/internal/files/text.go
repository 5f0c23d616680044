package files

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns a file's text as UTF-8 with no byte order mark and "\n" line ends. It reads
// UTF-8, UTF-16, GBK and, failing those, Windows-1252.
func Decode(data []byte) string {
	text := strings.TrimPrefix(toUTF8(data), "\ufeff")
	if strings.Contains(text, "\r") {
		return lineEnds.Replace(text)
	}
	return text
}

func toUTF8(data []byte) string {
	if order, ok := utf16Order(data); ok {
		return decodeAs(unicode.UTF16(order, unicode.IgnoreBOM), data)
	}
	if utf8.Valid(data) {
		return string(data)
	}
	if text := decodeAs(simplifiedchinese.GB18030, data); !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return decodeAs(charmap.Windows1252, data)
}

// utf16Order recognises UTF-16 by its byte order mark, or by the zero half of a first ASCII letter.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	unmarked := len(data) >= 2 && len(data)%2 == 0
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), unmarked && data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), unmarked && data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

func decodeAs(from encoding.Encoding, data []byte) string {
	// These decoders replace what they cannot read, and never fail.
	text, _ := from.NewDecoder().Bytes(data)
	return string(text)
}

// NewReader reads a stream as UTF-8, following its byte order mark if it starts with one.
func NewReader(stream io.Reader) io.Reader {
	return transform.NewReader(stream, unicode.BOMOverride(transform.Nop))
}
