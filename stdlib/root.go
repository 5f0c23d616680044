//go:build !js

package stdlib

import "embed"

//go:embed all:lua
var root embed.FS
