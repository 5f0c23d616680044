package twentyfour

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/records"
	"terrarium/stdlib/twentyfour"
)

// round is a round of the rules, and what the table knows about it.
type round struct {
	*twentyfour.Round
	player   string
	entered  bool // the player chose the cards
	cards    []scene.Card
	solution *twentyfour.Expression
	level    twentyfour.Difficulty
	hints    []scene.Line // those given so far
	opponent *opponent    // nil when the player is alone

	recorded bool
	closed   bool // the player has been told that it is over
	setAside bool // it is won, and the player has not returned to it
}

var errNoRound = errors.New(`no round is being played; press Enter to deal`)

// playing reports whether the player is working on a round.
func (g *Game) playing() bool { return g.round != nil && !g.round.closed && !g.round.setAside }

func (g *Game) deal(L *lua.LState, _ string) error {
	puzzle, err := twentyfour.Deal(&g.deck, g.Size, g.Target, g.Level, nil)
	if err == nil {
		g.begin(L, puzzle, false)
	}
	return err
}

func (g *Game) enterCards(L *lua.LState, text string) error {
	puzzle, err := twentyfour.ParsePuzzle(text, g.Target)
	if err == nil {
		g.begin(L, puzzle, true)
	}
	return err
}

func (g *Game) begin(L *lua.LState, puzzle twentyfour.Puzzle, entered bool) {
	g.leaveRound()
	r := &round{
		player: g.Player, entered: entered, cards: g.cardsOf(puzzle),
		solution: puzzle.Easiest(nil), level: puzzle.Difficulty(nil), opponent: g.startOpponent(L, puzzle),
	}
	// The clock starts last, so that the solver's and the opponent's time is not the player's.
	r.Round = twentyfour.StartRound(puzzle, g.Clock)
	if r.opponent != nil && r.opponent.succeeds() {
		r.Oppose(r.opponent.after)
	}
	g.round = r
	g.setNews(line(scene.Plain, "Make %d from %s.", puzzle.Target(), puzzle))
}

// cardsOf gives each card a suit, so that equal cards differ as they would in a deck.
func (g *Game) cardsOf(puzzle twentyfour.Puzzle) []scene.Card {
	suits := []string{"spades", "hearts", "clubs", "diamonds"}
	ranks := map[int]string{1: "A", 11: "J", 12: "Q", 13: "K"}
	values, cards := puzzle.Cards(), []scene.Card{}
	for i, value := range values {
		suit := g.deck.Below(len(suits))
		for earlier, card := range cards[:i] {
			if values[earlier] == value {
				suit = (slices.Index(suits, card.Suit) + 1) % len(suits)
			}
		}
		card := scene.Card{Rank: strconv.Itoa(value), Suit: suits[suit], Token: strconv.Itoa(value)}
		if letter, isFace := ranks[value]; isFace {
			card.Rank = letter
		}
		cards = append(cards, card)
	}
	return cards
}

func (g *Game) leaveRound() {
	if g.round != nil {
		g.round.Leave()
		g.updateRound()
	}
}

// updateRound records a round that has been decided, and tells the player if time or the opponent ended it.
func (g *Game) updateRound() {
	r := g.round
	if r == nil || r.closed {
		return
	}
	lasts, outcome := r.Lasts(), r.Outcome()
	if outcome.Result != "" && !r.recorded {
		r.recorded = true
		g.record(r.record(outcome))
	}
	r.closed = !lasts
	switch {
	case outcome.Result == twentyfour.TimedOut:
		g.setNews(line(scene.Bad, "Time is up."), r.solutionLine())
	case outcome.Result == twentyfour.Beaten:
		g.setNews(r.opponent.victory(), r.solutionLine())
	case outcome.Result == "" && r.opponent.dropsOut(twentyfour.RoundLength-r.Remaining()):
		g.setNews(r.opponent.defeat())
	}
}

func (r *round) record(outcome twentyfour.Outcome) records.Record {
	const longestKept = 200
	puzzle := r.Puzzle()
	record := records.Record{Player: r.player, Cards: puzzle.Cards(), Target: puzzle.Target(), Entered: r.entered, Outcome: outcome}
	record.Answer = shorten(record.Answer, longestKept)
	if r.opponent != nil {
		record.Opponent = r.opponent.name
	}
	return record
}

func (r *round) solutionLine() scene.Line {
	if r.solution == nil {
		return line(scene.Notice, "There is no solution.")
	}
	return line(scene.Notice, "Terrarium's answer: %s = %d", r.solution, r.Puzzle().Target())
}

func (g *Game) answer(_ *lua.LState, text string) error {
	r := g.round
	if r == nil || r.closed {
		return errNoRound
	}
	first := r.Outcome().Result == ""
	verdict, reason := r.Answer(text)
	r.setAside = verdict == twentyfour.Correct
	if !r.Lasts() {
		r.hints = nil
	}
	switch {
	case verdict == "": // time ran out first, which updateRound will say
	case verdict == twentyfour.Correct && first:
		g.setNews(line(scene.Good, "Correct, in %s: %s", seconds(r.Outcome().Duration), reason), r.solutionLine())
	case verdict == twentyfour.Correct:
		g.setNews(line(scene.Good, "Correct too: %s", reason), r.solutionLine())
	case r.Lasts():
		g.setNews(line(scene.Bad, "Not yet: %s.", reason))
	default:
		g.setNews(line(scene.Bad, "Wrong: %s. That was your one try.", reason), r.solutionLine())
	}
	return nil
}

func (g *Game) pause(*lua.LState, string) error {
	if !g.playing() {
		return errNoRound
	}
	g.round.Pause()
	g.setNews(line(scene.Notice, "Paused. From now on you have one try only."))
	return nil
}

// resume goes back to the round, from a pause, a page or a right answer.
func (g *Game) resume(*lua.LState, string) error {
	r := g.round
	if r == nil || r.closed {
		return errNoRound
	}
	r.Resume()
	r.setAside = false
	switch puzzle := r.Puzzle(); {
	case r.recorded:
		g.setNews(line(scene.Plain, "You have won this round. Is there another way to make %d from %s?", puzzle.Target(), puzzle))
	case r.OneTry():
		g.setNews(line(scene.Plain, "Make %d from %s. You have one try.", puzzle.Target(), puzzle))
	default:
		g.setNews(line(scene.Plain, "Make %d from %s.", puzzle.Target(), puzzle))
	}
	return nil
}

func (g *Game) hint(*lua.LState, string) error {
	if !g.playing() {
		return errNoRound
	}
	r := g.round
	r.hints = nil
	g.serial++ // their own, so that a pipe is not sent them again after each try
	for i, hint := range r.Hint() {
		r.hints = append(r.hints, scene.Line{Tone: scene.Notice, Text: fmt.Sprintf("Hint %d: %s", i+1, hint), Serial: g.serial})
	}
	g.setNews()
	return nil
}

func (g *Game) solve(L *lua.LState, cards string) error {
	if cards != "" {
		if err := g.enterCards(L, cards); err != nil {
			return err
		}
	}
	if g.round == nil {
		return errNoRound
	}
	g.round.GiveUp()
	g.updateRound()
	g.setNews(g.round.solutionLine())
	return nil
}

func (g *Game) showAll(L *lua.LState, cards string) error {
	const mostShown = 12
	if err := g.solve(L, cards); err != nil || g.round.solution == nil {
		return err
	}
	solutions := g.round.Puzzle().Solutions(nil)
	news := []scene.Line{line(scene.Notice, "%d distinct solutions, the easiest first:", len(solutions))}
	if len(solutions) == 1 {
		news[0].Text = "There is only one distinct solution:"
	}
	for _, solution := range solutions[:min(len(solutions), mostShown)] {
		news = append(news, line(scene.Plain, "%s", solution))
	}
	if len(solutions) > mostShown {
		news = append(news, line(scene.Plain, "`terrarium 24 solve --all` lists the rest."))
	}
	g.setNews(news...)
	return nil
}
