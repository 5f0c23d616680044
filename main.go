// Terrarium is a Lua prompt on small worlds, whose scripts reload as they are saved.
package main

import (
	"embed"
	"io/fs"
	"os"

	"terrarium/runtime/cli"
)

//go:embed scripts
var embedded embed.FS

func main() {
	examples, err := fs.Sub(embedded, "scripts")
	if err != nil {
		panic(err) // only an invalid path fails, and this one is fixed
	}
	os.Exit(cli.Main(os.Args[1:], examples))
}
