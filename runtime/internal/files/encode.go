package files

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// EncodeLike undoes Decode: it writes text with the encoding, byte order mark and usual line end
// of a model. Text that would not be read back the same is written as UTF-8, and alike is false.
func EncodeLike(model []byte, text string) (data []byte, alike bool) {
	as, _ := EncodingOf(model)
	switch {
	case bytes.HasPrefix(model, []byte("\ufeff")):
		as = unicode.UTF8BOM
	case bytes.HasPrefix(model, []byte("\xff\xfe")):
		as = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(model, []byte("\xfe\xff")):
		as = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	decoded, _, _ := transform.Bytes(as.NewDecoder(), model)
	lines := []byte(strings.ReplaceAll(text, "\n", usualLineEnd(string(decoded))))
	if data, _, err := transform.Bytes(as.NewEncoder(), lines); err == nil && Decode(data) == text {
		return data, true
	}
	return lines, bytes.Equal(decoded, model) && as == unicode.UTF8
}

func usualLineEnd(text string) string {
	both := strings.Count(text, "\r\n")
	switch feeds, returns := strings.Count(text, "\n")-both, strings.Count(text, "\r")-both; {
	case both > max(feeds, returns):
		return "\r\n"
	case returns > feeds:
		return "\r"
	}
	return "\n"
}
