// Package likeness finds code that is the same apart from names, comments and layout.
package likeness

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/parse"

	"terrarium/bindings"
)

// fixedNames are the names that a student did not choose. Renaming them too would make a script
// that says Rock equal to one that says Flower.
var fixedNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, name := range strings.Fields(`floor ceil abs min max sqrt random insert remove sort concat sub find match`) {
		names[name] = true
	}
	for _, module := range bindings.Reference() {
		for _, entry := range module {
			names[entry.Name[strings.LastIndexAny(entry.Name, ".:")+1:]] = true
		}
	}
	return names
})

// Fingerprint is equal for sets of files that differ only in chosen names, comments and layout. It
// is "" where there is no code to compare.
func Fingerprint(files map[string]string) string {
	hash, chosen := sha256.New(), map[string]int{}
	for _, file := range slices.Sorted(maps.Keys(files)) {
		scanner, lexer := parse.NewScanner(strings.NewReader(files[file]), file), &parse.Lexer{}
		afterDot := false
		for {
			token, err := scanner.Scan(lexer)
			if err != nil {
				return ""
			}
			if token.Type == parse.EOF {
				break
			}
			// A variable may share its name with a method, such as world, and still be the student's.
			fixed := fixedNames()[token.Str] && (afterDot || token.Str[0] <= 'Z')
			if token.Type == parse.TIdent && !fixed {
				if _, seen := chosen[token.Str]; !seen {
					chosen[token.Str] = len(chosen)
				}
				token.Str = fmt.Sprint(chosen[token.Str])
			}
			if token.Type != ';' {
				fmt.Fprintf(hash, "%d %q ", token.Type, token.Str)
			}
			afterDot = token.Type == '.' || token.Type == ':'
		}
	}
	if len(chosen) == 0 {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
