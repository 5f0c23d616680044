package files

import (
	"fmt"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// EncodingOf guesses nothing in a shared page, where the tables of the older encodings would take a
// mebibyte. Scripts are Unicode when they are shared, and the page takes in no others.
func EncodingOf([]byte) (from encoding.Encoding, note string) { return unicode.UTF8, "" }

// NameEncodings is empty here, for the same reason.
var NameEncodings []encoding.Encoding

// GuessNote says which encoding was guessed for something, whose name must come before it.
func GuessNote(from encoding.Encoding) string { return fmt.Sprint("was read as ", from) }
