package assignments

import "embed"

// Students are handed the engine of a shared page, so it holds no assignment.
var embedded embed.FS
