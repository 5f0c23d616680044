// Package released holds scripts that worked with the first release and use later names for their own
// purposes. What they print is what that release printed.
package released

import (
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }
