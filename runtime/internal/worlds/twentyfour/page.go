package twentyfour

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/twentyfour/records"
)

// page covers the table with something to read. A round's clock runs on beneath it.
type page struct {
	title   string
	text    []scene.Line
	table   *scene.Table
	actions []scene.Action
	pickers []scene.Picker

	// The history's own state.
	filter records.Filter
	number int  // from 0, the newest rounds
	asking bool // whether the player has just been asked to confirm clearing
}

func (p *page) cover(s *scene.Scene) {
	s.Title += ": " + p.title
	s.Status, s.Message, s.Table, s.Pickers = nil, p.text, p.table, p.pickers
	s.Actions = append([]scene.Action{{ID: "back", Label: "Back", Key: "b", Primary: true}}, p.actions...)
	if p.asking {
		s.Actions[0].Label, s.Actions[0].Key = "No", "n"
	}
}

// open shows a page, or the table for nil.
func (g *Game) open(p *page) error {
	g.serial++
	g.page, g.shownAt = p, g.serial
	return nil
}

func (g *Game) closePage(*lua.LState, string) error { return g.open(nil) }

func (g *Game) showAbout(*lua.LState, string) error {
	return g.open(&page{title: "about", text: []scene.Line{{Text: About(g.Version)}}})
}

func (g *Game) showHelp(*lua.LState, string) error {
	return g.open(&page{title: "commands", text: []scene.Line{{Text: Help}}})
}

// Help lists what the player can type.
const Help = `Type an answer, such as 8/(3-8/3), or "no solution", or a command:
  new            deal, and start a round
  cards 3 3 8 8  start a round with your own cards
  pause, resume  hold the clock; after a pause you have one try only
  hint           give a little more away each time
  solve, all     end the round, and show one solution or all of them
  return         go back to a round that you have won, while it lasts
  level NAME     any, easy, medium, hard or expert
  size N         deal 4, 5 or 6 cards
  target N       make another number than 24
  opponent NAME  play against a strategy, or against nobody
  player NAME    say who is playing
  history        your rounds; then older, newer, whose NAME, result NAME,
                 export csv, export json, clear
  leaderboard, about, help, back, quit`

// About explains the game and its solver.
func About(version string) string {
	return fmt.Sprintf(`How to play
  Use each card once, with + - * / and brackets, to make 24. A is 1, J is
  11, Q is 12 and K is 13. Fractions are exact, so 8/(3-8/3) is 24.
  A round lasts 60 seconds, and you may try as often as you like. You may
  pause, but then you have one try only. Dealt cards can always be solved;
  with your own cards, the answer may be "no solution".

How the solver works
  The last step of a solution joins two groups of cards. The solver lists
  all that the smaller group can make, works out what the other group must
  then make, and solves that smaller puzzle in the same way. It tries every
  split, in exact fractions, so its "no solution" is a proof. Of the 1,820
  hands of four cards, 1,362 can be solved.

Terrarium %s is free software under the MIT licence.`, version)
}
