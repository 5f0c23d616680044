package checks

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

const mostSteps, mostActors = 10_000, 10_000

// standIn is student.class(name). Its actors do nothing but hold a place, and remember what they
// were made with; the real class takes over in the student's state.
func (n *session) standIn(a arguments) int {
	name := a.Text(a.Get(1), "the class's name")
	if !(trial.Actor{Class: name}).Scripted() {
		a.Fail("%s is built in, and is there already", name)
	}
	actor := a.GetGlobal("Actor")
	a.Push(a.GetField(actor, "extend"))
	a.Push(actor)
	a.Push(lua.LString(name))
	a.Call(2, 1)
	a.SetField(a.Get(-1), "init", a.NewFunction(func(L *lua.LState) int {
		n.standIns[bindings.ActorOf(L.Get(1))] = argumentsOf(L, name).plainFrom(2)
		return 0
	}))
	return 1
}

// setup copies a world that a check has built.
func (n *session) setup(a arguments, position int) *trial.World {
	world := bindings.WorldOf(a.Get(position))
	if world == nil {
		a.Wrong(a.Get(position), "the first argument", "a World")
	} else if world.Count() > mostActors {
		a.Fail("the world has %d actors; the most is %d", world.Count(), mostActors)
	} else if cells := trial.CountCells(world); cells > mostCells {
		a.Fail("the world's layers have %d numbers that are not 0; the most is %d", cells, mostCells)
	}
	setup := trial.See(world, nil, nil)
	n.completeSetup(a, world, &setup)
	for i, actor := range world.Actors() {
		placed, given := &setup.Actors[i], n.standIns[actor]
		if placed.Scripted() && given == nil {
			a.Fail("a student's state has no class %s from the checks; put it in support/, and name it with student.class", placed.Class)
		}
		if placed.Arguments, placed.Number = given, i+1; actor.Color() == grid.NewActor(actor.Class()).Color() {
			placed.Color = ""
		}
	}
	return &setup
}

// worldTrial reads a world, and the settings that say what counts besides places and directions.
func (n *session) worldTrial(a arguments, steps, settingsAt int) (t trial.Trial, f focus) {
	options := a.Settings(a.Get(settingsAt), "colors", "fields", "trail", "layers", "keys", "shrink")
	t = trial.Trial{World: n.setup(a, 1), Steps: steps, Input: n.typed, Seed: n.seed, Whole: !a.FlagSetting(options, "shrink", true)}
	t.Keys = n.readKeys(a, bindings.WorldOf(a.Get(1)), options.RawGetString("keys"), steps)
	for _, field := range a.list(options.RawGetString("fields"), "fields") {
		t.Fields = append(t.Fields, a.Text(field, "each of the fields"))
	}
	f = focus{colors: lua.LVAsBool(options.RawGetString("colors")), ignoresTrail: !a.FlagSetting(options, "trail", true)}
	if layers := options.RawGetString("layers"); layers != lua.LNil {
		f.layers = []string{}
		for _, layer := range a.list(layers, "layers") {
			f.layers = append(f.layers, a.Text(layer, "each of the layers"))
		}
	}
	return t, f
}

func (a arguments) steps() int { return a.Amount(a.Get(2), "the number of steps", 1, 0, mostSteps) }

// compareWorld is compare.world(world[, steps[, settings]]).
func (n *session) compareWorld(a arguments) int {
	t, f := n.worldTrial(a, a.steps(), 3)
	n.compare(a, t, func(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
		for _, name := range f.layers {
			if want.Film[t.Steps].Layer(name).Color == "" {
				return graderError("the solution's world has no layer %q to compare", name), 0
			}
		}
		for step := range got.Film {
			if failure := differenceAt(t, want, got, step, after(step), f); failure != nil {
				return failure, step
			}
		}
		return nil, 0
	})
	return 0
}

func after(steps int) string {
	if steps == 0 {
		return "Before the first step"
	}
	return "After " + words.Count(steps, "step")
}

// expectWorld is expect.world(world, steps, [settings,] judge).
func (n *session) expectWorld(a arguments) int {
	judge := a.Callback(a.Get(max(a.GetTop(), 3)), "the last argument")
	a.Pop(1)
	t, _ := n.worldTrial(a, a.steps(), 3)
	n.compare(a, t, func(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
		failure := n.askJudge(a.LState, judge, t, got)
		if failure == nil || failure.Status != result.Wrong {
			return failure, 0
		}
		// A world in which the solution fails too, such as a maze without its exit, proves nothing.
		if n.askJudge(a.LState, judge, t, want) != nil {
			return graderError("the solution fails this check too: %s", failure.Message), 0
		}
		illustrate(failure, t, frame{"before", want.Film[0]}, frame{"one right answer", want.Film[t.Steps]}, frame{"yours", got.Film[t.Steps]})
		return failure, 0
	})
	return 0
}

// askJudge asks a check's function about a run. The function gets the last world, the places of the
// first scripted actor from the start on, and the first world.
func (n *session) askJudge(L *lua.LState, judge *lua.LFunction, t trial.Trial, answer *trial.Answer) *result.Outcome {
	n.context = result.Outcome{}
	err := n.Try(L, func(L *lua.LState) {
		path, subject := L.NewTable(), 0
		for subject < len(t.World.Actors) && !t.World.Actors[subject].Scripted() {
			subject++
		}
		for _, world := range answer.Film[:t.Steps+1] {
			actor, present := world.Numbered(subject + 1)
			if !present {
				break
			}
			path.Append(bindings.LocationValue(actor.Place()))
		}
		call(L, judge, n.rebuild(L, answer.Film[t.Steps], t.Fields), path, n.rebuild(L, answer.Film[0], t.Fields))
	})
	failure := n.failure
	if n.failure = nil; failure == nil && err != nil {
		return graderError("the check itself failed: %v", err)
	}
	return failure
}

// rebuild makes a world that was seen, for a check to look at.
func (n *session) rebuild(L *lua.LState, seen trial.World, fields []string) lua.LValue {
	world, _ := seen.Build(L, n.Env, 0, func(a trial.Actor) *grid.Actor {
		if !a.Scripted() {
			return n.Env.BuiltinActor(a.Class)
		}
		class := n.Definitions.Find(L, bindings.KindClass, a.Class)
		if class == lua.LNil || bindings.IsWorldClass(class) {
			return n.Env.BuiltinActor("Actor")
		}
		L.Push(class)
		L.Call(0, 1)
		defer L.Pop(1)
		for i, value := range a.Fields {
			L.SetField(L.Get(-1), fields[i], value.Lua(L, n.Env))
		}
		return bindings.ActorOf(L.Get(-1))
	})
	for i, value := range seen.Fields {
		if value.Kind != trial.Nil {
			L.SetField(bindings.WorldValue(world), fields[i], value.Lua(L, n.Env))
		}
	}
	return bindings.WorldValue(world)
}

// The solution is tried often enough to show all that it can do, and the student often enough to
// show most of it: with 16 even chances, one is missed in fewer than one world in a billion.
const solutionTries, studentTries, fairShare = 400, 60, 0.7

// compareChances is compare.chances(world[, settings]). It asks what can happen in one step, and
// not which random number leads where.
func (n *session) compareChances(a arguments) int {
	t, f := n.worldTrial(a, 1, 2)
	t.Steps, t.Tries = 0, studentTries
	n.compare(a, t, func(t trial.Trial, want, got *trial.Answer) (*result.Outcome, int) {
		possible, reached := want.Film[1:], make([]bool, len(want.Film)-1)
		for try, world := range got.Film[1:] {
			nearest := closest(possible, world, f)
			if difference := difference(possible[nearest], world, t.Fields, f); difference != "" {
				failure := wrong("After 1 step %s", difference)
				failure.Mistake = mistakeKind(want.Film[0], possible[nearest], world, f)
				caption := "expected"
				if len(possible) > 1 {
					failure.Message, caption = failure.Message+" Chance plays a part here, but no luck leads to your world.", "one right answer"
				}
				t.Seed += uint64(try)
				illustrate(failure, t, frame{"before", want.Film[0]}, frame{caption, possible[nearest]}, frame{"yours", world})
				mark(failure, possible[nearest], world, f)
				return failure, try + 1
			}
			for i := range possible {
				reached[i] = reached[i] || distance(possible[i], world, f) == 0
			}
		}
		missed, likeliest := 0, -1
		for i, count := range want.Counts {
			if !reached[i] {
				if missed += count; likeliest < 0 || count > want.Counts[likeliest] {
					likeliest = i
				}
			}
		}
		if float64(missed) <= (1-fairShare)*solutionTries {
			return nil, 0
		}
		failure := wrong("The choice should be left to chance, but in %d tries your code never did this.", t.Tries)
		illustrate(failure, t, frame{"before", want.Film[0]}, frame{"never happens", possible[likeliest]}, frame{"yours", got.Film[1]})
		mark(failure, possible[likeliest], got.Film[1], f)
		return failure, 0
	})
	return 0
}

func closest(worlds []trial.World, to trial.World, f focus) (nearest int) {
	for i := range worlds {
		if distance(worlds[i], to, f) < distance(worlds[nearest], to, f) {
			nearest = i
		}
	}
	return nearest
}

// trialFailed describes an error in the student's code, and shows the world that led to it.
func (n *session) trialFailed(t trial.Trial, got *trial.Answer, err error) *result.Outcome {
	doing, last := "", len(got.Film)-1
	switch {
	case t.Function != "", t.Program != "":
		doing = fmt.Sprintf("%s did not finish:", showCall(t))
	case t.Tries > 0 && last >= 0:
		t.Seed, last = t.Seed+uint64(last), 0
		fallthrough
	case last >= 0:
		doing = fmt.Sprintf("Step %d did not finish:", last+1)
	}
	failure := n.codeFailed(err, doing)
	if last >= 0 {
		illustrate(failure, t, frame{"before", got.Film[last]})
	}
	return failure
}
