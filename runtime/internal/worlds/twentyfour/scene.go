package twentyfour

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/twentyfour"
)

// Scene describes the table, or the page that covers it.
func (g *Game) Scene() scene.Scene {
	s := g.sceneWithoutRemarks()
	s.Message = slices.Concat(s.Message, g.remarks)
	for i := range len(s.Message) - len(g.remarks) {
		s.Message[i].Serial = cmp.Or(s.Message[i].Serial, g.shownAt)
	}
	return s
}

func (g *Game) sceneWithoutRemarks() scene.Scene {
	s := scene.Scene{Title: "The 24 game", Status: g.status(), Message: g.news, Ended: g.ended}
	if g.playing() || g.round != nil && !g.round.closed && g.page == nil {
		left := (g.round.Remaining() + time.Second - 1) / time.Second
		s.Countdown = &scene.Countdown{Seconds: int(left), Total: int(twentyfour.RoundLength / time.Second), Paused: g.round.Paused()}
	}
	if g.page != nil {
		g.page.cover(&s)
		return s
	}

	s.Input = &scene.Input{ID: strconv.Itoa(g.inputs), Prompt: "Press Enter to deal, or type your own cards"}
	if g.round == nil {
		s.Cards = make([]scene.Card, g.Size)
		s.Message = []scene.Line{g.welcome()}
	} else {
		s.Cards = g.round.cards
	}
	if g.playing() {
		s.Input.Prompt, s.Input.Keypad = "Your answer", []string{"+", "-", "×", "÷", "(", ")"}
		s.Actions = g.roundActions()
	} else {
		s.Actions, s.Pickers = g.tableActions(), g.pickers()
	}
	return s
}

func (g *Game) welcome() scene.Line {
	return line(scene.Plain, "Use each card once, with + - * / and brackets, to make %d. You have %.0f seconds.", g.Target, twentyfour.RoundLength.Seconds())
}

func (g *Game) status() []string {
	r := g.round
	if r == nil {
		return []string{g.Player, fmt.Sprintf("target %d", g.Target)}
	}
	status := []string{r.player, fmt.Sprintf("target %d", r.Puzzle().Target())}
	// The level of the player's own cards would tell whether they can be solved.
	if !r.entered || r.recorded {
		status = append(status, r.level.String())
	}
	if r.opponent != nil {
		status = append(status, r.opponent.status(!r.recorded))
	}
	if r.OneTry() && !r.closed {
		status = append(status, "one try")
	}
	return status
}

func (g *Game) roundActions() []scene.Action {
	actions := []scene.Action{{ID: "pause", Label: "Pause", Key: "p"}}
	if g.round.Paused() {
		actions[0] = scene.Action{ID: "resume", Label: "Resume", Key: "p", Primary: true}
	}
	actions = append(actions, scene.Action{ID: "hint", Label: "Hint", Key: "i", Once: true})
	if g.round.entered {
		actions = append(actions, scene.Action{ID: "none", Label: "No solution", Key: "o"})
	}
	return append(actions,
		scene.Action{ID: "solve", Label: "Solve it for me", Key: "s"},
		scene.Action{ID: "new", Label: "New round", Key: "n", Once: true},
		quitAction(),
	)
}

func (g *Game) tableActions() []scene.Action {
	actions := []scene.Action{{ID: "new", Label: "Start", Key: "n", Primary: true, Once: true}}
	if g.round != nil {
		actions[0].Label = "New round"
		if !g.round.closed {
			actions = append(actions, scene.Action{ID: "return", Label: "Return to this round", Key: "r"})
		}
		actions = append(actions, scene.Action{ID: "all", Label: "All solutions", Key: "s", Disabled: g.round.solution == nil})
	}
	return append(actions,
		scene.Action{ID: "cards", Label: "Own cards", Key: "c", Asks: "3 3 8 8"},
		scene.Action{ID: "history", Label: "History", Key: "y"},
		scene.Action{ID: "leaderboard", Label: "Leaderboard", Key: "l"},
		scene.Action{ID: "about", Label: "About", Key: "a"},
		scene.Action{ID: "target", Label: "Target", Key: "t", Asks: "number"},
		scene.Action{ID: "player", Label: "Player", Key: "u", Asks: "name"},
		quitAction(),
	)
}

func quitAction() scene.Action { return scene.Action{ID: "quit", Label: "Quit", Key: "q"} }

func (g *Game) pickers() []scene.Picker {
	levels := []string{levelName(0)}
	for level := twentyfour.Easy; level <= twentyfour.Expert; level++ {
		levels = append(levels, levelName(level))
	}
	return []scene.Picker{
		{ID: "level", Label: "Level", Options: levels, Chosen: levelName(g.Level)},
		{ID: "size", Label: "Cards", Options: []string{"4", "5", "6"}, Chosen: strconv.Itoa(g.Size)},
		{ID: "opponent", Label: "Opponent", Options: append([]string{nobody}, g.strategies...), Chosen: cmp.Or(g.Opponent, nobody)},
	}
}
