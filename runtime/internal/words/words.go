// Package words shapes numbers and text for messages.
package words

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
)

// Count writes a number with its noun: "1 actor", "2 actors".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Wrap breaks text between words, into lines of at most that many columns.
func Wrap(text string, width int) string {
	var b strings.Builder
	used := 0
	for _, word := range strings.Fields(text) {
		length := uniseg.StringWidth(word)
		if used > 0 && used+1+length > width {
			b.WriteByte('\n')
			used = 0
		} else if used > 0 {
			b.WriteByte(' ')
			used++
		}
		b.WriteString(word)
		used += length
	}
	return b.String()
}

// IsName reports whether text has the form of a Lua name.
func IsName(text string) bool {
	const letters, digits = "_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	return text != "" && strings.Trim(text, letters+digits) == "" && !strings.Contains(digits, text[:1])
}

// ByWord spreads a table whose keys list several words into one with a key for each word.
func ByWord(table map[string]string) map[string]string {
	spread := map[string]string{}
	for list, value := range table {
		for word := range strings.FieldsSeq(list) {
			spread[word] = value
		}
	}
	return spread
}
