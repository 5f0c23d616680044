// Package words shapes numbers and text for messages.
package words

import (
	"fmt"
	"strings"
)

// Count writes a number with its noun: "1 actor", "2.5 points".
func Count[N int | float64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%v %s", n, noun)
}

// FirstFew returns at most that many items, and then "and 3 more" for those left out.
func FirstFew(items []string, most int) []string {
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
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
