package live

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/view/scene"
)

const (
	mostLogEntries = 200
	longestLogText = 8000
)

// Output is where a session's words go, besides the views' log. It is called on the loop.
type Output interface {
	// Print takes what scripts print, exactly as they print it.
	Print(text string)
	// Say takes a result if the line has no tone, and otherwise a notice or an error.
	Say(scene.Line)
	Diagnose(*diagnose.Diagnostic)
	Draw(scene.Scene)
	// Progress shows the progress of long work: call advance for each part, and finish at the end.
	Progress(total int, doing string) (advance, finish func())
}

// log is the latest lines, for the views.
type log struct {
	entries []scene.LogEntry
	added   int // of all there have been
	// unfinished is a printed line that has not ended yet.
	unfinished string
	// repeated is the latest error or warning, and how often it has come in a row.
	repeated struct {
		text          string
		times, number int
		// printed is set while the prompt has shown it since the last entry or save.
		printed bool
	}
}

func (l *log) add(line scene.Line) {
	if text := l.unfinished; text != "" {
		l.unfinished = ""
		l.add(scene.Line{Text: text})
	}
	if len(line.Text) > longestLogText {
		line.Text = strings.ToValidUTF8(line.Text[:longestLogText], "") + "…"
	}
	l.added++
	l.entries = append(l.entries[max(0, len(l.entries)-mostLogEntries+1):], scene.LogEntry{Number: l.added, Line: line})
}

func (l *log) addPrint(text string) {
	text = l.unfinished + text[:min(len(text), longestLogText+1)]
	if l.unfinished = ""; strings.HasSuffix(text, "\n") || len(text) > longestLogText {
		l.add(scene.Line{Text: strings.TrimSuffix(text, "\n")})
	} else {
		l.unfinished = text
	}
}

func (l *log) latest() []scene.LogEntry {
	if l.unfinished != "" {
		l.addPrint("\n")
	}
	return slices.Clone(l.entries)
}

// ClearLog keeps what the prompt has shown already out of a view that is about to open.
func (s *Session) ClearLog() { s.do(func() { s.log = log{added: s.added} }) }

// printer is where the sandbox prints to.
type printer struct{ session *Session }

func (p printer) Write(text []byte) (int, error) {
	p.session.addPrint(string(text))
	p.session.config.Output.Print(string(text))
	return len(text), nil
}

func (s *Session) say(line scene.Line) {
	s.add(line)
	if line.Tone != scene.Echo {
		s.config.Output.Say(line)
	}
}

func (s *Session) notify(text string) { s.say(scene.Line{Tone: scene.Notice, Text: text}) }

func (s *Session) showDiagnostic(d *diagnose.Diagnostic) {
	line := scene.Line{Tone: scene.Bad, Text: d.Render(false)}
	if d.Severity == diagnose.Warning {
		line.Tone = scene.Warning
	}
	if s.addProblem(line); !s.repeated.printed {
		s.config.Output.Diagnose(d)
	}
	s.repeated.printed = true
}

// addProblem is add, but one that is the same as the last takes its place, with a count.
func (l *log) addProblem(line scene.Line) {
	r, replaces := &l.repeated, 0
	if r.text == line.Text {
		r.times, replaces = r.times+1, r.number
		first, rest, _ := strings.Cut(line.Text, "\n")
		line.Text = strings.TrimSpace(fmt.Sprintf("%s (%d times)\n%s", first, r.times, rest))
		l.entries = slices.DeleteFunc(l.entries, func(entry scene.LogEntry) bool { return entry.Number == replaces })
	} else {
		r.text, r.times, r.printed = line.Text, 1, false
	}
	l.add(line)
	l.entries[len(l.entries)-1].Replaces, r.number = replaces, l.added
}
