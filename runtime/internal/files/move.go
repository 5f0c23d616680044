package files

import "os"

// Move puts a finished draft in the place of a file, for a writer that has several to replace at once.
func Move(draft, path string) error { return patiently(os.Rename, draft, path) }
