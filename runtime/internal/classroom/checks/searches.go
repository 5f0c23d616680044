package checks

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/words"
)

// referee holds a check's puzzle, and answers a student's searcher about it.
type referee struct {
	arguments
	rules map[string]*lua.LFunction
	// states holds those that the searcher has been given, and answers all that it has been told.
	states  map[string]lua.LValue
	answers map[[2]string]trial.Value
	// fault is the panic of an error in the check's own rules, which must not pass for the student's.
	fault any
}

// search is student.search(searcher, rules[, about]).
func (n *session) search(a arguments) int {
	name, given := a.Text(a.Get(1), "the searcher's name"), a.Settings(a.Table(a.Get(2), "the rules"), "start", "moves", "solved", "estimate")
	r := &referee{arguments: a, rules: map[string]*lua.LFunction{}, states: map[string]lua.LValue{}, answers: map[[2]string]trial.Value{}}
	for _, rule := range []string{"moves", "solved", "estimate"} {
		if function := given.RawGetString(rule); function != lua.LNil || rule != "estimate" {
			r.rules[rule] = a.Callback(function, rule)
		}
	}
	start := r.giveOut(given.RawGetString("start"))
	about := "The puzzle starts at " + show(start) + "."
	if a.Has(3) {
		about = shorten(a.Text(a.Get(3), "the description"), 1000)
	}
	found, err := n.runner(a).Search(n.seed, n.typed, name, trial.Puzzle{Start: start, Ask: r.ask})
	if r.fault != nil {
		panic(r.fault)
	} else if err != nil {
		n.end(a.LState, n.codeFailed(err, about))
	}
	n.context = result.Outcome{Printed: n.student.Printed(), Message: fmt.Sprintf("%s\nYour searcher expanded %s, and returned %s",
		about, words.Count(found.Expanded, "state"), show(found.Path))}
	a.Push(found.Path.Lua(a.LState, n.Env))
	a.Push(lua.LNumber(found.Expanded))
	return 2
}

func (r *referee) giveOut(state lua.LValue) trial.Value {
	copied := trial.Copy(state)
	if what := copied.Uncopyable(); what != "" || copied.Kind == trial.Nil {
		r.Fail("a state should be a number, a text, a Location or a table of those, and %v is not", copied)
	}
	r.states[copied.String()] = state
	return copied
}

func (r *referee) ask(rule string, state trial.Value) (answer trial.Value, known bool) {
	question := [2]string{rule, state.String()}
	own, known := r.states[question[1]]
	if answer, answered := r.answers[question]; answered || !known || r.fault != nil {
		return answer, answered
	}
	defer func() {
		if r.fault = recover(); r.fault != nil {
			known = false
		}
	}()
	r.answers[question] = r.work(rule, own)
	return r.answers[question], true
}

func (r *referee) work(rule string, state lua.LValue) trial.Value {
	if r.rules[rule] == nil {
		return trial.Copy(lua.LNumber(0))
	}
	r.Push(r.rules[rule])
	r.Push(state)
	r.Call(1, 1)
	answer := r.Get(-1)
	r.Pop(1)
	switch rule {
	case "solved":
		return trial.Copy(lua.LBool(lua.LVAsBool(answer)))
	case "estimate":
		return trial.Copy(lua.LNumber(r.Number(answer, "what estimate returns")))
	}
	moves := trial.Value{Kind: trial.Table}
	for _, next := range r.list(r.Table(answer, "what moves returns"), "what moves returns") {
		moves.Items = append(moves.Items, r.giveOut(next))
	}
	return moves
}
