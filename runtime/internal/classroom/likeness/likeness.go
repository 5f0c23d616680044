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

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/syntax"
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
		afterDot := false
		for _, token := range syntax.Scan(files[file]) {
			// A variable may share its name with a method, such as world, and still be the student's.
			switch fixed := fixedNames()[token.Text] && (afterDot || token.Text[0] <= 'Z'); {
			case token.IsBroken():
				return ""
			case token.Kind == syntax.Quoted:
				fmt.Fprintf(hash, "%q ", token.Value())
			case token.Kind == syntax.Word && !fixed:
				if _, seen := chosen[token.Text]; !seen {
					chosen[token.Text] = len(chosen)
				}
				fmt.Fprintf(hash, "$%d ", chosen[token.Text])
			case token.Text != ";" && token.Kind != syntax.EndOfText:
				fmt.Fprint(hash, token.Text, " ")
			}
			afterDot = token.Text == "." || token.Text == ":"
		}
	}
	if len(chosen) == 0 {
		return ""
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
