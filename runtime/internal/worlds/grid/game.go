package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/grid"
)

var _ live.Playable = (*subject)(nil)

// mostPadKeys bounds the buttons that a touch screen shows beside the arrows.
const mostPadKeys = 8

// watchKeys lets the history record the keys that scripts press in the current world.
func watchKeys(loop live.Loop) {
	loop.Scripts().Env.OfferKeysTo(func(L *lua.LState, world *grid.World, key string) bool {
		current, ok := loop.SubjectOf(bindings.WorldValue(world)).(*subject)
		return ok && current.history.Press(L, key)
	})
}

// Finished reports whether a script has ended the run.
func (s *subject) Finished() bool { return bindings.Finished(s.world) }

// Speed is what a script has asked for.
func (s *subject) Speed() int { return bindings.Speed(s.world) }

// Press records a view's key or click. While a step is unfinished, only one that failed makes way for another.
func (s *subject) Press(L *lua.LState, event scene.Event) {
	key := bindings.KeyName(event.Text)
	if event.Kind == scene.Click && s.world.IsValid(grid.Location(*event.Cell)) {
		key = bindings.ClickKey(s.world.Wrap(grid.Location(*event.Cell)))
	}
	if key != "" && s.world.Stage() == grid.Opening {
		s.history.Seek(L, s.world.Steps())
	}
	if key != "" && !s.world.Interrupted() {
		s.history.Press(L, key)
	}
}

// Keyboard says what the world's scripts want of the keys.
func (s *subject) Keyboard() (keyboard live.Keyboard) {
	var methods []*lua.FunctionProto
	ofWorldClass := false
	bindings.EachListener(s.world, func(actor *grid.Actor, method *lua.LFunction) {
		keyboard.Wanted = true
		ofWorldClass = ofWorldClass || actor == nil && len(bindings.WorldLineage(s.world)) > 1
		if !method.IsG && len(methods) < mostPadKeys && !slices.Contains(methods, method.Proto) {
			methods = append(methods, method.Proto)
		}
	})
	if keyboard.Clicks = bindings.TakesClicks(s.world); keyboard.Clicks {
		keyboard.Wanted, keyboard.OnlyClicks = true, !keyboard.Wanted
		ofWorldClass = len(bindings.WorldLineage(s.world)) > 1
	}
	keyboard.Doubtful = keyboard.Wanted && !ofWorldClass && s.scriptsCallListener()
	for _, method := range methods {
		for _, constant := range method.Constants {
			if text, ok := constant.(lua.LString); ok && isPadKey(string(text)) && !slices.Contains(keyboard.Named, string(text)) && len(keyboard.Named) < mostPadKeys {
				keyboard.Named = append(keyboard.Named, string(text))
			}
		}
	}
	return keyboard
}

func isPadKey(text string) bool {
	return text == "enter" || text == "backspace" || utf8.RuneCountInString(text) == 1 && bindings.KeyName(text) == text
}

// scriptsCallListener reports whether any script calls an on_key or an on_click by itself. The method is
// then likely to be that script's own idea, from before Terrarium had keys.
func (s *subject) scriptsCallListener() bool {
	for _, source := range s.Scripts.Sources() {
		if source.Name == loader.PromptName {
			continue
		}
		calls, known := s.callsListener[source.Text]
		if !known {
			if calls = callsListener(source.Text); s.callsListener == nil {
				s.callsListener = map[string]bool{}
			}
			s.callsListener[source.Text] = calls
		}
		if calls {
			return true
		}
	}
	return false
}

// callsListener passes over one listener that calls another, such as its parent's.
func callsListener(text string) bool {
	if !strings.Contains(text, "on_key") && !strings.Contains(text, "on_click") {
		return false
	}
	tree, _ := syntax.Parse(text)
	return tree != nil && slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool {
		if !isListener(n.Text) || !n.Is(syntax.MethodCall) && !(n.Is(syntax.Field) && n.IsCalled()) {
			return false
		}
		within := n.Owner().Target()
		return within == nil || !isListener(within.Text)
	})
}

func isListener(name string) bool { return name == "on_key" || name == "on_click" }
