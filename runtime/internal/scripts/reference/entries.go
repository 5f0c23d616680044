// Package reference turns the bindings' descriptions of Lua names into help at the prompt, the
// manual's reference, and definitions for editors.
package reference

import (
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/words"
)

const textWidth = 80

func allGroups() [][]bindings.Entry {
	return slices.Concat(bindings.Reference(), bindings.StandardReference())
}

func allEntries() []bindings.Entry { return slices.Concat(allGroups()...) }

// Names lists every name that has an entry.
func Names() (names []string) {
	for _, entry := range allEntries() {
		names = append(names, entry.Name)
	}
	return names
}

// MethodNames lists the methods of a type, or of every type for "", and if asked its fields too.
func MethodNames(typeName string, withFields bool) (names []string) {
	for _, entry := range allEntries() {
		if owner, name, ok := strings.Cut(entry.Name, ":"); ok && (typeName == "" || owner == typeName) && (withFields || entry.Type == "") {
			names = append(names, name)
		}
	}
	return names
}

// split parts "World:add" into "World" and "add". A global has no owner.
func split(name string) (owner, member string) {
	at := strings.LastIndexAny(name, ".:")
	return name[:max(at, 0)], name[at+1:]
}

// parameter is one of a function's parameters, with its LuaLS type.
type parameter struct {
	name, kind string
	optional   bool
}

func parameters(entry bindings.Entry) (all []parameter) {
	for _, text := range splitList(entry.Params) {
		name, kind, _ := strings.Cut(text, ":")
		name, optional := strings.CutSuffix(name, "?")
		all = append(all, parameter{name, strings.TrimSpace(kind), optional})
	}
	return all
}

// splitList splits at the commas that are not inside brackets.
func splitList(text string) (items []string) {
	depth, start := 0, 0
	for i, char := range text + "," {
		switch {
		case strings.ContainsRune("({[<", char):
			depth++
		case strings.ContainsRune(")}]>", char):
			depth--
		case char == ',' && depth == 0 && i > start:
			items, start = append(items, strings.TrimSpace(text[start:i])), i+1
		}
	}
	return items
}

// signature is how an entry is used, such as "World:add(actor [, place])".
func signature(entry bindings.Entry) string {
	if entry.Type != "" {
		return strings.ReplaceAll(entry.Name, ":", ".")
	}
	list := ""
	for _, p := range parameters(entry) {
		text := p.name
		if list != "" {
			text = ", " + text
		}
		if p.optional {
			text = " [" + text + "]"
		}
		list += text
	}
	return entry.Name + "(" + strings.TrimSpace(list) + ")"
}

// Wrap breaks text into indented lines that fit a terminal.
func Wrap(text, indent string) string {
	return words.Indent(words.Wrap(text, textWidth-1-len(indent)), indent)
}
