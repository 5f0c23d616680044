package live

import (
	"slices"
	"strings"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/view/scene"
)

const (
	scenarioPicker = "scenario"
	gamePicker     = "play"
	// openingScenario is the first sight of a view that opens on no world.
	openingScenario = "garden"
	// worldOption is the game picker's choice of no game.
	worldOption = "world"
	// firstFrameWait is how long a new view waits for a busy script before it is shown without a world.
	firstFrameWait = time.Second
	// frameInterval is how often the views hear of a long run of steps.
	frameInterval = 100 * time.Millisecond
)

// audience is the views that are watching.
type audience struct {
	mutex     sync.Mutex
	viewers   map[chan scene.Frame]bool // true once it has had a frame
	published time.Time
	// fullScreen is set while one of the views has the terminal.
	fullScreen bool
}

// Watch delivers the present frame and every later one, until stop is called.
func (s *Session) Watch() (<-chan scene.Frame, func()) {
	frames := make(chan scene.Frame, 1)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.viewers == nil {
		s.viewers = map[chan scene.Frame]bool{}
	}
	s.viewers[frames] = false
	busy := time.AfterFunc(firstFrameWait, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if served, watching := s.viewers[frames]; watching && !served {
			frames <- scene.Frame{Scene: scene.Scene{Title: "Terrarium", Message: []scene.Line{{Text: "A script is running."}}}}
		}
	})
	s.Send(scene.Event{}) // it asks for nothing, and like every event it is followed by a frame
	return frames, func() {
		busy.Stop()
		s.mutex.Lock()
		defer s.mutex.Unlock()
		delete(s.viewers, frames)
	}
}

func (s *Session) watched() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.viewers) > 0
}

func (s *Session) publish() {
	if !s.watched() {
		return
	}
	present := s.scene()
	if present.Ended && !s.config.OneGame && !s.fullScreen { // a page cannot close, so it goes back to where it opened
		ended := s.gameName
		s.leaveGame()
		if ended != "" && ended == s.openedOn {
			s.playNamed(ended)
		}
		present = s.scene()
	}
	frame := scene.Frame{Scene: present, Log: s.latest()}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for viewer := range s.viewers {
		s.viewers[viewer] = true
		select {
		case <-viewer: // it has not taken the last frame, and now never will
		default:
		}
		viewer <- frame
	}
	s.published = time.Now()
}

// scene is the shown activity's scene, with the session's own pickers.
func (s *Session) scene() scene.Scene {
	if s.walk != nil {
		return s.walk.Scene()
	}
	present := scene.Scene{Title: "Terrarium", Message: []scene.Line{{Text: "There is no world yet. Choose a scenario."}}}
	if shown := s.shown(); shown != nil {
		present = shown.Scene()
		s.offerWhy(&present)
	}
	var pickers []scene.Picker
	if s.game == nil {
		scenarios := s.loadable()
		picker := scene.Picker{ID: scenarioPicker, Label: "Scenario"}
		picker.Options, picker.Groups = s.scenarioOptions()
		if _, ok := s.player.Subject.(Savable); ok {
			present.Actions = append(present.Actions, scene.Action{ID: saveAction, Label: "Save", Asks: "a name"})
		}
		if slices.Contains(scenarios, s.origin) {
			picker.Chosen = s.origin
		} else if _, isEmpty := emptySize(s.origin); isEmpty {
			picker.Chosen = emptyOrigin
			present.Actions = append(present.Actions, scene.Action{ID: sizeAction, Label: "Size", Asks: "rows, cols"})
		}
		pickers = append(pickers, picker)
	}
	pickers = append(pickers, present.Pickers...)
	if len(s.games) > 0 {
		picker := scene.Picker{ID: gamePicker, Label: "Play", Options: append([]string{worldOption}, s.gameNames()...), Chosen: worldOption}
		if s.game != nil {
			picker.Chosen = s.gameName
		}
		pickers = append(pickers, picker)
	}
	present.Pickers, present.Alerts = pickers, s.alerts()
	if s.game == nil {
		s.tests.showIn(&present)
	}
	if s.question != nil {
		present.Input = s.question
	}
	return present
}

func (s *Session) handle(event scene.Event) {
	defer s.answerView()()
	pressed := func(id string) bool { return event.Kind == scene.Do && event.ID == id }
	switch {
	case event.Kind == scene.Stop, s.stopAsked.Load():
		// What was asked for before a stop is stopped too.
		s.stopAsked.Store(event.Kind != scene.Stop && len(s.events) > 0)
		s.pause()
	case event.Kind == "", s.handleWhy(event):
	case event.Kind == scene.Lua:
		s.say(scene.Line{Tone: scene.Echo, Text: event.Text})
		defer s.allowQuestions(event.Text, s.askViews)()
		s.enter(event.Text, false)
	case pressed(gamePicker) && event.Text == worldOption:
		s.leaveGame()
	case pressed(gamePicker) && s.games[event.Text] != nil:
		s.report(s.play(event.Text, s.games[event.Text]))
	case pressed(scenarioPicker) && s.game == nil:
		s.load(event.Text)
	case (pressed(resetAction) || s.player.asksForAgain(event)) && s.game == nil && s.player.Subject != nil:
		s.pressReset()
	case pressed(saveAction) && s.game == nil:
		s.report(s.save(event.Text))
	case pressed(sizeAction) && s.game == nil:
		s.load(strings.TrimSpace(emptyOrigin + " " + event.Text))
	case pressed(restoreAction) && s.game == nil:
		s.restore()
	case pressed(dismissAction) && s.game == nil:
		s.offer = scene.Alert{}
	case s.shown() != nil:
		if event.Kind == scene.Do && s.game == nil {
			defer s.watchHandwork()()
		}
		s.run(func(L *lua.LState) error { return s.shown().Handle(L, event) })
	}
}

func (s *Session) pause() { s.player.running = false }

// OpenView readies the session for a view of its world. With no world yet, it loads the
// opening scenario, or makes an empty world if there is none.
func (s *Session) OpenView() {
	s.do(func() {
		s.markOffered()
		s.player.keys = undecided
		if s.player.Subject != nil || s.globals().RawGetString(worldVariable) != lua.LNil {
			return
		}
		opened := slices.Contains(s.scripts.Definitions.Defined(bindings.KindScenario), openingScenario) && s.load(openingScenario)
		if !opened && !slices.Contains(s.scripts.Config.Withhold, "World") {
			s.evaluate("world = World()")
		}
	})
}

// FullScreen runs a view that has the terminal. As the user returns to the prompt, it pauses the
// world and ends any game.
func (s *Session) FullScreen(view func() error) error {
	s.do(func() { s.fullScreen = true })
	defer s.do(func() {
		s.fullScreen = false
		s.answerWaitingEvents()
		s.walk = nil
		s.pause()
		s.leaveGame()
	})
	return view()
}
