// Package stdlib carries the modules written in Lua that every script can build on.
package stdlib

import "io/fs"

// Lua returns the modules written in Lua.
func Lua() fs.FS {
	modules, err := fs.Sub(root, "lua")
	if err != nil {
		panic(err) // only an invalid path fails, and this one is fixed
	}
	return modules
}
