package twentyfour

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"terrarium/stdlib/twentyfour"
)

// command is a move. Its names are both the IDs of buttons and words that the player can type.
type command struct {
	names []string
	run   func(g *Game, L *lua.LState, argument string) error
}

func commands() []command {
	return []command{
		{[]string{"new", "start", "deal"}, (*Game).deal},
		{[]string{"cards"}, (*Game).enterCards},
		{[]string{"pause"}, (*Game).pause},
		{[]string{"resume", "return"}, (*Game).resume},
		{[]string{"hint"}, (*Game).hint},
		{[]string{"none"}, func(g *Game, L *lua.LState, _ string) error { return g.answer(L, "no solution") }},
		{[]string{"solve"}, (*Game).solve},
		{[]string{"all"}, (*Game).showAll},

		{[]string{"player"}, (*Game).setPlayer},
		{[]string{"level"}, (*Game).setLevel},
		{[]string{"size"}, (*Game).setSize},
		{[]string{"target"}, (*Game).setTarget},
		{[]string{"opponent"}, (*Game).setOpponent},

		{[]string{"history"}, (*Game).showHistory},
		{[]string{"whose"}, (*Game).filterPlayer},
		{[]string{"result"}, (*Game).filterResult},
		{[]string{"older"}, func(g *Game, _ *lua.LState, _ string) error { return g.turnPage(+1) }},
		{[]string{"newer"}, func(g *Game, _ *lua.LState, _ string) error { return g.turnPage(-1) }},
		{[]string{"export"}, (*Game).export},
		{[]string{"csv"}, func(g *Game, L *lua.LState, _ string) error { return g.export(L, "csv") }},
		{[]string{"json"}, func(g *Game, L *lua.LState, _ string) error { return g.export(L, "json") }},
		{[]string{"clear"}, (*Game).askToClear},
		{[]string{"yes"}, (*Game).clear},
		{[]string{"leaderboard"}, (*Game).showLeaderboard},
		{[]string{"about"}, (*Game).showAbout},
		{[]string{"help", "?"}, (*Game).showHelp},
		{[]string{"back", "no"}, (*Game).closePage},
		{[]string{"quit", "exit"}, (*Game).quit},
	}
}

func findCommand(name string) (command, bool) {
	for _, c := range commands() {
		if slices.Contains(c.names, strings.ToLower(name)) {
			return c, true
		}
	}
	return command{}, false
}

func (g *Game) runCommand(L *lua.LState, name, argument string) error {
	c, ok := findCommand(name)
	if !ok {
		return fmt.Errorf(`there is no command %.20q; "help" lists them`, name)
	}
	// A question stands for one move only, so that a stray "yes" later on deletes nothing.
	if g.page != nil && g.page.asking && c.names[0] != "yes" {
		g.page.asking = false
		if c.names[0] == "back" {
			return g.turnPage(0)
		}
	}
	return c.run(g, L, strings.TrimSpace(argument))
}

// readLine takes a typed line: a command, an answer, or between rounds some cards to play.
func (g *Game) readLine(L *lua.LState, text string) error {
	text = strings.TrimSpace(text)
	word, argument, _ := strings.Cut(strings.TrimPrefix(text, ":"), " ")
	_, isCommand := findCommand(word)
	_, notCards := twentyfour.ParsePuzzle(text, g.Target)
	switch {
	case twentyfour.SaysNoSolution(text):
		return g.answer(L, text)
	case isCommand || looksLikeCommand(word):
		g.updateRound()
		return g.runCommand(L, word, argument)
	case text == "" && g.page != nil:
		return g.runCommand(L, "back", "")
	case text == "" && g.playing():
		return nil
	case text == "":
		return g.deal(L, "")
	case notCards == nil && !g.playing():
		return g.enterCards(L, text)
	}
	return g.answer(L, text)
}

// looksLikeCommand keeps a mistyped command from costing a try. "AxK" is no command: answers have
// the letters A, J, Q, K and X.
func looksLikeCommand(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) &&
		strings.Trim(strings.ToLower(word), "ajqkx") != ""
}

func (g *Game) quit(*lua.LState, string) error {
	g.ended = true
	g.leaveRound()
	return nil
}
