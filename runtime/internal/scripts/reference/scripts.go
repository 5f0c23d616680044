package reference

import (
	"strings"

	"terrarium/runtime/internal/scripts/engine"
)

// scriptPages explains a class, scenario or module from the comments of the file that defines it.
func scriptPages(scripts *engine.Engine, name string) (pages []string) {
	owner, member := split(name)
	if owner == "" {
		owner, member = name, ""
	}
	for _, source := range scripts.Definitions.SourcesOf(owner) {
		opening, functions := describeScript(source.Text, member)
		if member == "" {
			pages = append(pages, strings.Join(append([]string{owner + ", in " + source.Name + opening}, functions...), "\n\n"))
		} else {
			pages = append(pages, functions...)
		}
	}
	return pages
}

// describeScript returns a script's opening comment, and each of its public functions, or only
// the one named, with the comment above it.
func describeScript(text, only string) (opening string, functions []string) {
	comment, atTop := "", true
	for line := range strings.Lines(text + "\n\n") {
		if strings.HasPrefix(line, "---@") {
			continue
		}
		if strings.HasPrefix(line, "--") {
			comment += "\n  " + strings.TrimSpace(strings.TrimLeft(line, "-"))
			continue
		}
		if heading, ok := strings.CutPrefix(line, "function "); ok {
			name, _, _ := strings.Cut(heading, "(")
			if _, member := split(name); only == "" || member == only {
				functions = append(functions, heading[:strings.Index(heading, ")")+1]+comment)
			}
		} else if atTop {
			opening = comment
		}
		comment, atTop = "", false
	}
	return opening, functions
}
