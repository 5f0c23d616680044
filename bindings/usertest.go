package bindings

import "terrarium/bindings/internal/usertest"

// KindTest is a student's own test.
const KindTest = Kind(usertest.KindTest)
