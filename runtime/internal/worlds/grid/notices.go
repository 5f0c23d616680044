package grid

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/words"
)

// ReloadWarnings says what a reload means for the live actors that it has left behind.
func (s *subject) ReloadWarnings(outcome loader.Outcome) (notices []string) {
	notices = s.oldCodeWarnings(outcome.Loaded)
	if len(outcome.GoneClasses)+len(outcome.NewFields) == 0 {
		return notices
	}
	type lack struct{ class, field string }
	orphans, lacking := map[string]int{}, map[lack]int{}
	for _, actor := range s.world.Actors() {
		fields := bindings.Fields(actor)
		for _, class := range bindings.Lineage(actor) {
			if slices.Contains(outcome.GoneClasses, class) {
				orphans[class]++
			}
			for _, field := range outcome.NewFields[class] {
				if fields == nil || fields.RawGetString(field) == lua.LNil {
					lacking[lack{class, field}]++
				}
			}
		}
	}
	notices = append(notices, s.ownClassWarnings(outcome)...)
	for _, class := range slices.Sorted(maps.Keys(orphans)) {
		notices = append(notices, fmt.Sprintf(
			"The class %s is no longer defined, but the world still holds %s of it, running its last code.\n"+
				"  Put the class back, or :reset to start again without it.", class, words.Count(orphans[class], "actor")))
	}
	for _, class := range slices.Sorted(maps.Keys(outcome.NewFields)) {
		for _, field := range outcome.NewFields[class] {
			if count := lacking[lack{class, field}]; count > 0 {
				advice := "Type :reset to start again, or give each a value at the prompt."
				if value := s.Scripts.Definitions.InitValue(class, field, "a"); value != "" {
					advice = fmt.Sprintf("Type :reset to start again, or give it a value: for _, a in ipairs(world:actors(%s)) do a.%s = %s end", class, field, value)
				}
				notices = append(notices, fmt.Sprintf(
					"%s:init now sets self.%s, but the world holds %s made before that, with no such field.\n  %s",
					class, field, words.Count(count, "actor"), advice))
			}
		}
	}
	return notices
}

// ownClassWarnings is ReloadWarnings for the class of the world itself.
func (s *subject) ownClassWarnings(outcome loader.Outcome) (notices []string) {
	fields := bindings.Fields(s.world)
	for _, class := range bindings.WorldLineage(s.world) {
		if slices.Contains(outcome.GoneClasses, class) {
			notices = append(notices, fmt.Sprintf(
				"The class %s is no longer defined, but the world is of that class, and runs its last code.\n"+
					"  Put the class back, or :load another world.", class))
		}
		for _, field := range outcome.NewFields[class] {
			if fields != nil && fields.RawGetString(field) != lua.LNil {
				continue
			}
			advice := "Type :reset to start again, or give it a value at the prompt."
			if value := s.Scripts.Definitions.InitValue(class, field, "world"); value != "" {
				advice = fmt.Sprintf("Type :reset to start again, or give it a value: world.%s = %s", field, value)
			}
			notices = append(notices, fmt.Sprintf("%s:init now sets self.%s, but the world was made before that, and has no such field.\n  %s", class, field, advice))
		}
	}
	return notices
}
