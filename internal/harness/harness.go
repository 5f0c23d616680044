// Package harness lets tests use the real Terrarium binary as a user does.
package harness

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	// Importing the product makes Go's test cache notice changes to it.
	_ "terrarium/runtime/cli"
)

// Patience is how long a test waits for something that must happen. It measures no speed.
const Patience = 90 * time.Second

var binaryFolder string

// Main runs a package's tests, and then removes the binary built for them. Call it from TestMain.
// It also seeds any property tests; -rapid.seed on the command line still chooses another seed.
func Main(m *testing.M) {
	if seed := flag.Lookup("rapid.seed"); seed != nil && seed.Value.String() == "0" {
		_ = seed.Value.Set("1") // a valid number cannot fail
	}
	var err error
	if binaryFolder, err = os.MkdirTemp("", "terrarium-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryFolder)
	m.Run()
}

// Root returns the project's top folder. It asks Go, since -trimpath hides the paths of sources.
var Root = sync.OnceValue(func() string {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(folder))
})

var build = sync.OnceValues(func() (string, error) {
	// Listing the embedded scripts makes the test cache notice changes to them too.
	if err := filepath.WalkDir(filepath.Join(Root(), "scripts"), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
		return "", err
	}
	binary := filepath.Join(binaryFolder, "terrarium")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	// With default.pgo every package would be compiled a second time.
	command := exec.Command("go", "build", "-pgo=off", "-ldflags=-s -w", "-o", binary, ".")
	command.Dir = Root()
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return binary, nil
})

// Binary returns the path of a freshly built Terrarium.
func Binary(t testing.TB) string {
	t.Helper()
	binary, err := build()
	if err != nil {
		t.Fatalf("building Terrarium: %v", err)
	}
	return binary
}

// Stories runs each .txtar file of a folder as a testscript. Besides `exec terrarium ...` it offers
// `status N ARG...`, which runs Terrarium and requires that exit status.
func Stories(t *testing.T, folder string) {
	binary := Binary(t)
	testscript.Run(t, testscript.Params{
		Dir: folder,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("TERRARIUM_HOME", filepath.Join(env.WorkDir, ".home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(script *testscript.TestScript, _ bool, args []string) {
				got := "exit status 0"
				if err := script.Exec(binary, args[1:]...); err != nil {
					got = err.Error()
				}
				if got != "exit status "+args[0] {
					script.Fatalf("%s, want %s", got, args[0])
				}
			},
		},
	})
}

// Desk is an empty folder to work in, with a TERRARIUM_HOME of its own.
type Desk struct {
	Dir, Home string
	// Program, if set, starts Terrarium in place of the binary built for this system.
	Program []string
	// Env is added to the environment.
	Env []string
	t   testing.TB
}

// NewDesk makes a desk that lasts as long as the test.
func NewDesk(t testing.TB) *Desk {
	return &Desk{Dir: t.TempDir(), Home: t.TempDir(), t: t}
}

// Write saves a file on the desk.
func (d *Desk) Write(name, content string) {
	d.t.Helper()
	path := filepath.Join(d.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		d.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		d.t.Fatal(err)
	}
}

// Read returns a file from the desk.
func (d *Desk) Read(name string) string {
	d.t.Helper()
	data, err := os.ReadFile(filepath.Join(d.Dir, name))
	if err != nil {
		d.t.Fatal(err)
	}
	return string(data)
}

// Command prepares Terrarium to run on the desk. It is killed if it outlives the test or Patience.
func (d *Desk) Command(args ...string) *exec.Cmd {
	program := d.Program
	if program == nil {
		program = []string{Binary(d.t)}
	}
	limited, cancel := context.WithTimeout(d.t.Context(), Patience)
	d.t.Cleanup(cancel)
	command := exec.CommandContext(limited, program[0], slices.Concat(program[1:], args)...)
	command.Dir = d.Dir
	command.Env = slices.Concat(os.Environ(), []string{"TERRARIUM_HOME=" + d.Home}, d.Env)
	return command
}

// Result is how a command ended.
type Result struct {
	Status   int
	Out, Err string
	t        testing.TB
}

// OK returns the standard output of a command that must have succeeded.
func (r Result) OK() string {
	r.t.Helper()
	if r.Status != 0 {
		r.t.Fatalf("exit status %d\n%s", r.Status, r.Err)
	}
	return r.Out
}

// Run runs Terrarium to its end.
func (d *Desk) Run(args ...string) Result {
	d.t.Helper()
	return d.Pipe("", args...)
}

// Pipe runs Terrarium to its end with the given standard input.
func (d *Desk) Pipe(input string, args ...string) Result {
	d.t.Helper()
	var out, errs bytes.Buffer
	command := d.Command(args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &errs
	if err := command.Run(); command.ProcessState == nil {
		d.t.Fatal(err)
	}
	return Result{command.ProcessState.ExitCode(), out.String(), errs.String(), d.t}
}

// Lua saves source as main.lua and runs it.
func (d *Desk) Lua(source string, flags ...string) Result {
	d.t.Helper()
	d.Write("main.lua", source)
	return d.Run(append(append([]string{"run"}, flags...), "main.lua")...)
}
