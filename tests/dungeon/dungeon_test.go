// Package dungeon_test tries dungeons through the real binary.
package dungeon_test

import (
	"flag"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // a flag on the command line still wins
	flag.Set("rapid.nofailfile", "true")
	harness.Main(m)
}

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }
