package grid

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/heap"
	"terrarium/runtime/internal/words"
)

// oldCodeWarnings names the functions of newly saved files that fields still hold as they were.
func (s *subject) oldCodeWarnings(saved []string) []string {
	if len(saved) == 0 || s.history == nil {
		return nil
	}
	s.history.Settle()
	var places []string
	for _, function := range heap.Functions(s.Value()) {
		place := fmt.Sprintf("%s:%d", function.Proto.SourceName, function.Proto.LineDefined)
		if slices.Contains(saved, function.Proto.SourceName) && !slices.Contains(places, place) && s.Scripts.Definitions.IsOutdated(function) {
			places = append(places, place)
		}
	}
	if len(places) == 0 {
		return nil
	}
	const mostNamed = 4
	slices.Sort(places)
	return []string{fmt.Sprintf("A field still holds old code: the function that began at %s. It has no name in the new text, or a coroutine is in the middle of it.\n"+
		"  Type :replay or :reset to run the new code from the start.", strings.Join(words.FirstFew(places, mostNamed), ", "))}
}
