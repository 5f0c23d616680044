package console

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/peterh/liner"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/words"
)

const (
	// historyHeading opens a history file and names its format: UTF-8, one entry a line, oldest first.
	historyHeading = "# Terrarium prompt history, version 1"
	longestEntry   = 10_000
)

// history is the lines entered so far. Each is appended to the file at once, so neither a second
// Terrarium nor a killed one loses any. A file that cannot be used is no reason to stop the prompt.
type history struct {
	path  string // "" keeps the lines in memory only
	lines []string
}

func loadHistory(path string) *history {
	h := &history{path: path}
	data, err := os.ReadFile(path)
	if err != nil {
		return h
	}
	text := files.Decode(bytes.ToValidUTF8(data, nil)) // one damaged byte must not change the encoding
	stored := 0
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, "\r\n"); line != historyHeading && h.remember(line) {
			stored++
		}
	}
	switch {
	case stored > 2*liner.HistoryLimit:
		h.rewrite()
	case text != "" && !strings.HasSuffix(text, "\n"):
		h.append("\n")
	}
	return h
}

// add records a line, and reports whether it was worth keeping.
func (h *history) add(line string) bool {
	kept := h.remember(line)
	if kept {
		h.append(line + "\n")
	}
	return kept
}

func (h *history) remember(line string) bool {
	repeated := len(h.lines) > 0 && h.lines[len(h.lines)-1] == line
	readable := utf8.ValidString(line) && words.Printable(line) == line
	if repeated || !readable || strings.TrimSpace(line) == "" || len(line) > longestEntry {
		return false
	}
	h.lines = append(h.lines, line)
	h.lines = h.lines[max(0, len(h.lines)-liner.HistoryLimit):]
	return true
}

func (h *history) append(text string) {
	if h.path == "" || os.MkdirAll(filepath.Dir(h.path), 0o755) != nil {
		return
	}
	file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		text = historyHeading + "\n" + text
	}
	file.WriteString(text)
}

// rewrite drops the entries that are too old to recall.
func (h *history) rewrite() {
	text := historyHeading + "\n" + strings.Join(h.lines, "\n") + "\n"
	if files.ReplaceBytes(h.path, []byte(text)) == nil {
		os.Chmod(h.path, 0o600)
	}
}
