// Bench measures Terrarium beside lua5.1, and prints the tables of docs/speed.md.
// Run it from the project's top folder: go run ./tools/bench
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

//go:embed yardstick.lua
var yardstickScript string

var (
	runs  = flag.Int("runs", 9, "how often to repeat each measurement")
	built = flag.String("binary", "", "a Terrarium to measure, in place of a fresh build")
)

// bench is a built Terrarium, and an empty folder to run it in.
type bench struct{ binary, lua, folder string }

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := measureAll(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func measureAll() error {
	lua, err := exec.LookPath("lua5.1")
	if err != nil {
		return fmt.Errorf("the unit is the time that lua5.1 takes, so install that first: %w", err)
	}
	folder, err := os.MkdirTemp("", "terrarium-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b := bench{filepath.Join(folder, "terrarium"), lua, folder}
	if runtime.GOOS == "windows" {
		b.binary += ".exe"
	}
	if *built != "" {
		if b.binary, err = filepath.Abs(*built); err != nil {
			return err
		}
	} else if output, err := exec.Command("go", "build", "-o", b.binary, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("building Terrarium: %w\n%s", err, output)
	}
	for _, table := range []func() error{b.besidePeers, b.besideMesa, b.searches, b.growth, b.saveToFrame, b.history} {
		if err := table(); err != nil {
			return err
		}
		fmt.Println()
	}
	return nil
}

func (b bench) write(name, text string) error {
	path := filepath.Join(b.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

func (b bench) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir, command.Env = b.folder, append(os.Environ(), "TERRARIUM_HOME="+b.folder)
	return command
}
