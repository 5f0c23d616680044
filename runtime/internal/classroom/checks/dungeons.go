package checks

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/classroom/trial"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/dungeon/drawing"
	"terrarium/stdlib/dungeon"
)

// A map passes between the states as a clone, so neither can change the other's.

func (a arguments) dungeonMap(position int) *dungeon.Map {
	m, ok := bindings.DungeonMap(a.Get(position))
	if !ok {
		a.Wrong(a.Get(position), "the map", "a map from dungeon.generate or dungeon.parse")
	}
	return m
}

func (a arguments) point(value lua.LValue, param string) dungeon.Point {
	place := luaarg.As[*lua.LTable](a.Reader, value, param, "a table such as { x = 3, y = 1 }")
	return dungeon.Point{X: a.Amount(place.RawGetString("x"), "x", -1, 0, dungeon.MaxSide), Y: a.Amount(place.RawGetString("y"), "y", -1, 0, dungeon.MaxSide)}
}

// inDungeon does work in the student's state, and fails the check if that fails. script makes the
// same map at the prompt; before may be nil.
func (n *session) inDungeon(a arguments, doing, script string, before *dungeon.Map, work func(*lua.LState, bindings.Dungeons) *dungeon.Map) {
	student := n.runner(a)
	var after *dungeon.Map
	err := student.Do(n.seed, n.typed, func(L *lua.LState) { after = work(L, student.Env.Dungeons(L)).Clone() })
	n.context = result.Outcome{Message: doing, Printed: student.Printed()}
	if err != nil {
		n.context = *n.codeFailed(err, doing)
	}
	if n.context.Status != result.Broken {
		n.context.World = script
	}
	if before != nil && n.context.Status != result.Broken {
		n.context.Boards = append(n.context.Boards, mapBoard("before", before))
	}
	if err != nil {
		n.end(a.LState, new(n.context))
	}
	n.context.Boards = append(n.context.Boards, mapBoard("yours", after))
	a.Push(n.Env.Dungeons(a.LState).Value(after))
}

// generate is student.generate(generator[, settings]).
func (n *session) generate(a arguments) int {
	recipe, options := dungeon.DefaultRecipe(), a.Settings(a.Get(2), "width", "height", "seed")
	recipe.Generator = a.Text(a.Get(1), "the generator's name")
	recipe.Width = a.Amount(options.RawGetString("width"), "width", recipe.Width, dungeon.MinSide, dungeon.MaxSide)
	recipe.Height = a.Amount(options.RawGetString("height"), "height", recipe.Height, dungeon.MinSide, dungeon.MaxSide)
	recipe.Seed = uint64(a.Amount(options.RawGetString("seed"), "seed", int(n.seed), 0, 1<<31-1))
	doing := fmt.Sprintf("With seed %d, on a map of %d by %d:", recipe.Seed, recipe.Width, recipe.Height)
	n.inDungeon(a, doing, generateScript(recipe), nil, func(L *lua.LState, scripts bindings.Dungeons) *dungeon.Map {
		n.student.Definition(L, bindings.KindGenerator, recipe.Generator)
		return scripts.Generate(recipe)
	})
	return 1
}

// applyRule is student.apply(rule, map).
func (n *session) applyRule(a arguments) int {
	name, before := a.Text(a.Get(1), "the rule's name"), a.dungeonMap(2)
	script := mapScript(before) + fmt.Sprintf("world:apply(%q)\n", name)
	n.inDungeon(a, fmt.Sprintf("After the rule %q:", name), script, before, func(L *lua.LState, scripts bindings.Dungeons) *dungeon.Map {
		n.student.Definition(L, bindings.KindRule, name)
		m := before.Clone()
		scripts.Apply(name, m)
		return m
	})
	return 1
}

// monster is student.monster(name, map, place, turns[, flight]). It returns the map at the end, and for each
// turn the monster's x and y and whether it attacked.
func (n *session) monster(a arguments) int {
	name, before := a.Text(a.Get(1), "the monster's name"), a.dungeonMap(2).Clone()
	start := a.point(a.Get(3), "the place")
	turns, log := a.Amount(a.Get(4), "the number of turns", 1, 1, mostSteps), a.NewTable()
	var flight []dungeon.Point
	for _, place := range a.list(a.Get(5), "the avatar's places") {
		if flight = append(flight, a.point(place, "each of the avatar's places")); !before.Bounds().Has(flight[len(flight)-1]) || !before.Walkable(flight[len(flight)-1]) {
			a.Fail("the avatar cannot stand at %v", flight[len(flight)-1])
		}
	}
	script := mapScript(before) + fmt.Sprintf("world:add_monster(%d, %d, %q)\n-- dungeon.turn(world) gives it a turn.\n", start.X, start.Y, name)
	breed := dungeon.Breed{Appearance: dungeon.Appearance{Name: name, Sign: "m", Look: "monster", Color: "#f0644a"}, Health: 1}
	for i, place := range flight {
		script += fmt.Sprintf("-- before turn %d: world:set_avatar(%d, %d)\n", i+1, place.X, place.Y)
	}
	subject, err := before.AddMonster(breed, start)
	a.Check(err)
	doing := fmt.Sprintf("The %s (m) starts at %v and takes %s:", name, start, words.Count(turns, "turn"))
	n.inDungeon(a, doing, script, before, func(L *lua.LState, scripts bindings.Dungeons) *dungeon.Map {
		// With no script of its own a monster would chase by itself, and earn marks for nothing.
		if settings, ok := n.student.Definition(L, bindings.KindMonster, name).(*lua.LTable); !ok || settings.RawGetString("act") == lua.LNil {
			L.RaiseError("the monster %s needs an act function", name)
		}
		m := before.Clone()
		for number := range turns {
			if number < len(flight) {
				m.SetAvatar(flight[number])
			}
			attackers := m.MoveMonsters(func(turn *dungeon.Turn) {
				if turn.Monster == subject {
					scripts.Act(turn, n.student.Random())
				}
			})
			entry, at := a.CreateTable(0, 3), m.Monsters()[subject].Place
			entry.RawSetString("x", lua.LNumber(at.X))
			entry.RawSetString("y", lua.LNumber(at.Y))
			entry.RawSetString("attacked", lua.LBool(len(attackers) > 0))
			log.Append(entry)
		}
		return m
	})
	a.Push(log)
	return 2
}

func generateScript(r dungeon.Recipe) string {
	return fmt.Sprintf("world = dungeon.generate({ generator = %q, seed = \"%d\", width = %d, height = %d })\n", r.Generator, r.Seed, r.Width, r.Height)
}

// mapScript draws the map, since a check may have changed it after generating it. Each row is
// quoted, so that indenting the script does not move the map.
func mapScript(m *dungeon.Map) string {
	var rows strings.Builder
	for row := range strings.Lines(m.String()) {
		fmt.Fprintf(&rows, "  %s,\n", trial.Copy(lua.LString(strings.TrimSuffix(row, "\n"))))
	}
	return fmt.Sprintf("world = dungeon.parse(table.concat({\n%s}, \"\\n\"), \"%d\")\n", &rows, m.Recipe.Seed)
}

func mapBoard(caption string, m *dungeon.Map) result.Board {
	return result.Board{Caption: caption, Text: m.String(), Picture: drawing.Picture(m, "").Board}
}
