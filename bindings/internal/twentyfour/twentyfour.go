package twentyfour

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings/internal/core"
	"terrarium/stdlib/twentyfour"
)

func twentyfourModule() core.Module {
	const puzzle = "cards: integer[], target?: integer"
	return core.Module{Entries: []core.Entry{
		{
			Name: "twentyfour", Type: "table",
			Doc:     "The 24 game: use each card once, with + - * / and brackets, to make 24. A hand is a list of up to six whole numbers.",
			Example: `print(twentyfour.solve(twentyfour.deal()))`,
		},
		{
			Name: "twentyfour.solve", Params: puzzle + ", strategy?: string", Returns: "string?", Run: solveHand,
			Doc: "Returns one way to make the target (24 unless you give another), or nil if there is none. " +
				"With the name of a strategy, it returns that strategy's answer; one that is wrong is an error.",
			Example: `print(twentyfour.solve({ 3, 3, 8, 8 }))`,
		},
		{
			Name: "twentyfour.watch", Params: "cards: integer[], target: integer?, strategy: string", Returns: "userdata", Run: watchStrategy,
			Doc: "Makes a world that shows the calls of a strategy on one hand as a tree. :step, :back and :view go through them, and saving the strategy draws them again.",
			Example: `strategy("adder", function(cards) return table.concat(cards, "+") end)
world = twentyfour.watch({ 3, 6, 7, 8 }, 24, "adder")`,
		},
		{
			Name: "twentyfour.solutions", Params: puzzle, Returns: "string[]", Run: listSolutions,
			Doc:     "Lists each distinct solution once, the easiest first. Solutions that only differ in order count as one.",
			Example: `print(table.concat(twentyfour.solutions({ 2, 4, 8, 10 }), "\n"))`,
		},
		{
			Name: "twentyfour.check", Params: "cards: integer[], text: string, target?: integer", Returns: "string, string", Run: checkAnswer,
			Doc:     `Judges an answer. Returns "correct", "wrong-value", "wrong-cards", "division-by-zero" or "syntax", and then the reason.`,
			Example: `print(twentyfour.check({ 1, 1, 7, 7 }, "7*7/(1+1)"))`,
		},
		{
			Name: "twentyfour.hints", Params: puzzle, Returns: "string[]", Run: listHints,
			Doc:     "Lists hints that lead to a solution. Each gives away more than the one before.",
			Example: `print(twentyfour.hints({ 1, 5, 5, 5 })[1])`,
		},
		{
			Name: "twentyfour.difficulty", Params: puzzle, Returns: "string?", Run: rateHand,
			Doc:     `Rates a hand "easy", "medium", "hard" or "expert" by its easiest solution. Returns nil if it has none.`,
			Example: `print(twentyfour.difficulty({ 2, 3, 5, 12 }))`,
		},
		{
			Name: "twentyfour.deal", Params: "options?: { cards: integer?, target: integer?, level: string? }", Returns: "integer[]", Run: dealHand,
			Doc:     "Deals a hand that can be solved: four cards that make 24, unless the options say otherwise.",
			Example: `print(unpack(twentyfour.deal({ level = "hard" })))`,
		},
		{
			Name: "twentyfour.hands", Returns: "integer[][]", Run: listHands,
			Doc:     "Lists all 1,820 hands of four cards from 1 to 13, whether they can be solved or not.",
			Example: `print(#twentyfour.hands())`,
		},
	}}
}

func solveHand(c call) int {
	refuseStrategyAsTarget(c)
	hand := readPuzzle(c, 2)
	if c.Has(3) {
		return c.Give(solveBy(c, hand, c.Get(3)))
	}
	solution := hand.Solve(c.Charge)
	if solution == nil {
		return c.Give(lua.LNil)
	}
	return c.Give(lua.LString(solution.String()))
}

func listSolutions(c call) int {
	solutions := readPuzzle(c, 2).Solutions(c.Charge)
	list := c.CreateTable(len(solutions), 0)
	for _, solution := range solutions {
		c.Charge(20)
		list.Append(lua.LString(solution.String()))
	}
	return c.Give(list)
}

func checkAnswer(c call) int {
	verdict, reason := readPuzzle(c, 3).Check(c.Text(c.Get(2), "the answer"), c.Charge)
	c.Push(lua.LString(verdict))
	c.Push(lua.LString(reason))
	return 2
}

func listHints(c call) int {
	c.Charge(300)
	list := c.NewTable()
	for _, hint := range readPuzzle(c, 2).Hints(c.Charge) {
		list.Append(lua.LString(hint))
	}
	return c.Give(list)
}

func rateHand(c call) int {
	level := readPuzzle(c, 2).Difficulty(c.Charge)
	if level == 0 {
		return c.Give(lua.LNil)
	}
	return c.Give(lua.LString(level.String()))
}

func dealHand(c call) int {
	options := c.Settings(c.Get(1), "cards", "target", "level")
	cards, target := c.WholeSetting(options, "cards", 4), c.WholeSetting(options, "target", twentyfour.Target)
	var level twentyfour.Difficulty
	var err error
	if value := options.RawGetString("level"); value != lua.LNil {
		level, err = twentyfour.ParseDifficulty(c.Text(value, "level"))
		c.Check(err)
	}
	puzzle, err := twentyfour.Deal(c.Env.Host.Random(), cards, target, level, c.Charge)
	c.Check(err)
	return c.Give(cardList(c.LState, puzzle))
}

func listHands(c call) int {
	hands := twentyfour.Hands()
	c.Charge(30 * len(hands))
	list := c.CreateTable(len(hands), 0)
	for _, hand := range hands {
		list.Append(cardList(c.LState, hand))
	}
	return c.Give(list)
}

func cardList(L *lua.LState, puzzle twentyfour.Puzzle) *lua.LTable {
	cards := puzzle.Cards()
	list := L.CreateTable(len(cards), 0)
	for _, card := range cards {
		list.Append(lua.LNumber(card))
	}
	return list
}

// readPuzzle reads the cards from the first argument, and the target from the given one.
func readPuzzle(c call, targetPosition int) twentyfour.Puzzle {
	c.Charge(50)
	list, ok := c.Get(1).(*lua.LTable)
	if !ok {
		c.Wrong(c.Get(1), "the cards", "a list such as { 3, 3, 8, 8 }")
	}
	count := list.Len()
	if count > twentyfour.MostCards {
		c.Fail("a hand has at most %d cards, not %d", twentyfour.MostCards, count)
	}
	cards := make([]int, count)
	for i := range cards {
		cards[i] = c.Whole(list.RawGetInt(i+1), "each card")
	}
	target := twentyfour.Target
	if c.Has(targetPosition) {
		target = c.Whole(c.Get(targetPosition), "the target")
	}
	puzzle, err := twentyfour.NewPuzzle(cards, target)
	c.Check(err)
	return puzzle
}
