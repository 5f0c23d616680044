//go:build !js

package files

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"terrarium/internal/lazy"
)

var (
	assumed encoding.Encoding // from --encoding, or nil
	// Accents stand among ASCII letters, one or two at a time. Chinese stands apart from them.
	unlikeAccents = lazy.Regexp(`(^|[^[:alpha:][:^ascii:]])[[:^ascii:]]+($|[^[:alpha:][:^ascii:]])|[[:^ascii:]]{3}`)
)

// NameEncodings are the older encodings in which archives commonly hold the names of their files.
var NameEncodings = []encoding.Encoding{
	simplifiedchinese.GB18030, traditionalchinese.Big5, japanese.ShiftJIS, korean.EUCKR,
	charmap.CodePage850, charmap.CodePage852, charmap.CodePage866, charmap.Windows1252,
}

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
	return len(data)-len(bytes.ToValidUTF8(data, nil)) < mostBytes && unlikeAccents().Match(data) && !bytes.ContainsRune(text, utf8.RuneError)
}

// GuessNote says which encoding was guessed for something, whose name must come before it.
func GuessNote(from encoding.Encoding) string {
	name, err := htmlindex.Name(from)
	if err != nil {
		name = fmt.Sprint(from)
	}
	return fmt.Sprintf("is not Unicode, and was read as %s; if letters look wrong, name the right encoding with --encoding", name)
}
