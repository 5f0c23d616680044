package stdlib

import "os"

// Some modules solve an assignment. So a shared page carries them beside its engine, where those
// that the assignment withholds can be left out.
var root = os.DirFS("/stdlib")
