package reload

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"terrarium/internal/harness"
)

// drafts holds, for each file, texts that load with any texts of the others. %d takes a number.
var drafts = map[string][]string{
	"scripts/parent.lua": {
		`local P = Bug:extend("Parent") function P:turn() self:set_direction(self:direction() + 45 * %d) end`,
		`local P = Critter:extend("Parent") function P:process_actors() self.meals = (self.meals or 0) + %d end`,
		`local calls = 0 local P = Bug:extend("Parent") function P:act() calls = calls + %d self.meals = calls Bug.act(self) end`,
	},
	"scripts/child.lua": {
		`local C = Parent:extend("Child") function C:init() self.meals = %d end`,
		`local by = require("by") local C = Actor:extend("Child") function C:act() self:set_direction(by * %d * math.random(8)) end`,
		`local C = Parent:extend("Child") function C:act() tally = (tally or 0) + %d self.meals = tally Parent.act(self) end`,
	},
	"scripts/by.lua": {`return %d`, `return math.random(100) + %d`},
	"scripts/patch.lua": {
		`-- %d`,
		`function Bug:can_move() return self:world():steps() %% 3 < %d and self:world():is_valid(self:location():adjacent(self:direction())) end`,
		`function math.random() return %d end`,
		`Extra = Rock:extend("Extra") Extra.meals = %d`,
	},
	"scripts/scene.lua": {
		`scenario("it", function() local w = World({ rows = 6, cols = 6 })
			for _ = 1, %d do w:add(Parent()) w:add(Child()) w:add(Bug()) end
			if rawget(_G, "Extra") then w:add(Extra()) end
			return w end)`,
	},
}

var faults = []string{"%s\nend", "%s\nerror('halfway')", "%s\nwhile true do end"}

func TestResetAfterAnyEditsEqualsAFreshStart(outer *testing.T) {
	// Each case starts two prompts, so there are fewer than usual.
	if err := flag.Set("rapid.checks", "25"); err != nil {
		outer.Fatal(err)
	}
	names := []string{"scripts/by.lua", "scripts/child.lua", "scripts/parent.lua", "scripts/patch.lua", "scripts/scene.lua"}
	state := []string{":step 8", "for _, a in ipairs(world:actors()) do print(a, a:direction(), a:color(), a.meals) end"}
	rapid.Check(outer, func(t *rapid.T) {
		desk := harness.NewDesk(outer)
		draft := func(name string) string {
			return fmt.Sprintf(rapid.SampledFrom(drafts[name]).Draw(t, name), rapid.IntRange(1, 4).Draw(t, "number"))
		}
		for _, name := range names {
			desk.Write(name, draft(name))
		}
		edited := desk.Prompt("--max-instructions", "200000")
		defer edited.Close()
		edited.Ask(":load it")
		unsound := map[string]bool{}
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			name := rapid.SampledFrom(names).Draw(t, "file")
			switch edit := rapid.IntRange(0, 5).Draw(t, "edit"); {
			case edit == 0:
				unsound[name] = true
				if err := os.RemoveAll(filepath.Join(desk.Dir, name)); err != nil {
					t.Fatal(err)
				}
			case edit == 1:
				unsound[name] = true
				desk.Write(name, fmt.Sprintf(rapid.SampledFrom(faults).Draw(t, "fault"), draft(name)))
			default:
				unsound[name] = false
				desk.Write(name, draft(name))
			}
			edited.Ask(":reload", ":step 2")
		}
		for _, name := range names {
			if unsound[name] {
				desk.Write(name, draft(name))
			}
		}
		edited.Ask(":reload", ":step", ":reset")

		fresh := desk.Prompt("--max-instructions", "200000")
		defer fresh.Close()
		fresh.Ask(":load it")
		fresh.Expect("#world:actors(Child) > 0", "true")
		if got, want := edited.Ask(state...), fresh.Ask(state...); got != want {
			t.Fatalf("after the edits:\n%s\nfrom a fresh start:\n%s\n%s", got, want, edited.Errors())
		}
	})
}
