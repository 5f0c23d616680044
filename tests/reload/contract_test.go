package reload

import (
	"strings"
	"testing"
)

func TestActorsOfEveryAgeFollowAndDeletedCodeIsGone(t *testing.T) {
	b := newBench(t, probeFile, probe(1, `
		function Probe:spare() end
		function Bug:hop() end
		function string.shout() end
		function helper() end
		Probe.list = { 1, 2, 3, 4 }`))
	b.Ask("Held = Probe", `Typed = Probe:extend("Typed")`)
	b.Write(probeFile, probe(2, ""))
	b.Await("p:version()", "2")
	b.Ask("middle = Probe()")
	b.Write(probeFile, probe(3, "Probe.list = { 9 }"))
	b.Await("p:version()", "3")
	b.Expect("middle:version(), Held():version(), Typed():version(), #p.list", "3\t3\t3\t1")
	b.Expect(`p.spare, Bug.hop, string.shout, rawget(_G, "helper")`, "nil\tnil\tnil\tnil")
}

func TestDependantsFollow(t *testing.T) {
	b := newBench(t,
		"scripts/speed.lua", "return function() return 5 end",
		probeFile, "local speed = require('speed')\n"+probe("speed()", ""),
		"scripts/a_child.lua", `Probe:extend("Child")`)
	b.Ask("child = Child()")
	b.Write("scripts/speed.lua", "return function() return 7 end")
	b.Await("p:version(), child:version(), p.total", "7\t7\t5")
}

func TestABadSaveKeepsTheLastGoodVersionWhole(t *testing.T) {
	for name, bad := range map[string]string{"syntax": "function (", "error": `error("halfway")`, "loop": "while true do end"} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, "scripts/shared.lua", "Shared = { value = 1 }")
			b.Write(probeFile, probe(2, "Shared.value = 2 function Bug:hop() end "+bad))
			b.AwaitError("probe.lua:5")
			b.AwaitError("last good version")
			b.Write("scripts/other.lua", `Probe:extend("Other")`)
			b.Await(`rawget(_G, "Other")`, "class Other")
			b.Expect("p:version(), Other():version(), Shared.value, Bug.hop", "1\t1\t1\tnil")
			b.Write(probeFile, probe(3, ""))
			b.Await("p:version()", "3")
			if count := strings.Count(b.Errors(), "last good version"); count != 1 {
				t.Errorf("the fault was reported %d times:\n%s", count, b.Errors())
			}
		})
	}
}

func TestAChildOutlivesItsDeletedParent(t *testing.T) {
	b := newBench(t, "scripts/child.lua", `local Child = Probe:extend("Child") function Child:own() return "own" end`)
	b.Ask("child = world:add(Child(), 3, 3)")
	b.remove(probeFile)
	b.AwaitError("class Probe is no longer defined, but the world still holds 2 actors")
	b.AwaitError("child.lua:1")
	b.Ask(":step")
	b.Expect(`rawget(_G, "Probe"), p.total, child:own(), child.total`, "nil\t2\town\t1")
	b.Write(probeFile, probe(2, ""))
	b.Await("p:version(), child:version(), child:is(Probe)", "2\t2\ttrue")
}

func TestACopyOfAFileIsTheOneReported(t *testing.T) {
	b := newBench(t)
	b.Write("scripts/a_copy.lua", probe(2, ""))
	b.AwaitError("a_copy.lua:1")
	b.AwaitError("already defined in scripts/actors/probe.lua")
	b.Write("scripts/other.lua", "Other = 1")
	b.Await(`rawget(_G, "Other"), p:version()`, "1\t1")
	b.remove(probeFile)
	b.Await("p:version()", "2")
}

func TestNoticesSayWhatToDo(t *testing.T) {
	b := newBench(t)
	b.Write(probeFile, probe(2, "function Probe:init() self.total, self.energy, self.target = 0, 5, nil end"))
	b.AwaitError("Probe:init now sets self.energy, but the world holds 1 actor")
	b.Write("scripts/counter.lua", "local count = 0\nfunction bump() count = count + 1 return count end")
	b.AwaitError("own variables (count) start again")
	b.Write("scripts/twin.lua", "function bump() end")
	b.AwaitError("bump is also defined in scripts/counter.lua:2")
	b.Write("scripts/mine.lua.txt", "")
	b.AwaitError("Save it as plain text named mine.lua")
	if strings.Contains(b.Errors(), "sets self.target") || strings.Contains(b.Errors(), "sets self.total") {
		t.Errorf("a field that needs no value was reported:\n%s", b.Errors())
	}
}

func TestAFixedStepGoesOnWhereItFailed(t *testing.T) {
	b := newBench(t)
	b.Ask("earlier = world:add(Actor(), 0, 0)")
	b.Write(probeFile, probe(2, "function Probe:act() error('stuck') end"))
	b.Await("p:version()", "2")
	b.Ask(":step")
	b.AwaitError("probe.lua:5")
	b.AwaitError("Probe at (1, 2)")
	b.Write(probeFile, probe(10, ""))
	b.Await("p:version()", "10")
	b.Ask(":step")
	b.Expect("p.total, earlier:direction(), world:steps()", "11\t180\t2")
}

func TestUnchangedFilesDoNotPrintAgain(t *testing.T) {
	b := newBench(t, "scripts/chatty.lua", "print('loading')")
	b.Write(probeFile, probe(2, "print('new')"))
	b.AwaitError("Reloaded scripts/actors/probe.lua")
	b.Expect("", "new")
}

func TestTheNewestDefinitionOfAClassHolds(t *testing.T) {
	b := newBench(t)
	b.Ask(`Probe = Actor:extend("Probe")`, `function Probe:version() return "typed" end`)
	b.Write("scripts/other.lua", "Other = 1")
	b.Await(`rawget(_G, "Other"), p:version()`, "1\ttyped")
	b.Write(probeFile, probe(2, ""))
	b.Await("p:version()", "2")
	b.Ask(":load " + probeFile)
	b.Write(probeFile, probe(3, ""))
	b.Await("p:version()", "3")
}

func TestASaveTakesEffectDuringALongRunOfSteps(t *testing.T) {
	b := newBench(t)
	b.Type(":step 1000000000000")
	b.Write(probeFile, probe(`error("new code")`, ""))
	b.AwaitError("new code")
}
