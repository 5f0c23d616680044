package twentyfour

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/cause"
	"terrarium/internal/lazy"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/twentyfour"
)

// findStrategy reads the name of a strategy, and returns its function.
func findStrategy(c call, value lua.LValue) (name string, solver *lua.LFunction) {
	name = string(luaarg.As[lua.LString](c.Reader, value, "the strategy", `its name in quotes, such as "pairs"`))
	if c.Find(KindStrategy, name) == lua.LNil {
		// A name that its file computes is known only once Names has loaded every file.
		switch names := c.Names(KindStrategy); {
		case len(names) == 0:
			c.Fail("there is no strategy %s; define one with strategy(%[1]s, ...)", luaarg.Describe(value))
		case !slices.Contains(names, name):
			c.Fail("there is no strategy %s; the strategies are %s", luaarg.Describe(value), strings.Join(names, ", "))
		}
	}
	return name, c.Callback(c.Find(KindStrategy, name), "the strategy")
}

func refuseStrategyAsTarget(c call) {
	if name, isText := c.Get(2).(lua.LString); isText && c.Find(KindStrategy, string(name)) != lua.LNil {
		c.Fail("the target comes before the strategy: %s(cards, 24, %q)", c.Name, name)
	}
}

type solving struct {
	strategy string
	hand     twentyfour.Puzzle
}

func (s solving) String() string {
	return fmt.Sprintf("the strategy %q was solving %s", s.strategy, s.hand)
}

// solveBy returns a strategy's answer. One that is no solution is an error, told at the strategy.
func solveBy(c call, hand twentyfour.Puzzle, strategy lua.LValue) lua.LValue {
	name, solver := findStrategy(c, strategy)
	c.Push(solver)
	c.Push(cardList(c.LState, hand))
	c.Push(lua.LNumber(hand.Target()))
	c.Env.Host.Call(c.LState, solving{name, hand}, 2, 1)
	answer, err := readAnswer(c.Get(-1))
	if err == nil && (answer == "" || twentyfour.SaysNoSolution(answer)) {
		return lua.LNil
	}
	if err == nil {
		err = CheckAnswer(hand, answer, c.Charge)
	}
	if err != nil {
		cause.Raise(c.LState, cause.Culprit{Function: solver, Part: cause.Result}, "the strategy %q is wrong on %s: %s", name, hand, err)
	}
	return lua.LString(answer)
}

// variableName matches an answer that holds names where their values were meant: "a+b" or "cards[1]*2".
var variableName = lazy.Regexp(`[-+*/(]\s*[b-d]\b|\b[b-d]\s*[-+*/)]|\bcards?(\[|\d)`)

// CheckAnswer says why what a strategy answered is no solution. charge may be nil.
func CheckAnswer(hand twentyfour.Puzzle, answer string, charge func(int)) error {
	const longestSearched = 2000
	verdict, reason := hand.Check(answer, charge)
	switch {
	case verdict == twentyfour.Correct:
		return nil
	case verdict == twentyfour.WrongValue:
		return fmt.Errorf("%s", reason)
	case variableName().MatchString(answer[:min(len(answer), longestSearched)]):
		reason = `a name between quotes is only letters. Join the numbers in with two dots, as in cards[1] .. "+" .. cards[2]`
	}
	return fmt.Errorf("it answered %.60q: %s", answer, reason)
}

// Watch is a strategy and a hand, for a view to show the calls of.
type Watch struct {
	Strategy string
	Hand     twentyfour.Puzzle
}

func watchStrategy(c call) int {
	refuseStrategyAsTarget(c)
	hand := readPuzzle(c, 2)
	name, _ := findStrategy(c, c.Get(3))
	return c.Give(watchValue(c, &Watch{name, hand}))
}

func watchValue(c call, watch *Watch) lua.LValue {
	meta := c.Env.Metatable(c.LState, "StrategyCalls")
	meta.RawSetString("__tostring", c.Env.Function(c.LState, "tostring", func(c call) int {
		self, _ := WatchOf(c.Get(1))
		return c.Give(lua.LString(fmt.Sprintf("the calls of the strategy %q on %s; assign this to world to see them", self.Strategy, self.Hand)))
	}))
	return &lua.LUserData{Value: watch, Metatable: meta}
}

// WatchOf returns what twentyfour.watch has put in a Lua value.
func WatchOf(value lua.LValue) (*Watch, bool) { return luaarg.Unwrap[*Watch](value) }
