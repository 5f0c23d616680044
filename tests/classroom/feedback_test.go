package classroom

import (
	"regexp"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

// gradeOne grades one student's file, and returns the row and the feedback.
func gradeOne(t *testing.T, desk *harness.Desk, name, source string) (row, string) {
	t.Helper()
	desk.Write("class/ada/"+name+".lua", source)
	return grade(t, desk, name, "class")["ada"], desk.Read("out/feedback/ada.txt")
}

func changed(t *testing.T, name, old, replacement string) string {
	t.Helper()
	solution := bundled(t, name+"/solution/"+name+".lua")
	contains(t, solution, old)
	return strings.ReplaceAll(solution, old, replacement)
}

var pastedLines = regexp.MustCompile(`(?ms)^      do$.*?^      end\n`)

func TestASlipInTheTrailCostsOnePoint(t *testing.T) {
	const drops = "local function go(self, to) local here = self:location() self:move_to(to) self:world():add(Flower(), here) end\n"
	for name, c := range map[string]struct{ source, score string }{
		"jumper":  {drops + changed(t, "jumper", "self:move_to(", "go(self, "), "19"},
		"box_bug": {changed(t, "box_bug", "self:move()", "self:move_to(self:location():adjacent(self:direction()))"), "11"},
	} {
		if marks, feedback := gradeOne(t, harness.NewDesk(t), name, c.source); marks["score"] != c.score {
			t.Errorf("%s:\n%s", name, feedback)
		}
	}
}

func TestAnotherSlipDoesNotCostTheTrailsPoint(t *testing.T) {
	_, feedback := gradeOne(t, harness.NewDesk(t), "jumper", changed(t, "jumper", "self:move_to(near)", ""))
	contains(t, feedback, "FAILED  moves one cell near the edge", "passed  drops no flowers")
}

func TestAnErrorIsNotRepeatedAsAWarning(t *testing.T) {
	_, feedback := gradeOne(t, harness.NewDesk(t), "jumper", changed(t, "jumper", "self:move_to(near)", "self:moveto(near)"))
	if strings.Count(feedback, "has no method moveto") != 1 {
		t.Error(feedback)
	}
}

func TestThePastedLinesRunTheStudentsOwnCode(t *testing.T) {
	desk := harness.NewDesk(t)
	_, wrong := jumpers(t)
	_, feedback := gradeOne(t, desk, "jumper", wrong)
	contains(t, feedback, "terrarium --scripts .")
	typed := pastedLines.FindString(feedback) + ":step\nprint('faces', world:actors(Jumper)[1]:direction())\n"
	contains(t, desk.Pipe(typed, "--scripts", "class/ada").OK(), "faces\t270")
	elsewhere := desk.Pipe(typed)
	contains(t, elsewhere.Err, "jumper")
	lacks(t, elsewhere.Out, "faces")
}

func TestAPastedMapKeepsItsPlaces(t *testing.T) {
	desk := harness.NewDesk(t)
	_, feedback := gradeOne(t, desk, "hound", changed(t, "hound", "self:step(place)", ""))
	contains(t, desk.Pipe(pastedLines.FindString(feedback)+"print('at', world:avatar().x, world:width())\n", "--scripts", "class/ada").OK(), "at\t4\t6")
}

func TestOnlyOneCauseIsCalledTheSameMistake(t *testing.T) {
	_, feedback := gradeOne(t, harness.NewDesk(t), "jumper", jumperThat(`
		if self:world():rows() == 5 then self.memory.seen = true end
		self.memory.seen = true`))
	contains(t, feedback, "jumper.lua:3", "jumper.lua:4",
		"jumps over anything (0 of 2)\n        The same mistake as in \"jumps two cells\"",
		"near the edge (0 of 2)\n\n    Step 1 did not finish")
}

func TestAShrunkWorldKeepsWhatItsCheckIsAbout(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Run("assignment", "start", "jumper").OK()
	for _, source := range []string{changed(t, "jumper", "self:move_to(near)", ""), jumperThat("")} {
		desk.Write("jumper/jumper.lua", source)
		for check, legend := range map[string]string{"two ahead": "# = Rock", "over anything": "# = Rock", "on flowers": "* = Flower"} {
			if out := desk.Run("check", "jumper", "--only", check).Out; strings.Contains(out, "FAILED") || check == "two ahead" {
				contains(t, out, legend)
			}
		}
	}
}

func TestComparingAFractionWithTheTargetEarnsAHint(t *testing.T) {
	_, feedback := gradeOne(t, harness.NewDesk(t), "solver", changed(t, "solver", "value:equals(target)", "value == target"))
	contains(t, feedback, "items[1].value:equals(target)")
}

func TestATableOfKnownHandsEarnsNothing(t *testing.T) {
	var table strings.Builder
	for _, hand := range regexp.MustCompile(`\{ \d+, \d+, \d+, \d+ \}(, \d+)?`).FindAllString(bundled(t, "solver/checks.lua"), -1) {
		table.WriteString("known[key(" + hand + ")] = true\n")
	}
	source := changed(t, "solver", "return search(items, target)", "return known[key(cards, target)] and search(items, target)")
	const key = "local known = {}\nlocal function key(cards, target) return table.concat(cards, ' ') .. '=' .. (target or 24) end\n"
	if marks, feedback := gradeOne(t, harness.NewDesk(t), "solver", key+table.String()+source); marks["score"] != "0" || marks["status"] != "wrong" {
		t.Error(feedback)
	}
}

func TestAssignmentsCarryTheEditorsFiles(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Run("assignment", "new", "lab").OK()
	contains(t, desk.Read("lab/.terrarium/checks.d.lua"), "compare.prints")
	desk.Run("assignment", "export", "lab", "--out", "copy").OK()
	for _, folder := range []string{"lab", "copy"} {
		contains(t, desk.Read(folder+"/.luarc.json"), ".terrarium")
		contains(t, desk.Read(folder+"/.terrarium/terrarium.d.lua"), "move_to")
	}
}
