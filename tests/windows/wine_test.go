// Package windows takes the Windows build through a student's and a teacher's round, under Wine.
// Wine's console garbles escape codes, so the full-screen views are left out.
package windows

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"terrarium/internal/harness"
)

const compiler = "x86_64-w64-mingw32-gcc"

func TestMain(m *testing.M) { harness.Main(m) }

// startWine builds the Windows program, and returns a maker of desks that run it.
func startWine(t *testing.T) func(*testing.T) *harness.Desk {
	for _, tool := range []string{"wine", "wineserver", compiler} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(tool, "is not installed")
		}
	}
	prefix := t.TempDir()
	program := filepath.Join(prefix, "terrarium.exe")
	env := []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml=", "LC_ALL=C.UTF-8", "GOOS=windows", "GOARCH=amd64"}
	run := func(name string, args ...string) error {
		command := exec.Command(name, args...)
		// A file, since Wine's background programs would hold a pipe open.
		command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
		return command.Run()
	}
	t.Cleanup(func() { _ = run("wineserver", "-k") }) // it fails if Wine has already ended
	for _, step := range [][]string{
		{"go", "build", "-pgo=off", "-ldflags=-s -w", "-o", program, "terrarium"},
		{"wineserver", "--persistent"},
		{"wineboot", "--init"},
		{compiler, "-shared", "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"), "testdata/random.c", "-lbcrypt"},
	} {
		if err := run(step[0], step[1:]...); err != nil {
			t.Fatalf("%v: %v", step, err)
		}
	}
	return func(t *testing.T) *harness.Desk {
		desk := harness.NewDesk(t)
		desk.Program, desk.Env = []string{"wine", program}, env
		return desk
	}
}

func TestUnderWine(t *testing.T) {
	newDesk := startWine(t)
	for _, story := range []struct {
		name string
		run  func(*testing.T, *harness.Desk)
	}{
		{"a student edits, rewinds and exports", studentsRound},
		{"the games keep what was played", gamesRound},
		{"reload outlasts a large copy", largeCopy},
		{"a teacher grades a download", teachersRound},
		{"a seed gives what it gives on this system", sameResults},
	} {
		t.Run(story.name, func(t *testing.T) { story.run(t, newDesk(t)) })
	}
}

func requireIn(t *testing.T, text, wanted string) {
	t.Helper()
	if !strings.Contains(text, wanted) {
		t.Fatalf("%q is missing from:\n%.2000s", wanted, text)
	}
}

func studentsRound(t *testing.T, desk *harness.Desk) {
	const walker = "\ufefflocal Walker = Bug:extend(\"Walker\")\r\nfunction Walker:greet() return %s end\r\n"
	desk.Run("init").OK()
	desk.Write("scripts/actors/Zoë's walker.lua", fmt.Sprintf(walker, `"hello"`))
	prompt := desk.Prompt("--web")
	prompt.Ask("world = World()", "walker = world:add(Walker(), 5, 5)", ":step 3", ":back 1")
	prompt.Expect("print(walker:location().row, walker:greet())", "3\thello")

	desk.Write("scripts/actors/Zoë's walker.lua", fmt.Sprintf(walker, `= =`))
	prompt.AwaitError("actors/Zoë's walker.lua:2")
	desk.Write("scripts/actors/Zoë's walker.lua", fmt.Sprintf(walker, `"你好"`))
	prompt.Await("print(walker:location().row, walker:greet())", "3\t你好")

	prompt.Ask(`:export walk.png`)
	requireIn(t, desk.Read("walk.png"), "PNG")

	cookies, _ := cookiejar.New(nil) // it cannot fail
	page, err := (&http.Client{Jar: cookies}).Get(regexp.MustCompile(`http://127\.0\.0\.1\S+`).FindString(prompt.Errors()))
	if err != nil {
		t.Fatal(err)
	}
	defer page.Body.Close()
	html, _ := io.ReadAll(page.Body)
	requireIn(t, string(html), "<title>Terrarium")
}

func gamesRound(t *testing.T, desk *harness.Desk) {
	desk.Pipe("cards 4 6 1 1\r\n4*6*1*1\r\nquit\r\n", "24", "--player", "Zoë").OK()
	requireIn(t, desk.Run("24", "history").OK(), "Zoë")
	saved := desk.Run("dungeon", "-s", "N543SDDDWWW:Q").OK()
	if loaded := desk.Run("dungeon", "-s", "L").OK(); loaded != saved {
		t.Errorf("saved\n%s\nloaded\n%s", saved, loaded)
	}
}

func largeCopy(t *testing.T, desk *harness.Desk) {
	desk.Write("scripts/version.lua", "function version() return 1 end")
	prompt := desk.Prompt()
	prompt.Expect("version()", "1")
	for folder := range 20 {
		for file := range 30 {
			desk.Write(fmt.Sprintf("scripts/unit%d/file%d.lua", folder, file), "-- empty")
			desk.Write(fmt.Sprintf("scripts/notes%d_%d.txt", folder, file), "notes")
			time.Sleep(2 * time.Millisecond) // so that the copy is still going when the folder is read
		}
	}
	desk.Write("scripts/version.lua", "function version() return 2 end")
	prompt.Await("version()", "2")
}

func teachersRound(t *testing.T, desk *harness.Desk) {
	desk.Run("assignment", "start", "jumper", `my work\jumper`).OK()
	if status := desk.Run("check", `my work\jumper`).Status; status != 1 {
		t.Errorf("checking the starter ends with status %d", status)
	}
	solution, err := os.ReadFile(filepath.Join(harness.Root(), "stdlib/assignments/jumper/solution/jumper.lua"))
	if err != nil {
		t.Fatal(err)
	}
	var download bytes.Buffer
	archive := zip.NewWriter(&download)
	for student, work := range map[string]string{"Zoë": string(solution), "Ben": "while true do end"} {
		file, _ := archive.Create(student + "/jumper.lua") // writing to memory cannot fail
		fmt.Fprint(file, work)
	}
	archive.Close()
	desk.Write("class 9b.zip", download.String())
	for range 2 { // the second grading replaces the files of the first
		desk.Run("grade", "jumper", "class 9b.zip", "--out", `term\marks`).OK()
	}
	requireIn(t, desk.Read("term/marks/grades.csv"), "Zoë,20,20")
	requireIn(t, desk.Read("term/marks/grades.csv"), "Ben,0,20")
}

func sameResults(t *testing.T, desk *harness.Desk) {
	for _, args := range [][]string{
		{"show", "foxes_and_rabbits", "--steps", "40", "--seed", "7"},
		{"dungeon", "--generator", "caves", "-s", "N77SDDWW"},
	} {
		if windows, here := desk.Run(args...).OK(), harness.NewDesk(t).Run(args...).OK(); windows != here {
			t.Errorf("%v gives\n%s\non Windows, and here\n%s", args, windows, here)
		}
	}
}
