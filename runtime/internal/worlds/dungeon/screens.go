package dungeon

import (
	"cmp"
	"fmt"
	"strings"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
)

const help = `W A S D or the arrows move, and a click walks. Z rests; wounds heal slowly.
Walk into a thing to use it, or a monster to hit it. U undoes any turn.
V switches line of sight, and P the monsters' paths. :Q saves and quits.`

var tones = map[dungeon.Mood]scene.Tone{dungeon.Good: scene.Good, dungeon.Bad: scene.Bad}

// Scene draws the session's present screen.
func (p *Play) Scene() scene.Scene {
	s := p.session
	if p.preview != nil {
		view := p.preview.Scene()
		view.Unsaved = s.Unsaved()
		return view
	}
	view := scene.Scene{Title: "Dungeon", RawKeys: true, Actions: p.actions(), Ended: s.Screen == dungeon.Closed, Unsaved: s.Unsaved()}
	switch s.Screen {
	case dungeon.Menu:
		p.drawMenu(&view)
	case dungeon.TypingSeed:
		view.Typing = &scene.Field{Name: "Seed", Value: s.Typed}
		view.Message = []scene.Line{{Text: "Type a number and then S, or just S for a surprise.\nThe same seed always gives the same dungeon."}}
	case dungeon.TypingName:
		view.Typing = &scene.Field{Name: "Your name", Value: s.Typed}
		view.Message = []scene.Line{{Text: "Type it, then press Enter."}}
	case dungeon.Playing, dungeon.Replaying:
		p.drawGame(&view)
	case dungeon.Closed:
		view.Message = []scene.Line{{Text: cmp.Or(s.Farewell, "Goodbye.")}}
		return view
	}
	p.scripts.Looks.DressUpright(&view)
	if news := newsLine(s.News); news.Text != "" {
		view.Message = append(view.Message, news)
	}
	if s.Colon {
		view.Message = append(view.Message, scene.Line{Text: fmt.Sprintf(": then Q saves in slot %d and quits.", s.Slot), Tone: scene.Notice})
	}
	if p.refusal != "" {
		view.Message = append(view.Message, scene.Line{Text: p.refusal, Tone: scene.Bad})
	}
	if view.Board != nil && len(view.Message) == 0 {
		view.Message = []scene.Line{{Text: s.Game.Goal()}} // always a line, so that the map does not jump
	}
	return view
}

// newsLine joins a turn's news, in the tone of the last piece that has one.
func newsLine(news []dungeon.News) (line scene.Line) {
	var texts []string
	for _, item := range news {
		texts = append(texts, item.Text)
		line.Tone = cmp.Or(tones[item.Mood], line.Tone)
	}
	line.Text = strings.Join(texts, " ")
	return line
}

func (p *Play) drawGame(view *scene.Scene) {
	s, g := p.session, p.session.Game
	view.Title = "Dungeon: " + describeRecipe(g.Map.Recipe)
	view.Board = drawing.GameBoard(g)
	view.Status = heroStatus(g)
	if pace, moving := p.Wait(); moving {
		view.StepMillis = max(1, int(pace.Milliseconds()))
	}
	switch {
	case s.Screen == dungeon.Replaying:
		shown, total := g.Replayed()
		view.Message = []scene.Line{{Text: fmt.Sprintf("Replaying turn %d of %d. Any key skips to the end.", shown, total), Tone: scene.Notice}}
	case s.Helping:
		view.Message, view.Legend = []scene.Line{{Text: help}}, drawing.Legend(g.Map)
	case g.Hero.Won:
		text := fmt.Sprintf("You win! %s escaped in %d turns, carrying %s. N starts a new game.", g.Name, g.Hero.Turns, g.Hero.Items())
		view.Message = []scene.Line{{Text: text, Tone: scene.Good}}
	case g.Over():
		view.Message = []scene.Line{{Text: g.Name + " has fallen. U takes back a turn, and N starts a new game.", Tone: scene.Bad}}
	}
}

func heroStatus(g *dungeon.Game) []string {
	return []string{
		g.Name,
		fmt.Sprintf("Health %d/%d", g.Hero.Health, dungeon.FullHealth),
		fmt.Sprintf("Depth %d", g.Depth()),
		"Carrying " + g.Hero.Items(),
		fmt.Sprintf("Turn %d", g.Hero.Turns),
	}
}

// actions are the screen's buttons. An ID is the keys that the button presses.
func (p *Play) actions() []scene.Action {
	s := p.session
	switch s.Screen {
	case dungeon.Menu:
		return p.menuActions()
	case dungeon.TypingSeed:
		back := strings.Repeat(string(dungeon.Backspace), len(s.Typed)+1)
		return []scene.Action{{ID: "S", Key: "S", Label: "Start", Primary: true}, {ID: back, Label: "Back"}}
	case dungeon.TypingName:
		return []scene.Action{{ID: string(dungeon.Enter), Key: "enter", Label: "Done", Primary: true}}
	case dungeon.Replaying:
		return []scene.Action{{ID: " ", Key: " ", Label: "Skip to the end"}}
	case dungeon.Closed:
		return nil
	}
	first := scene.Action{ID: "Z", Key: "Z", Label: "Rest"}
	if s.Game.Over() {
		first = scene.Action{ID: "N", Key: "N", Label: "New game", Primary: true}
	}
	return []scene.Action{
		first,
		{ID: "U", Key: "U", Label: "Undo"},
		{ID: "V", Key: "V", Label: "Sight " + onOrOff(!s.Game.SeeAll)},
		{ID: "P", Key: "P", Label: "Paths " + onOrOff(s.Game.ShowPaths)},
		{ID: live.WhyAction, Key: "Y", Label: "Why"},
		{ID: "?", Key: "?", Label: "Help"},
		{ID: "M", Key: "M", Label: "Menu"},
		{ID: ":Q", Key: ":Q", Label: fmt.Sprintf("Save in slot %d and quit", s.Slot)},
	}
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
