// Package assignments carries the bundled course: one folder for each assignment, and course.txt,
// which puts them in order.
package assignments

import "io/fs"

// Course returns the course's files.
func Course() fs.FS { return embedded }
