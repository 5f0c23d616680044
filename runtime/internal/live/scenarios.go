package live

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/scripts/reference"
)

// scenarioKind is a heading in the list of scenarios, and the names that put a scenario under it.
type scenarioKind struct {
	heading string
	names   []string
}

// scenarioKinds are in the order of the list, and a scenario that fits several belongs to the first.
var scenarioKinds = []scenarioKind{
	{savedKind, nil},
	{"Games", []string{"on_key", "on_click"}},
	{"Robots", []string{"Robot:extend", "Robot"}},
	{"Puzzles", []string{"searcher"}},
	{"Models", []string{"World:extend", "layer", "plot", "count_near"}},
	{usualKind, nil},
}

const savedKind, usualKind = "Saved worlds", "Actors"

// listedScenario is a scenario, and its heading in the list.
type listedScenario struct{ name, heading string }

// headings remembers each scenario's heading by its function, which a save replaces.
type headings map[lua.LValue]string

// scenarios lists the loaded scenarios by kind, and then by name.
func (s *Session) scenarios() (listed []listedScenario) {
	definitions, known := s.scripts.Definitions, s.headings
	s.headings = headings{}
	for _, name := range definitions.Defined(bindings.KindScenario) {
		build := definitions.Loaded(bindings.KindScenario, name)
		if s.headings[build] = known[build]; known[build] == "" {
			s.headings[build] = s.kindOf(build)
		}
		listed = append(listed, listedScenario{name, cmp.Or(s.folderOf(name), s.headings[build])})
	}
	for _, world := range s.config.Worlds {
		for _, name := range definitions.Defined(world.Entrance.Kind) {
			if !slices.ContainsFunc(listed, func(l listedScenario) bool { return l.name == name }) {
				listed = append(listed, listedScenario{name, world.Entrance.Heading})
			}
		}
	}
	rank := func(l listedScenario) int {
		return slices.IndexFunc(scenarioKinds, func(kind scenarioKind) bool { return kind.heading == l.heading })
	}
	slices.SortStableFunc(listed, func(a, b listedScenario) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.heading, b.heading)) })
	return listed
}

// folderOf returns the heading that a user has chosen by a folder, as in scenarios/homework/, or "".
func (s *Session) folderOf(scenario string) string {
	file := strings.TrimPrefix(s.scripts.Definitions.FileOf(bindings.KindScenario, scenario), path.Clean(s.scripts.Config.ScriptsName)+"/")
	parts := strings.Split(file, "/")
	if len(parts) < 3 || parts[0] != "scenarios" {
		return ""
	}
	heading := []rune(strings.ReplaceAll(parts[1], "_", " "))
	heading[0] = unicode.ToUpper(heading[0])
	return string(heading)
}

// kindOf tells what a scenario builds without running it, from the names in all the code that it leads to.
func (s *Session) kindOf(build lua.LValue) string {
	const mostLookedAt = 500
	if function := build.(*lua.LFunction); !function.IsG && slices.Contains(function.Proto.Constants, lua.LValue(lua.LString("resume"))) {
		return savedKind // it calls World.resume
	}
	names, seen := map[string]bool{}, map[lua.LValue]bool{s.globals(): true}
	waiting := []lua.LValue{build}
	var read func(*lua.FunctionProto)
	read = func(code *lua.FunctionProto) {
		for _, constant := range code.Constants {
			text, _ := constant.(lua.LString)
			for _, name := range namesIn(string(text)) {
				if !names[name] && name != worldVariable {
					names[name], waiting = true, append(waiting, s.globals().RawGetString(name))
				}
			}
		}
		for _, inner := range code.FunctionPrototypes {
			read(inner)
		}
	}
	for ; len(waiting) > 0 && len(seen) < mostLookedAt; waiting = waiting[1:] {
		value := waiting[0]
		if function, ok := value.(*lua.LFunction); seen[value] || ok && function.IsG || inspect.IsPlain(value) || value == lua.LNil {
			continue
		} else if seen[value] = true; ok {
			read(function.Proto)
			for _, variable := range function.Upvalues {
				waiting = append(waiting, cmp.Or(variable.Value(), lua.LNil))
			}
			continue
		}
		members := inspect.Members(value)
		names["World:extend"] = names["World:extend"] || bindings.IsWorldClass(value)
		names["Robot:extend"] = names["Robot:extend"] || isScripted(members["run"]) && members["turn_left"] != nil
		names["on_key"] = names["on_key"] || isScripted(members["on_key"]) || isScripted(members["on_click"])
		for _, name := range slices.Sorted(maps.Keys(members)) {
			waiting = append(waiting, members[name])
		}
	}
	for _, kind := range scenarioKinds {
		if slices.ContainsFunc(kind.names, func(name string) bool { return names[name] }) {
			return kind.heading
		}
	}
	return usualKind
}

// namesIn returns a constant itself, or the classes that a drawn map names, as in "J = Jumper".
func namesIn(constant string) []string {
	if !strings.Contains(constant, "=") {
		return []string{constant}
	}
	return slices.DeleteFunc(strings.FieldsFunc(constant, func(r rune) bool { return unicode.IsSpace(r) || r == '=' || r == ',' }),
		func(word string) bool { return word[0] < 'A' || word[0] > 'Z' })
}

func isScripted(value lua.LValue) bool {
	function, ok := value.(*lua.LFunction)
	return ok && !function.IsG
}

// scenarioOptions is the scenarios as a Picker takes them. A list of one kind needs no heading.
func (s *Session) scenarioOptions() (options, groups []string) {
	for _, scenario := range s.scenarios() {
		options, groups = append(options, scenario.name), append(groups, scenario.heading)
	}
	if len(groups) == 0 || groups[0] == groups[len(groups)-1] {
		return append(options, emptyOrigin), nil
	}
	return append(options, emptyOrigin), append(groups, "Start afresh")
}

// scenarioList is the scenarios as :list shows them.
func (s *Session) scenarioList() string {
	var paragraphs []string
	listed := s.scenarios()
	for i, scenario := range listed {
		if i == 0 || scenario.heading != listed[i-1].heading {
			paragraphs = append(paragraphs, scenario.heading+": "+scenario.name)
		} else {
			paragraphs[len(paragraphs)-1] += ", " + scenario.name
		}
	}
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.TrimPrefix(reference.Wrap(paragraph, "    "), "  ")
	}
	return strings.Join(paragraphs, "\n")
}
