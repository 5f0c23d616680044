// Package diagnose tells a beginner what went wrong in a script, and how to fix it. It holds the
// one form that such messages take, and explains source that does not compile. Below it, lint finds
// silent mistakes and explain puts failures at run time into plain words.
package diagnose

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"terrarium/internal/cause"
	"terrarium/runtime/internal/words"
)

// Severity is how a diagnostic bears on the run.
type Severity int

const (
	Failed  Severity = iota // an ordinary error
	Stopped                 // a limit, or Ctrl-C, stopped the script
	Warning                 // the script goes on
)

// Source is a script's decoded text under the name that messages give it.
type Source struct {
	Name string
	Text string
	// Added is how many bytes at the start of Text the user did not write, such as a prompt's "return ".
	Added int `json:",omitempty"`
}

// Diagnostic is the one form that every message about a script takes. It is plain data, which
// survives encoding/json.
type Diagnostic struct {
	Severity Severity
	Stop     cause.Stop `json:"-"` // which limit, if Severity is Stopped
	File     string
	Line     int     // 0 when it is about no line
	Excerpt  Excerpt `json:",omitzero"`
	Message  string  // what went wrong
	Fix      string  // what to try
	Notes    []string
	Trace    []string `json:",omitempty"` // the user's calls that led here, innermost first
}

// Error renders the diagnostic without colour.
func (d *Diagnostic) Error() string { return d.Render(false) }

// Repeats reports whether a failure says all that an earlier warning does.
func (d *Diagnostic) Repeats(warning *Diagnostic) bool {
	return d.File == warning.File && d.Line == warning.Line &&
		(d.Message == warning.Message || warning.Fix != "" && strings.Contains(d.Fix, warning.Fix))
}

// These bounds, in bytes, keep a rendered diagnostic under 8,000 characters whatever it holds.
const (
	longestPlace   = 400
	longestMessage = 2000
	longestFix     = 1000
	longestNotes   = 1500
)

// proseWidth fits an indented line into 80 columns.
const proseWidth = 76

// Render is the diagnostic as users see it, with no final line break.
func (d *Diagnostic) Render(color bool) string {
	paint := func(style, text string) string {
		if !color || text == "" {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	const bold, faint, red, yellow, green = "1", "2", "1;31", "1;33", "32"
	accent, heading := red, d.place()
	if d.Severity == Warning {
		accent, heading = yellow, heading+"warning: "
	}
	lines := []string{paint(accent, heading) + paint(bold, tidy(d.Message, longestMessage))}
	if code, marker := d.Excerpt.draw(); code != "" {
		number := strconv.Itoa(d.Line)
		lines = append(lines, paint(faint, number+" | ")+code)
		if marker != "" {
			lines = append(lines, paint(faint, strings.Repeat(" ", len(number))+" | ")+paint(accent, marker))
		}
	}
	if fix := d.Fix; fix != "" {
		// Colour means a terminal, which would break a long line in the middle of a word.
		if color && len(fix) > proseWidth && !strings.Contains(fix, "\n") {
			fix = words.Wrap(fix, proseWidth)
		}
		lines = append(lines, paint(green, tidy(fix, longestFix)))
	}
	if len(d.Notes) > 0 {
		lines = append(lines, tidy(strings.Join(d.Notes, "\n"), longestNotes))
	}
	if len(d.Trace) > 0 {
		lines = append(lines, paint(faint, tidy(strings.Join(d.Trace, "\n"), longestNotes)))
	}
	return strings.Join(lines, "\n  ")
}

func (d *Diagnostic) place() string {
	switch file := tidy(d.File, longestPlace); {
	case file == "":
		return ""
	case d.Line > 0:
		return fmt.Sprintf("%s:%d: ", file, d.Line)
	default:
		return file + ": "
	}
}

// tidy makes text safe for a terminal, indents its later lines and clips it.
func tidy(text string, longest int) string {
	return clip(strings.ReplaceAll(words.Printable(clip(text, 2*longest)), "\n", "\n  "), longest)
}

func clip(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return text[:runeStart(text, longest)] + ellipsis
}

// runeStart moves an offset back to the start of the character that it falls in.
func runeStart(text string, at int) int {
	for back := at; back >= 0 && back > at-utf8.UTFMax && back < len(text); back-- {
		if utf8.RuneStart(text[back]) {
			return back
		}
	}
	return at
}
