package reference

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/words"
)

// Help explains a command, a built-in name or something that a script defines. With no name it
// gives an overview.
func Help(scripts *engine.Engine, commands []Command, name string) (string, error) {
	name = strings.TrimSuffix(strings.TrimSpace(name), "()")
	if name == "" {
		return overview(commands), nil
	}
	if name == "24" {
		name = "twentyfour"
	}
	var pages []string
	for _, c := range commands {
		if c.Name == strings.TrimPrefix(name, ":") {
			pages = append(pages, c.usage()+"\n"+Wrap(c.explanation(), "  ")+"\n\n"+words.Indent(c.Example, "    "))
		}
	}
	pages = append(pages, checkPages(name)...)
	for _, entry := range matching(name, false) {
		pages = append(pages, page(entry))
	}
	if len(pages) == 0 {
		pages = scriptPages(scripts, name)
	}
	if len(pages) == 0 {
		for _, entry := range matching(name, true) {
			pages = append(pages, page(entry))
		}
	}
	if len(pages) == 0 {
		return "", nothingCalled(name, scripts, commands)
	}
	return strings.Join(pages, "\n\n"), nil
}

// matching finds the entry of a name, or failing that the members of that name. Loosely, letter
// case and what stands before the dot or colon do not matter: bug.move finds Bug:move.
func matching(name string, loosely bool) []bindings.Entry {
	same := func(a, b string) bool { return a == b || loosely && strings.EqualFold(a, b) }
	wantedOwner, wantedMember := split(name)
	var exact, members []bindings.Entry
	for _, entry := range allEntries() {
		switch owner, member := split(entry.Name); {
		case !same(member, wantedMember):
		case same(owner, wantedOwner):
			exact = append(exact, entry)
		case wantedOwner == "" || loosely:
			members = append(members, entry)
		}
	}
	if exact != nil {
		return exact
	}
	return members
}

func heading(entry bindings.Entry) string {
	if entry.Returns == "" || entry.Returns == "any" {
		return signature(entry)
	}
	return signature(entry) + " -> " + entry.Returns
}

func page(entry bindings.Entry) string {
	text := heading(entry) + "\n" + Wrap(entry.Doc, "  ") + "\n\n" + words.Indent(entry.Example, "    ")
	var members []string
	for _, other := range slices.Concat(allEntries(), checkEntries) {
		if owner, _ := split(other.Name); owner == entry.Name {
			members = append(members, other.Name)
		}
	}
	if members != nil {
		text += "\n\n" + Wrap("See also: "+strings.Join(members, ", "), "  ")
	}
	return text
}

func overview(commands []Command) string {
	var rows [][]string
	for _, c := range commands {
		rows = append(rows, []string{c.usage(), c.Brief})
	}
	lines := []string{"Commands:", words.Indent(words.Table(rows, 2), "  ")}
	globals := func(groups [][]bindings.Entry) string {
		var names []string
		for _, entry := range slices.Concat(groups...) {
			if owner, _ := split(entry.Name); owner == "" {
				names = append(names, entry.Name)
			}
		}
		return Wrap(strings.Join(names, ", "), "  ")
	}
	return strings.Join(append(lines,
		"", "Terrarium's names:", globals(bindings.Reference()),
		"", "Lua's names:", globals(bindings.StandardReference()),
		"", "In an assignment's checks:", globals([][]bindings.Entry{checkEntries}),
		"", "Anything else that you type is Lua. A local typed here stays for the next line.",
		"Ask about any name, such as  :help Bug  or  :help move_to",
	), "\n")
}

func nothingCalled(name string, scripts *engine.Engine, commands []Command) error {
	candidates := scripts.Definitions.Defined(bindings.KindClass)
	for _, c := range commands {
		candidates = append(candidates, c.Name)
	}
	for _, known := range Names() {
		_, member := split(known)
		candidates = append(candidates, known, member)
	}
	if closest, ok := diagnose.Closest(name, candidates); ok {
		return fmt.Errorf("there is no help for %q. Did you mean %s?", name, closest)
	}
	return fmt.Errorf("there is no help for %q. Ask with no name to see them all", name)
}
