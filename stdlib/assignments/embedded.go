//go:build !js

package assignments

import "embed"

//go:embed course.txt */*
var embedded embed.FS
