package classroom

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"terrarium/internal/harness"
	"terrarium/stdlib/assignments"
)

// eachAssignment runs a subtest for each folder of the course, with the name of its file to hand in.
func eachAssignment(t *testing.T, test func(t *testing.T, name, file string)) {
	starters, _ := fs.Glob(assignments.Course(), "*/starter/*.lua")
	if len(starters) < 12 {
		t.Fatalf("the course has only %d assignments", len(starters))
	}
	for _, starter := range starters {
		name, _, _ := strings.Cut(starter, "/")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name, path.Base(starter))
		})
	}
}

// changesIn returns the changes to a file that a text lists, without their line numbers.
func changesIn(text, file string) (changes []string) {
	for _, found := range regexp.MustCompile(`(?m)^ *`+regexp.QuoteMeta(file)+`(?::\d+)? +(.*)$`).FindAllStringSubmatch(text, -1) {
		changes = append(changes, found[1])
	}
	slices.Sort(changes)
	return changes
}

func equivalents(t *testing.T, file string) []string {
	list, err := os.ReadFile("testdata/equivalent.txt")
	if err != nil {
		t.Fatal(err)
	}
	return changesIn(string(list), file)
}

func TestEveryAssignmentIsSound(t *testing.T) {
	list := harness.NewDesk(t).Run("assignment", "list").OK()
	eachAssignment(t, func(t *testing.T, name, file string) {
		desk := harness.NewDesk(t)
		contains(t, list, " "+name+" ")
		verified := desk.Run("assignment", "verify", name).OK()
		contains(t, verified, "the starter fails, with 0 of", "small wrong versions")
		lacks(t, verified, "ungraded")
		if diff := cmp.Diff(equivalents(t, file), changesIn(verified, file)); diff != "" {
			t.Errorf("wrong versions that earn full marks (+) need a check, or a line in testdata/equivalent.txt:\n%s", diff)
		}
		desk.Run("assignment", "start", name).OK()
		contains(t, desk.Read(name+"/"+file), "YOUR CODE HERE")
		contains(t, desk.Read(name+"/README.md"), "Hand in `"+file+"`")
		contains(t, desk.Run("check", name, "--only", "1").Out, "Hint: ")

		// Whatever world a failure shows must open, and so must the one to try things in.
		desk.Write(name+"/"+file, bundled(t, name+"/solution/"+file))
		for _, world := range []string{".check/world.lua", "try.lua"} {
			if _, err := os.Stat(filepath.Join(desk.Dir, name, world)); err != nil {
				continue
			}
			subject := map[string]string{"try.lua": "try", ".check/world.lua": name + "/" + world}[world]
			if opened := desk.Pipe(":show\n", "--scripts", name, "--load", subject); opened.OK() == "" || opened.Err != "" {
				t.Errorf("opening %s: %s", world, opened.Err)
			}
		}
	})
}

// testdata/attempts has for each assignment whole files that are right, partly right or worth
// nothing, and wrong ones. A wrong one is an edit to the solution: the old text, "=>", the new.
func TestMarksFollowBehaviour(t *testing.T) {
	eachAssignment(t, func(t *testing.T, name, file string) {
		attempts, err := txtar.ParseFile("testdata/attempts/" + name + ".txtar")
		if err != nil {
			t.Fatal(err)
		}
		desk, solution, counts := harness.NewDesk(t), bundled(t, name+"/solution/"+file), map[string]int{}
		for _, attempt := range attempts.Files {
			kind, label, _ := strings.Cut(attempt.Name, "/")
			source := string(attempt.Data)
			if counts[kind]++; kind == "wrong" {
				old, replacement, _ := strings.Cut(source, "\n=>\n")
				if source = strings.Replace(solution, old, replacement, 1); source == solution {
					t.Fatalf("%s: the solution has no %q", attempt.Name, old)
				}
			}
			desk.Write("class/"+kind+" "+label+"/"+file, source)
		}
		if counts["right"] < 1 || counts["wrong"] < 3 {
			t.Fatalf("too few attempts: %v", counts)
		}
		for student, row := range grade(t, desk, name, "class", "--jobs", "1") {
			kind, _, _ := strings.Cut(student, " ")
			share := row.share(t)
			if !map[string]bool{"right": share == 1, "wrong": share > 0 && share < 1, "partly": share > 0 && share < 1, "nothing": share == 0}[kind] {
				t.Errorf("%s: %s of %s, %s", student, row["score"], row["max_score"], row["status"])
			}
		}
	})
}
