// Package web is the browser view: the page, and the two ways of connecting it to the engine. A
// server on loopback sends frames as server-sent events, and the page posts back what the user does.
// In a shared page the engine is in a worker, and the same JSON travels as messages.
package web

import "time"

// pauseAfter is the wait after an update of that size. A tab gets updates no faster than it can draw
// them, and big ones more rarely. Frames that arrive meanwhile are skipped.
func pauseAfter(bytes int) time.Duration {
	const shortest, perByte = 16 * time.Millisecond, time.Second / (5 << 20)
	return max(shortest, time.Duration(bytes)*perByte)
}
