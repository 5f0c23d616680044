package language

import (
	"maps"
	"path"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
)

// Problem is an error or a warning, with the text to mark.
type Problem struct {
	Start   int    `json:"start"`
	End     int    `json:"end"`
	Warning bool   `json:"warning"`
	Message string `json:"message"`
	Fix     string `json:"fix"`
}

// Problems returns why a file's text does not compile, or else its warnings.
func (n *Names) Problems(file, text string) []Problem {
	source := diagnose.Source{Name: path.Join(n.config.ScriptsName, file), Text: text}
	if _, err := compile.Compile(source.Name, text); err != nil {
		return []Problem{place(diagnose.Syntax(source, err), text)}
	}
	problems, scripts := []Problem{}, n.engineWithout(file)
	isKnown := func(name string) bool { return name == "world" || scripts.Definitions.Known(name) }
	for _, warning := range scripts.Warnings(source, isKnown) {
		problems = append(problems, place(warning, text))
	}
	return problems
}

// engineWithout leaves a file out, since its saved text may define what its draft no longer does.
func (n *Names) engineWithout(file string) *engine.Engine {
	if n.engine == nil || n.leftOut != file {
		others, config := loader.Folder{Scripts: maps.Clone(n.folder.Scripts)}, n.config
		delete(others.Scripts, file)
		config.Scripts, config.Report, config.Out = others, nil, nil
		n.engine, n.leftOut = engine.New(config), file
	}
	return n.engine
}

// place marks the diagnostic's excerpt, or failing that its line.
func place(d *diagnose.Diagnostic, text string) Problem {
	rest := text
	for range d.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	line, _, _ := strings.Cut(rest, "\n")
	start, end := len(line)-len(strings.TrimLeft(line, " \t")), len(line)
	lead := strings.TrimPrefix(d.Excerpt.Before, "...")
	if at := strings.Index(line, lead+d.Excerpt.Marked); at >= 0 && d.Excerpt.Marked != "" {
		start = at + len(lead)
		end = start + len(d.Excerpt.Marked)
	}
	units, offset := counter{text: text}, len(text)-len(rest)
	return Problem{units.upTo(offset + start), units.upTo(offset + end), d.Severity == diagnose.Warning, d.Message, d.Fix}
}
