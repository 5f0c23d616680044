// Package launch is what the writer of a shared page tells its engine.
package launch

// The folders of the engine's disk, which is in the worker's memory. A file that is written anywhere
// else is downloaded. page/shared/worker/main.js has the same names.
const (
	Scripts = "scripts"
	Home    = ".home"
	Stdlib  = "stdlib/lua"
)

// Settings is how the engine starts.
type Settings struct {
	Version string `json:"version"`
	// Name is the scenario or the game that opens, or the assignment. It may be empty.
	Name       string `json:"name"`
	Assignment bool   `json:"assignment"`
	// Generator is chosen in the dungeon's menu at first. It may be empty.
	Generator string `json:"generator,omitempty"`
	// Seed and Instructions are strings in JSON, whose numbers lose digits in JavaScript.
	Seed           uint64 `json:"seed,string"`
	SeedGiven      bool   `json:"seedGiven"`
	Instructions   int64  `json:"instructions,string"`
	MemoryMiB      int    `json:"memoryMiB"`
	CheckMemoryMiB int    `json:"checkMemoryMiB"`

	// Unloaded is set by the page if the engine died as it started, or twice running. No script then runs until the next save.
	Unloaded bool `json:"unloaded,omitempty"`
}
