package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing/fstest"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/stdlib"
	"terrarium/stdlib/grid"
	"terrarium/stdlib/random"
)

// Runner is a Lua state that holds the standard library, an assignment's support files and one
// student's files, and nothing else.
type Runner struct {
	*engine.Engine
	// another makes a new state for the same assignment.
	another func(files map[string]string) *Runner
	files   map[string]string
	handIn  []string
	loaded  bool
	modules []*lua.LTable // what the files to hand in returned
	// firstLoadError is the error of the first of those files that failed to load.
	firstLoadError error
	loadError      *LoadError
	printed        *prints
	spent          int64
	// beforeLastPart is called before a trial's call or last step. The world may be nil.
	beforeLastPart func(*grid.World)
	usedRandom     bool
}

// LoadError is the error for code that does not load, or lacks what a trial needs.
type LoadError struct {
	Status result.Status
	Cause  error
}

func (u *LoadError) Error() string { return u.Cause.Error() }

// New makes a state. The files to hand in load before the first work that needs them.
func New(a *assignment.Assignment, files map[string]string, memoryMiB int) *Runner {
	folder := fstest.MapFS{}
	for _, scripts := range []map[string]string{files, a.Support} { // the teacher's come last, and win
		for name, text := range scripts {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	r := &Runner{files: files, handIn: a.HandIn(), printed: &prints{}, beforeLastPart: func(*grid.World) {}}
	r.another = func(files map[string]string) *Runner { return New(a, files, memoryMiB) }
	limits := sandbox.Limits{Instructions: a.Instructions, MemoryMiB: memoryMiB}
	box := sandbox.Config{Out: r.printed, Limits: limits, Allowance: a.Instructions, FixedClock: true, Brief: true}
	r.Engine = engine.New(engine.Config{Config: box, Scripts: folder, Withhold: a.Withhold})
	return r
}

func (r *Runner) load() {
	r.loaded = true
	require := r.State().G.Global.RawGetString("require")
	for _, name := range r.handIn {
		if _, handedIn := r.files[name]; !handedIn {
			continue
		}
		err := r.Engine.Run(func(L *lua.LState) {
			L.Push(require)
			L.Push(lua.LString(strings.TrimSuffix(name, ".lua")))
			L.Call(1, 1)
			if module, ok := L.Get(-1).(*lua.LTable); ok {
				r.modules = append(r.modules, module)
			}
		})
		if r.firstLoadError == nil {
			r.firstLoadError = err
		}
	}
}

// Do runs work under the assignment's budget, with input for io.read. An error is
// *LoadError or a *diagnose.Diagnostic.
func (r *Runner) Do(seed uint64, input string, work func(L *lua.LState)) error {
	if !r.loaded {
		r.load()
	}
	if isStop(r.firstLoadError) {
		return &LoadError{result.Stopped, r.explainStop(r.firstLoadError)}
	}
	return r.do(seed, input, work)
}

func (r *Runner) do(seed uint64, input string, work func(L *lua.LState)) error {
	r.SetInput(strings.NewReader(input))
	start := random.New(mathSeed(seed))
	*r.Random(), r.loadError, *r.printed = start, nil, prints{}
	err := r.Engine.Run(work)
	r.usedRandom = *r.Random() != start
	if r.spent += r.Used(); r.loadError != nil {
		return r.loadError
	}
	return r.explainStop(err)
}

// mathSeed keeps math.random from drawing the same numbers as a world that has the trial's seed.
func mathSeed(seed uint64) uint64 { return seed + 1_000_000_000 }

// UsedRandom reports whether the last work used math.random.
func (r *Runner) UsedRandom() bool { return r.usedRandom }

func isStop(err error) bool {
	d, ok := errors.AsType[*diagnose.Diagnostic](err)
	return ok && d.Severity == diagnose.Stopped
}

// explainStop replaces the advice to raise a limit, which is not up to the student.
func (r *Runner) explainStop(err error) error {
	if !isStop(err) {
		return err
	}
	d, _ := errors.AsType[*diagnose.Diagnostic](err)
	explained := *d
	explained.Fix = "Look for a loop that never ends, or for something that grows or prints without end."
	return &explained
}

// Spent returns the instructions of all the work so far.
func (r *Runner) Spent() int64 { return r.spent }

// Printed returns the start of what the last work printed.
func (r *Runner) Printed() string { return r.printed.String() }

// SilentMistakes returns the first few warnings about the files to hand in, but for a line
// whose error is shown already.
func (r *Runner) SilentMistakes(raised result.Line) string {
	const most = 3
	var warnings []string
	for _, name := range r.handIn {
		for _, warning := range r.Warnings(diagnose.Source{Name: name, Text: r.files[name]}, r.Definitions.Known) {
			if raised != (result.Line{File: name, Number: warning.Line}) {
				warnings = append(warnings, warning.Error())
			}
		}
	}
	return strings.Join(warnings[:min(len(warnings), most)], "\n")
}

// Definition returns a class, strategy, generator, rule or monster, or fails the work.
func (r *Runner) Definition(L *lua.LState, kind bindings.Kind, name string) lua.LValue {
	what := fmt.Sprintf("the %s %s", kind, name)
	for _, defined := range r.Definitions.Defined(kind) {
		if defined != name && strings.Contains(strings.ToLower(defined), strings.ToLower(name)) {
			what = fmt.Sprintf("the %s %q (exactly so, not %q)", kind, name, defined)
		}
	}
	return r.find(L, what, func(L *lua.LState) lua.LValue { return r.Definitions.Find(L, kind, name) })
}

// function accepts both styles: a field of the table that a file returns, and a global.
func (r *Runner) function(L *lua.LState, name string) *lua.LFunction {
	return r.find(L, "a function "+name+" that other files can call (one that is not local)", func(L *lua.LState) lua.LValue {
		for _, module := range r.modules {
			if found := module.RawGetString(name); found.Type() == lua.LTFunction {
				return found
			}
		}
		if found := L.GetGlobal(name); found.Type() == lua.LTFunction {
			return found
		}
		return lua.LNil
	}).(*lua.LFunction)
}

func (r *Runner) find(L *lua.LState, what string, look func(*lua.LState) lua.LValue) lua.LValue {
	var found lua.LValue = lua.LNil
	if r.firstLoadError == nil {
		found = look(L)
	} else {
		// One broken file spoils only the checks that need it. Its error is known already.
		_ = r.Try(L, func(L *lua.LState) { found = look(L) })
	}
	if found != lua.LNil {
		return found
	}
	if r.loadError = (&LoadError{result.Broken, r.firstLoadError}); r.firstLoadError == nil {
		r.loadError.Cause = fmt.Errorf("%s should define %s, but does not", strings.Join(r.handIn, " or "), what)
	}
	L.RaiseError("%v", r.loadError)
	return nil
}

// CheckWithheld refuses a withheld name that does not exist: a slip there would withhold nothing.
func CheckWithheld(names []string) error {
	globals := engine.New(engine.Config{}).State().G.Global
	for _, name := range names {
		owner, member, dotted := strings.Cut(name, ".")
		found := globals.RawGetString(owner)
		if table, ok := found.(*lua.LTable); dotted && ok {
			found = table.RawGetString(member)
		} else if dotted {
			found = lua.LNil
		}
		if _, err := fs.Stat(stdlib.Lua(), strings.ReplaceAll(name, ".", "/")+".lua"); err != nil && found == lua.LNil {
			return fmt.Errorf(`%s: %q cannot be withheld; name a function such as "twentyfour.solve", or a module such as "lists"`, assignment.SettingsFile, name)
		}
	}
	return nil
}
