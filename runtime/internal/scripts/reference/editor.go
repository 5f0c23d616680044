package reference

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/words"
)

// definitionsFolder is where editorSettings tells the editor to find editorDefinitions.
const definitionsFolder = ".terrarium"

// editorSettings is a .luarc.json for the Lua language server. The second row of disabled
// diagnostics would mark the syntax that Terrarium takes from Lua 5.4; exp-in-action marks a goto.
const editorSettings = `{
  "runtime.version": "Lua 5.1",
  "workspace.library": ["` + definitionsFolder + `"],
  "workspace.checkThirdParty": "Disable",
  "runtime.builtin": { "basic": "disable", "debug": "disable", "io": "disable", "os": "disable", "package": "disable" },
  "diagnostics.disable": [
    "lowercase-global", "undefined-global", "inject-field", "duplicate-set-field", "deprecated", "need-check-nil",
    "unsupport-symbol", "err-esc", "nesting-long-mark", "exp-in-action", "unused-label"
  ]
}
`

// standardDefinitions stands in for the libraries that editorSettings disables, and adds those of Lua 5.4.
//
//go:embed standard.d.lua
var standardDefinitions []byte

// EditorFiles returns the settings and the definitions, by their paths in a student's folder.
func EditorFiles() map[string][]byte {
	return map[string][]byte{
		".luarc.json":                          []byte(editorSettings),
		definitionsFolder + "/terrarium.d.lua": []byte(editorDefinitions(slices.Concat(bindings.Reference()...))),
		definitionsFolder + "/standard.d.lua":  standardDefinitions,
	}
}

// TeacherEditorFiles is EditorFiles for an assignment's own folder, where the checks have more names.
func TeacherEditorFiles() map[string][]byte {
	files := EditorFiles()
	files[definitionsFolder+"/checks.d.lua"] = []byte(editorDefinitions(checkEntries))
	return files
}

// editorDefinitions describes Terrarium's names in the Lua language server's notation.
func editorDefinitions(entries []bindings.Entry) string {
	var file strings.Builder
	file.WriteString("---@meta _\n-- Written by Terrarium, so that editors can complete and explain its names.\n")
	declared := map[string]bool{}
	for _, entry := range entries {
		owner, member := split(entry.Name)
		if owner != "" && !declared[owner] {
			declared[owner] = true
			fmt.Fprintf(&file, "\n---@class %s\n%slocal %[1]s = {}\n", owner, fields(owner, entries))
		}
		hasMembers := slices.ContainsFunc(entries, func(e bindings.Entry) bool { o, _ := split(e.Name); return o == entry.Name })
		switch {
		case hasMembers:
			declared[entry.Name] = true
			file.WriteString(classDefinition(entry, entries))
		case member == extend:
		case entry.Type == "":
			file.WriteString(functionDefinition(entry))
		case owner == "":
			fmt.Fprintf(&file, "\n%s---@type %s\n%s = nil\n", comment(entry), entry.Type, entry.Name)
		}
	}
	for _, entry := range entries {
		file.WriteString(extendDefinition(entry, entries))
	}
	file.WriteString("\n---The current world, at the prompt.\n---@type World\nworld = nil\n")
	return file.String()
}

func comment(entry bindings.Entry) string {
	return words.Indent(entry.Doc+"\n```lua\n"+entry.Example+"\n```", "---") + "\n"
}

func classDefinition(entry bindings.Entry, entries []bindings.Entry) string {
	text := "\n" + comment(entry) + "---@class " + entry.Name
	if entry.Parent != "" {
		text += ": " + entry.Parent
	}
	text += "\n" + fields(entry.Name, entries)
	if extendDefinition(entry, entries) != "" {
		text += "---@field [string] any What a student's own class adds.\n"
	}
	if entry.Type == "" {
		text += fmt.Sprintf("---@overload fun(%s): %s\n", entry.Params, entry.Returns)
	}
	return text + entry.Name + " = {}\n"
}

const extend = "extend"

// extendDefinition describes a class's extend, if it has one. It returns a table of the class's
// members and not the class's own type, for which the server would hide a student's own methods.
// A type with one field is enough for the server to mark a misspelt method.
func extendDefinition(class bindings.Entry, entries []bindings.Entry) string {
	var description bindings.Entry
	var members string
	seen := map[string]bool{}
	for name := class.Name; name != ""; {
		parent := ""
		for _, entry := range entries {
			switch owner, member := split(entry.Name); {
			case entry.Name == name:
				parent = entry.Parent
			case owner != name || seen[member]:
			case member == extend:
				description = entry
			default:
				seen[member] = true
				members += fmt.Sprintf("    %s = %s.%[1]s,\n", member, owner)
			}
		}
		name = parent
	}
	if description.Name == "" {
		return ""
	}
	return fmt.Sprintf(`
%s---@param name string
function %s:extend(name)
  ---@generic T
  ---@param parent T
  ---@param name string
  ---@return T
  local function extend(parent, name) end
  ---@type { act: fun(self: table) }
  local class = {
    extend = extend,
%s  }
  return class
end
`, comment(description), class.Name, members)
}

func fields(owner string, entries []bindings.Entry) (text string) {
	for _, entry := range entries {
		if of, name := split(entry.Name); of == owner && entry.Type != "" {
			text += fmt.Sprintf("---@field %s %s %s\n", name, entry.Type, entry.Doc)
		}
	}
	return text
}

func functionDefinition(entry bindings.Entry) string {
	text := "\n" + comment(entry)
	entry.Params = cmp.Or(entry.EditorParams, entry.Params)
	var names []string
	for _, p := range parameters(entry) {
		if !words.IsName(p.name) {
			p.name = "..."
		}
		names = append(names, p.name)
		if p.optional {
			p.name += "?"
		}
		text += fmt.Sprintf("---@param %s %s\n", p.name, p.kind)
	}
	for _, kind := range splitList(entry.Returns) {
		text += "---@return " + kind + "\n"
	}
	return text + fmt.Sprintf("function %s(%s) end\n", entry.Name, strings.Join(names, ", "))
}
