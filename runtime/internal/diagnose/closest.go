package diagnose

import "strings"

// Closest returns the candidate that name is most likely a slip for: one that differs in letter
// case or underscores (canMove for can_move), or by a typo or two. The order of the candidates
// does not matter, and name itself is never the answer.
func Closest(name string, candidates []string) (string, bool) {
	const longest = 64
	if name == "" || len(name) > longest {
		return "", false
	}
	wanted := []rune(fold(name))
	best, bestScore := "", 0
	for _, candidate := range candidates {
		if candidate == name || len(candidate) > longest {
			continue
		}
		other := []rune(fold(candidate))
		allowed := typosAllowed(len(wanted), len(other))
		if max(len(wanted)-len(other), len(other)-len(wanted)) > allowed {
			continue
		}
		typos := editDistance(wanted, other)
		if typos > allowed {
			continue
		}
		// The exact spelling settles ties, so that "bugg" means bug rather than Bug.
		score := typos*2*longest + editDistance([]rune(name), []rune(candidate))
		if best == "" || score < bestScore || score == bestScore && candidate < best {
			best, bestScore = candidate, score
		}
	}
	return best, best != ""
}

var separators = strings.NewReplacer("_", "", "-", "")

// fold drops what differs between naming styles.
func fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// typosAllowed is strict with short names, where one letter makes another word.
func typosAllowed(a, b int) int {
	switch {
	case min(a, b) < 2, max(a, b) < 3:
		return 0
	case max(a, b) < 7:
		return 1
	}
	return 2
}

// editDistance counts letters added, dropped, changed or swapped with a neighbour.
func editDistance(a, b []rune) int {
	width := len(b) + 1
	rows := make([]int, 3*width)
	older, old, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range old {
		old[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			changed := old[j-1]
			if a[i-1] != b[j-1] {
				changed++
			}
			row[j] = min(changed, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}
