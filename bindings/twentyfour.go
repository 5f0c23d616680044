package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/twentyfour"
)

func twentyfourModule() module {
	const puzzle = "cards: integer[], target?: integer"
	return module{entries: []Entry{
		{
			Name: "twentyfour", Type: "table",
			Doc:     "The 24 game: use each card once, with + - * / and brackets, to make 24. A hand is a list of up to six whole numbers.",
			Example: `print(twentyfour.solve(twentyfour.deal()))`,
		},
		{
			Name: "twentyfour.solve", Params: puzzle, Returns: "string?", run: solveHand,
			Doc:     "Returns one way to make the target (24 unless you give another), or nil if there is none.",
			Example: `print(twentyfour.solve({ 3, 3, 8, 8 }))`,
		},
		{
			Name: "twentyfour.solutions", Params: puzzle, Returns: "string[]", run: listSolutions,
			Doc:     "Lists each distinct solution once, the easiest first. Solutions that only differ in order count as one.",
			Example: `print(table.concat(twentyfour.solutions({ 2, 4, 8, 10 }), "\n"))`,
		},
		{
			Name: "twentyfour.check", Params: "cards: integer[], text: string, target?: integer", Returns: "string, string", run: checkAnswer,
			Doc:     `Judges an answer. Returns "correct", "wrong-value", "wrong-cards", "division-by-zero" or "syntax", and then the reason.`,
			Example: `print(twentyfour.check({ 1, 1, 7, 7 }, "7*7/(1+1)"))`,
		},
		{
			Name: "twentyfour.hints", Params: puzzle, Returns: "string[]", run: listHints,
			Doc:     "Lists hints that lead to a solution. Each gives away more than the one before.",
			Example: `print(twentyfour.hints({ 1, 5, 5, 5 })[1])`,
		},
		{
			Name: "twentyfour.difficulty", Params: puzzle, Returns: "string?", run: rateHand,
			Doc:     `Rates a hand "easy", "medium", "hard" or "expert" by its easiest solution. Returns nil if it has none.`,
			Example: `print(twentyfour.difficulty({ 2, 3, 5, 12 }))`,
		},
		{
			Name: "twentyfour.deal", Params: "options?: { cards: integer?, target: integer?, level: string? }", Returns: "integer[]", run: dealHand,
			Doc:     "Deals a hand that can be solved: four cards that make 24, unless the options say otherwise.",
			Example: `print(unpack(twentyfour.deal({ level = "hard" })))`,
		},
		{
			Name: "twentyfour.hands", Returns: "integer[][]", run: listHands,
			Doc:     "Lists all 1,820 hands of four cards from 1 to 13, whether they can be solved or not.",
			Example: `print(#twentyfour.hands())`,
		},
	}}
}

func solveHand(c call) int {
	solution := c.puzzle(2).Solve(c.charge)
	if solution == nil {
		return c.give(lua.LNil)
	}
	return c.give(lua.LString(solution.String()))
}

func listSolutions(c call) int {
	solutions := c.puzzle(2).Solutions(c.charge)
	list := c.CreateTable(len(solutions), 0)
	for _, solution := range solutions {
		c.charge(20)
		list.Append(lua.LString(solution.String()))
	}
	return c.give(list)
}

func checkAnswer(c call) int {
	verdict, reason := c.puzzle(3).Check(c.text(c.Get(2), "the answer"), c.charge)
	c.Push(lua.LString(verdict))
	c.Push(lua.LString(reason))
	return 2
}

func listHints(c call) int {
	c.charge(300)
	list := c.NewTable()
	for _, hint := range c.puzzle(2).Hints(c.charge) {
		list.Append(lua.LString(hint))
	}
	return c.give(list)
}

func rateHand(c call) int {
	level := c.puzzle(2).Difficulty(c.charge)
	if level == 0 {
		return c.give(lua.LNil)
	}
	return c.give(lua.LString(level.String()))
}

func dealHand(c call) int {
	options := c.options(c.Get(1), "cards", "target", "level")
	cards, target, level := 4, twentyfour.Target, twentyfour.Difficulty(0)
	if value := options.RawGetString("cards"); value != lua.LNil {
		cards = c.whole(value, "cards")
	}
	if value := options.RawGetString("target"); value != lua.LNil {
		target = c.whole(value, "target")
	}
	var err error
	if value := options.RawGetString("level"); value != lua.LNil {
		level, err = twentyfour.ParseDifficulty(c.text(value, "level"))
		c.check(err)
	}
	puzzle, err := twentyfour.Deal(c.env.host.Random(), cards, target, level, c.charge)
	c.check(err)
	return c.give(cardList(c.LState, puzzle))
}

func listHands(c call) int {
	hands := twentyfour.Hands()
	c.charge(30 * len(hands))
	list := c.CreateTable(len(hands), 0)
	for _, hand := range hands {
		list.Append(cardList(c.LState, hand))
	}
	return c.give(list)
}

func cardList(L *lua.LState, puzzle twentyfour.Puzzle) *lua.LTable {
	cards := puzzle.Cards()
	list := L.CreateTable(len(cards), 0)
	for _, card := range cards {
		list.Append(lua.LNumber(card))
	}
	return list
}

// puzzle reads the cards from the first argument, and the target from the given one.
func (c call) puzzle(targetPosition int) twentyfour.Puzzle {
	c.charge(50)
	list, ok := c.Get(1).(*lua.LTable)
	if !ok {
		c.wrong(c.Get(1), "the cards", "a list such as { 3, 3, 8, 8 }")
	}
	count := list.Len()
	if count > twentyfour.MostCards {
		c.fail("a hand has at most %d cards, not %d", twentyfour.MostCards, count)
	}
	cards := make([]int, count)
	for i := range cards {
		cards[i] = c.whole(list.RawGetInt(i+1), "each card")
	}
	target := twentyfour.Target
	if c.has(targetPosition) {
		target = c.whole(c.Get(targetPosition), "the target")
	}
	puzzle, err := twentyfour.NewPuzzle(cards, target)
	c.check(err)
	return puzzle
}
