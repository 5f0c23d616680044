// Package trial puts a student's code to work in a Lua state of its own. What goes in and what
// comes out is plain data, so the code can neither see a check nor bend its verdict.
package trial

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/diagnose"
	"terrarium/stdlib/grid"
)

// Trial is one thing to try: a call of a function, a whole program, or else some steps of a world.
type Trial struct {
	Function  string
	Program   string // a file to run from top to bottom
	Input     string // what io.read reads
	Arguments []Value
	World     *World // nil for a call that is given none
	Steps     int
	Keys      []Press // in order of their steps
	// Tries, if set, takes one step that many times, each from the start and with another seed.
	Tries  int
	Fields []string // of the scripted actors, to be seen
	Seed   uint64
	// Whole keeps a failure from being shrunk.
	Whole bool
	// UsesRandom says that the code is known to use math.random, which a script of the trial must then seed.
	UsesRandom bool
}

// Press is a key that is pressed just before a step, which counts from 1.
type Press struct {
	Step int
	Key  string
}

// Answer is what came of a trial, as far as it got.
type Answer struct {
	Results []Value `json:"results,omitempty"`
	// Effects is nil for steps, and in a copy that an earlier release recorded.
	Effects *Effects `json:"effects,omitempty"`
	// Film is the world at the start, and then after each step, each try or the call.
	Film []World `json:"film,omitempty"`
	// Counts, if set, says how many tries ended in each world after the first.
	Counts []int `json:"counts,omitempty"`
}

// Key is equal for trials that differ only in their number of steps. Students' copies store it.
func (t Trial) Key() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%s(%s) %d %q %d", t.Function, List(t.Arguments), t.Tries, t.Fields, t.Seed)
	if t.Program != "" || t.Input != "" {
		fmt.Fprintf(hash, " %q %q", t.Program, t.Input)
	}
	if t.World != nil {
		fmt.Fprintf(hash, " %d %d", t.World.Rows, t.World.Cols)
		for _, a := range t.World.Actors {
			fmt.Fprintf(hash, " %s(%s) %d %d %d %s", a.Class, List(a.Arguments), a.Row, a.Col, a.Direction, a.Color)
		}
		if w := t.World; !w.IsPlain() || len(t.Keys) > 0 || w.Ending != "" {
			fmt.Fprintf(hash, " %s(%s) %t %t %q %v", w.Class, List(w.Arguments), w.Wraps, w.Shuffled, w.Ending, t.Keys)
			for _, layer := range w.Layers {
				fmt.Fprintf(hash, " %q %v", layer.Name, layer.Cells)
			}
		}
	}
	return base64.RawStdEncoding.EncodeToString(hash.Sum(nil)[:15])
}

// Script returns Lua that sets the trial's world up.
func (t Trial) Script() string {
	script := t.World.script(t.Seed)
	if t.UsesRandom && t.World.Class == "" {
		script += fmt.Sprintf("math.randomseed(%d)\n", mathSeed(t.Seed))
	}
	for _, press := range t.Keys {
		if press.Step > 1 {
			script += fmt.Sprintf("-- Before step %d, the check does this: ", press.Step)
		}
		script += fmt.Sprintf("world:press(%s)\n", quote(press.Key))
	}
	return script
}

// Run does a trial. Its errors are those of Do.
func (r *Runner) Run(t Trial) (*Answer, error) {
	answer := &Answer{}
	if t.Program != "" {
		return answer, r.runProgram(t, answer)
	}
	if t.Tries == 0 {
		return answer, r.Do(t.Seed, t.Input, func(L *lua.LState) { r.play(L, t, answer) })
	}
	for try := range uint64(t.Tries) {
		once, seen := Trial{World: t.World, Steps: 1, Keys: t.Keys, Fields: t.Fields, Seed: t.Seed + try}, &Answer{}
		err := r.Do(once.Seed, t.Input, func(L *lua.LState) { r.play(L, once, seen) })
		if try > 0 && len(seen.Film) > 0 {
			seen.Film = seen.Film[1:]
		}
		if answer.Film = append(answer.Film, seen.Film...); err != nil {
			return answer, err
		}
	}
	return answer, nil
}

func (r *Runner) play(L *lua.LState, t Trial, answer *Answer) {
	if t.World == nil {
		r.call(L, t, nil, answer)
		return
	}
	world, numbers := r.build(L, t)
	look := func() {
		const pricePerActor, pricePerCell = 8, 4 // which also bound the film of an actor that breeds
		r.Charge(L, pricePerActor*int64(world.Count())+pricePerCell*int64(CountCells(world)))
		answer.Film = append(answer.Film, See(world, numbers, t.Fields))
	}
	look()
	if t.Function != "" {
		r.call(L, t, world, answer)
		look()
	}
	for step := 1; step <= t.Steps; step++ {
		if step == t.Steps {
			r.beforeLastPart(world)
		}
		for ; len(t.Keys) > 0 && t.Keys[0].Step == step; t.Keys = t.Keys[1:] {
			if !bindings.Finished(world) {
				r.Env.Press(L, world, t.Keys[0].Key)
			}
		}
		r.Env.Step(L, world)
		look()
	}
}

func (r *Runner) build(L *lua.LState, t Trial) (*grid.World, map[*grid.Actor]int) {
	newActor := func(a Actor) *grid.Actor { return r.newActor(L, a) }
	if t.World.Class == "" {
		return t.World.Build(L, r.Env, t.Seed, newActor)
	}
	world := bindings.WorldOf(r.instance(L, t.World.Class, t.World.Arguments))
	if world == nil {
		L.RaiseError("%s should be a class of worlds: local %[1]s = World:extend(%[1]q)", t.World.Class)
	}
	return world, t.World.fill(L, r.Env, world, newActor)
}

func (r *Runner) newActor(L *lua.LState, a Actor) *grid.Actor {
	if !a.Scripted() {
		return r.Env.BuiltinActor(a.Class)
	}
	actor := bindings.ActorOf(r.instance(L, a.Class, a.Arguments))
	if actor == nil {
		L.RaiseError("%s should be a class of actors, and not of worlds", a.Class)
	}
	return actor
}

func (r *Runner) instance(L *lua.LState, class string, arguments []Value) lua.LValue {
	L.Push(r.Definition(L, bindings.KindClass, class))
	for _, argument := range arguments {
		L.Push(argument.Lua(L, r.Env))
	}
	L.Call(len(arguments), 1)
	defer L.Pop(1)
	return L.Get(-1)
}

func (r *Runner) call(L *lua.LState, t Trial, world *grid.World, answer *Answer) {
	const mostResults = 8
	base, function := L.GetTop(), r.function(L, t.Function)
	L.Push(function)
	passed := make([]lua.LValue, len(t.Arguments))
	for i, argument := range t.Arguments {
		if passed[i] = argument.Lua(L, r.Env); argument.Kind == TheWorld {
			passed[i] = bindings.WorldValue(world)
		}
		L.Push(passed[i])
	}
	r.beforeLastPart(world)
	L.Call(len(passed), lua.MultRet)
	answer.Results = make([]Value, max(1, min(L.GetTop()-base, mostResults)))
	for i := range answer.Results {
		answer.Results[i] = Copy(L.Get(base + 1 + i))
		r.Charge(L, answer.Results[i].price())
	}
	answer.Effects = r.effects(function, t.Arguments, passed)
	L.SetTop(base)
}

// runProgram runs a file in a new state that does not hold it, since loading would run it too.
func (r *Runner) runProgram(t Trial, answer *Answer) error {
	text, handedIn := r.files[t.Program]
	if !handedIn {
		return &LoadError{result.Broken, fmt.Errorf("%s was not handed in", t.Program)}
	}
	others := maps.Clone(r.files)
	delete(others, t.Program)
	fresh := r.another(others)
	main, err := fresh.Compile(diagnose.Source{Name: t.Program, Text: text})
	if err != nil {
		return &LoadError{result.Broken, err}
	}
	defer func() { *r.printed = *fresh.printed }()
	return fresh.do(t.Seed, t.Input, func(L *lua.LState) {
		L.Push(main)
		L.Call(0, 0)
		answer.Effects = fresh.effects(main, nil, nil)
	})
}
