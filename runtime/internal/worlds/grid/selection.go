package grid

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/inspect"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/stdlib/grid"
)

const mostFieldsShown = 40

func fieldsOf(actor *grid.Actor) []scene.Field {
	shown := []scene.Field{{Name: "direction", Value: strconv.Itoa(actor.Direction())}, {Name: "color", Value: actor.Color().String()}}
	return appendFields(shown, bindings.Fields(actor))
}

// layersAt shows a cell's number in each layer.
func (s *subject) layersAt(at grid.Location) (shown []scene.Field) {
	for _, layer := range bindings.Layers(s.world) {
		shown = append(shown, scene.Field{Name: "layer " + layer.Name(), Value: cellText(layer.At(at))})
	}
	return shown
}

func appendFields(shown []scene.Field, fields *lua.LTable) []scene.Field {
	if fields == nil {
		return shown
	}
	for key, value := fields.Next(lua.LNil); key != lua.LNil && len(shown) < mostFieldsShown; key, value = fields.Next(key) {
		shown = append(shown, scene.Field{Name: strings.Trim(inspect.Brief(key), `"`), Value: inspect.Brief(value)})
	}
	return shown
}

func (s *subject) placeActions() (actions []scene.Action) {
	builtin := []string{"Bug", "Rock", "Flower", "Critter", "Actor"}
	scripted := slices.DeleteFunc(s.Scripts.Definitions.Defined(bindings.KindClass), func(name string) bool {
		return slices.Contains(builtin, name) || bindings.IsWorldClass(s.Scripts.State().G.Global.RawGetString(name))
	})
	for _, name := range slices.Concat(builtin, scripted) {
		action := scene.Action{ID: "place:" + name, Label: name}
		if init, ok := inspect.Members(s.Scripts.State().G.Global.RawGetString(name))["init"].(*lua.LFunction); ok {
			action.Asks = strings.Join(inspect.Parameters(init), ", ")
		}
		actions = append(actions, action)
	}
	return actions
}

// builtinArguments says what the built-in methods that take any need, as Lua.
var builtinArguments = map[string]string{
	"set_label": `"text"`, "set_look": `"look"`,
	"set_direction": "degrees", "set_color": `"colour"`, "move_to": "row, col", "is": "Class",
	"process_actors": "list of actors", "select_move_location": "list of locations", "make_move": "row, col",
}

// methodActions lists the methods that scripts wrote first, since they are the interesting ones.
func methodActions(actor *grid.Actor) []scene.Action {
	var scripted, builtin []scene.Action
	members := inspect.Members(bindings.ActorValue(actor))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		method, ok := members[name].(*lua.LFunction)
		switch action := (scene.Action{ID: "call:" + name, Label: name}); {
		case !ok, name == "init", name == "extend", name == "world", takesAStep(actor, name):
		case method.IsG:
			action.Asks = builtinArguments[name]
			builtin = append(builtin, action)
		default:
			action.Asks = strings.Join(inspect.Parameters(method), ", ")
			scripted = append(scripted, action)
		}
	}
	return append(scripted, builtin...)
}

// useSelection runs an inspector's action as the Lua that a user would type, and shows that Lua.
func (s *subject) useSelection(L *lua.LState, event scene.Event) error {
	id, target, _ := strings.Cut(event.ID, "@")
	verb, name, _ := strings.Cut(id, ":")
	if verb != "place" && verb != "call" || !words.IsName(name) {
		return nil
	}
	at, err := s.placeOf(target, verb == "place")
	if err != nil {
		return err
	}
	entry := fmt.Sprintf("world:get(%d, %d):%s(%s)", at.Row, at.Col, name, event.Text)
	if verb == "place" {
		entry = fmt.Sprintf("world:add(%s(%s), %d, %d)", name, event.Text, at.Row, at.Col)
	}
	s.Say(scene.Line{Tone: scene.Echo, Text: entry})
	end := s.BeginEntry(entry)
	result, err := s.Scripts.Evaluate(L, entry)
	end()
	if result != "" {
		s.Say(scene.Line{Text: result})
	}
	return err
}
