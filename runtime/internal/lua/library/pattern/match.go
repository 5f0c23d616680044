package pattern

import "strings"

// Meter is billed for the matcher's work, and stops it by panicking.
type Meter interface{ Charge(instructions int64) }

// Capture is a part of the subject, or with IsPosition the place Start.
type Capture struct {
	Start, End int
	IsPosition bool
	Unfinished bool // the pattern never closes it
}

// Matcher looks for one pattern in one subject. After a successful Find it holds the match.
type Matcher struct {
	Pattern *Pattern
	Subject string
	Meter   Meter

	Start, End int
	captures   [MaxCaptures]Capture
	steps      int // not billed yet
}

const (
	noMatch  = -1
	badMatch = -2 // a malformed item was reached

	stepsPerInstruction = 4
	stepsPerAttempt     = 3
)

// Find looks for the first match that starts at or after from.
func (m *Matcher) Find(from int) (bool, error) {
	end := noMatch
	for start := from; start <= len(m.Subject); start++ {
		if end = m.match(m.Pattern.items, start); end != noMatch || m.Pattern.Anchored {
			m.Start, m.End = start, end
			break
		}
	}
	m.bill()
	if end == badMatch {
		return false, m.Pattern.fault
	}
	return end != noMatch, nil
}

// Captures returns those of the last match.
func (m *Matcher) Captures() []Capture { return m.captures[:m.Pattern.captures] }

func (m *Matcher) bill() {
	m.Meter.Charge(int64(m.steps / stepsPerInstruction))
	m.steps %= stepsPerInstruction
}

// match returns where items end if they match from at. Every path sets a capture before it reads
// it, so backtracking has nothing to undo.
func (m *Matcher) match(items []item, at int) int {
	const batch = 1 << 12
	if m.steps += stepsPerAttempt; m.steps > batch {
		m.bill()
	}
	for i := range items {
		m.steps++
		switch it := &items[i]; it.kind {
		case one:
			if !m.accepts(it, at) {
				return noMatch
			}
			at++
		case optional, longest:
			most := at
			for m.accepts(it, most) && (it.kind == longest || most == at) {
				most++
			}
			for m.steps += most - at; most > at; most-- {
				if end := m.match(items[i+1:], most); end != noMatch {
					return end
				}
			}
		case shortest:
			for ; m.accepts(it, at); at++ {
				if end := m.match(items[i+1:], at); end != noMatch {
					return end
				}
			}
		default:
			if at = m.special(it, at); at < 0 {
				return at
			}
		}
	}
	return at
}

func (m *Matcher) accepts(it *item, at int) bool {
	return at < len(m.Subject) && it.set.has(m.Subject[at])
}

// special matches an item that offers no choice.
func (m *Matcher) special(it *item, at int) int {
	capture := &m.captures[it.capture]
	switch it.kind {
	case opening, position:
		*capture = Capture{Start: at, End: at, IsPosition: it.kind == position, Unfinished: it.kind == opening}
	case closing:
		capture.End, capture.Unfinished = at, false
	case ending:
		if at != len(m.Subject) {
			return noMatch
		}
	case frontier:
		if it.set.has(m.byteAt(at-1)) || !it.set.has(m.byteAt(at)) {
			return noMatch
		}
	case repetition:
		text := m.Subject[capture.Start:capture.End]
		if m.steps += len(text) / 8; capture.IsPosition || !strings.HasPrefix(m.Subject[at:], text) {
			return noMatch
		}
		return at + len(text)
	case balanced:
		return m.balance(it, at)
	default:
		return badMatch
	}
	return at
}

// byteAt takes the subject to begin and end with a zero byte.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at == len(m.Subject) {
		return 0
	}
	return m.Subject[at]
}

func (m *Matcher) balance(it *item, at int) int {
	if at == len(m.Subject) || m.Subject[at] != it.left {
		return noMatch
	}
	for depth := 1; at+1 < len(m.Subject); {
		at++
		m.steps++
		switch m.Subject[at] {
		case it.right:
			if depth--; depth == 0 {
				return at + 1
			}
		case it.left:
			depth++
		}
	}
	return noMatch
}
