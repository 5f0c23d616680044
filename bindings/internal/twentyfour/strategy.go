package twentyfour

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/internal/luaarg"
	"terrarium/stdlib/twentyfour"
)

// KindStrategy is a script's own solver for the 24 game.
const KindStrategy core.Kind = "strategy"

func strategyModule() core.Module {
	return core.Module{Entries: []core.Entry{
		{
			Name: "strategy", Params: "name: string, solve: fun(cards: integer[], target: integer): string?", Run: defineStrategy,
			Doc: "Defines your own solver for the 24 game. The function returns an expression, or nil if it finds none. " +
				"Save it in scripts/strategies, and `terrarium 24 race` tries it on every hand; twentyfour.solve runs it on one.",
			Example: `strategy("adder", function(cards, target)
  local answer = table.concat(cards, "+")
  if twentyfour.check(cards, answer, target) == "correct" then
    return answer
  end
end)`,
		},
	}}
}

func defineStrategy(c call) int {
	name := c.Text(c.Get(1), "the name")
	if strings.TrimSpace(name) == "" {
		c.Fail("the name is empty")
	}
	c.Define(KindStrategy, name, c.Callback(c.Get(2), "the solver"))
	return 0
}

// AskStrategy calls a strategy's function on a puzzle, within the caller's allowance. It returns
// the answer, still to be judged, or "" if the strategy found none. What is not text at all comes
// back as an error.
func AskStrategy(L *lua.LState, solver lua.LValue, puzzle twentyfour.Puzzle) (string, error) {
	L.Push(solver)
	L.Push(cardList(L, puzzle))
	L.Push(lua.LNumber(puzzle.Target()))
	L.Call(2, 1)
	result := L.Get(-1)
	L.Pop(1)
	return readAnswer(result)
}

func readAnswer(result lua.LValue) (string, error) {
	if answer, isText := result.(lua.LString); isText && answer != "" {
		return string(answer), nil
	}
	if lua.LVIsFalse(result) {
		return "", nil
	}
	return "", fmt.Errorf(`it returned %s, not an expression in quotes such as "8/(3-8/3)", or nil`, luaarg.Describe(result))
}
