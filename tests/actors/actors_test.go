// Package actors tests the bundled actors and scenarios through the real binary.
package actors

import (
	"fmt"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// prelude lets a test draw a world on one line, with / between the rows, and see it the same way.
const prelude = `
local LEGEND = "\nJ = Jumper, M = MazeBug, W = WeightedMazeBug, H = ChameleonCritter, K = CrabCritter, Q = QuickCrab" ..
  ", G = KingCrab, R = RockHound, D = ChameleonKid, F = Fox, r = Rabbit, g = Grass"
local SIGNS = { Rock = "#", Flower = "*" }
for sign, name in (LEGEND .. " A = Actor B = Bug C = Critter"):gmatch("(%a) = (%a+)") do SIGNS[name] = sign end
local ARROWS = { [0] = "", [90] = ">", [180] = "v", [270] = "<" }

local function parse(rows) return World.parse(rows:gsub("/", "\n") .. LEGEND) end

local function sign_of(actor)
  if actor:class_name() == "Rock" and actor:color() == Color.RED then return "X" end
  return SIGNS[actor:class_name()] or "@"
end

local function draw(world)
  local rows = {}
  for row = 0, world:rows() - 1 do
    local cells = {}
    for col = 0, world:cols() - 1 do
      local actor = world:get(row, col)
      cells[col + 1] = actor and sign_of(actor) .. (ARROWS[actor:direction()] or "+") or "."
    end
    rows[row + 1] = table.concat(cells, " ")
  end
  return table.concat(rows, " / ")
end

-- film prints a world after each of some steps.
local function film(world, steps)
  for _ = 1, steps do
    world:step()
    print(draw(world))
  end
end

-- rigged is an empty world whose draws are the numbers given. One more is an error.
local function rigged(rows, cols, ...)
  local draws = { ... }
  return World({ rows = rows, cols = cols, random = function() return assert(table.remove(draws, 1), "one draw too many") end })
end
`

// story is a script and the lines that it prints, with tabs as spaces.
type story struct {
	script string
	want   []string
}

// steps is the story of a drawn world, and how it looks after each step.
func steps(start string, after ...string) story {
	return story{fmt.Sprintf("film(parse(%q), %d)", start, len(after)), after}
}

func prints(script string, lines ...string) story { return story{script, lines} }

func tell(t *testing.T, stories map[string]story) {
	for name, story := range stories {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := harness.NewDesk(t).Lua(prelude + story.script)
			got, want := strings.ReplaceAll(strings.TrimSpace(result.OK()), "\t", " "), strings.Join(story.want, "\n")
			if got != want || result.Err != "" {
				t.Errorf("got\n%s\nwant\n%s\n%s", got, want, result.Err)
			}
		})
	}
}

func TestJumper(t *testing.T) {
	tell(t, map[string]story{
		"open ground":               steps("J> . . . .", ". . J> . .", ". . . . J>"),
		"a rock two ahead":          steps("J> . # .", ". J> # .", ". . # J>"),
		"a flower two ahead":        steps("J> . * . .", ". . J> . .", ". . . . J>"),
		"two ahead is off the grid": steps("J> .", ". J>"),
		"facing the edge":           steps(". J>", ". Jv", ". J<", "J< ."),
		"an actor two ahead":        steps("J> . A .", ". J> Av .", ". . A J>"),
		"jumpers face to face":      steps(". J> J< .", "J< . . J>"),
		"jumpers one cell apart":    steps("J> . J< .", "J< J> . ."),
		"jumpers two cells apart":   steps("J> . . J<", ". J< J> ."),
		"what it jumps over stays":  steps("J> # . * . A .", ". # J> * . Av .", ". # . * J> A .", ". # . * . Av J>"),
		"it moves onto a flower":    steps("J> * #", ". J> #"),
		"both cells blocked":        steps("J> # #", "Jv # #"),
		"diagonally":                steps(". . . / . # . / J↗ . .", ". . J+ / . # . / . . ."),
		"outside a world":           prints(`print(Jumper():can_jump(), Jumper():can_move(), Jumper():is(Bug))`, "false false false"),
		"it takes no draws":         prints(`local w = rigged(1, 2) w:add(Jumper(), 0, 0) film(w, 2)`, "J> .", ". J>"),
		"a subclass changes the turn": prints(`local Lefty = Jumper:extend("Lefty")
			function Lefty:turn() self:set_direction(self:direction() - 90) end
			local w = rigged(1, 1) w:add(Lefty(), 0, 0) film(w, 1)`, "@<"),
	})
}

func TestLocationAhead(t *testing.T) {
	tell(t, map[string]story{
		"it agrees with adjacent": prints(`local bug, same = World():add(Bug(), 0, 0), 0
			for direction = 0, 359 do
				bug:set_direction(direction)
				local near = bug:location():adjacent(direction)
				if bug:location_ahead() == near and bug:location_ahead(2) == near:adjacent(direction) then same = same + 1 end
			end
			print(same)`, "360"),
		"behind, and in no world": prints(`print(World():add(Bug(), 4, 2):location_ahead(-3), Bug():location_ahead())`, "(7, 2) nil"),
	})
}

func TestBugs(t *testing.T) {
	const run = `local function run(bug, rows, cols, row, col, steps)
		local w = rigged(rows, cols) w:add(bug, row, col) w:step(steps) print(draw(w)) return w end `
	tell(t, map[string]story{
		"a box":                    prints(run+`run(BoxBug(2), 4, 4, 3, 0, 12)`, ". . . . / * * * . / * . * . / @ * * ."),
		"a box cut short":          prints(run+`run(BoxBug(5), 2, 2, 1, 0, 3)`, "* @> / * ."),
		"a box of side 0 spins":    prints(run+`run(BoxBug(0), 2, 1, 1, 0, 3)`, ". / @<"),
		"an octagon":               prints(run+`run(CircleBug(1), 4, 4, 2, 0, 16)`, ". * * . / * . . * / @ . . * / . * * ."),
		"a spiral":                 prints(run+`run(SpiralBug(1), 4, 5, 1, 2, 13)`, ". . * * * / . . * . * / . . . . * / @< * * * *"),
		"a forced corner grows it": prints(`local w = rigged(1, 1) local bug = w:add(SpiralBug(3), 0, 0) w:step(2) print(bug.side)`, "5"),
		"a Z, and no more":         prints(run+`run(ZBug(2), 3, 4, 0, 0, 30)`, "* * * . / . * . . / * * @> ."),
		"a blocked Z waits": prints(`local w = parse(". . # / . . . / . . .") w:add(ZBug(2), 0, 0) w:step(9) print(draw(w))
			w:remove(0, 2) w:step(7) print(draw(w))`, "* @> # / . . . / . . .", "* * * / . * . / * * @>"),
		"a dance repeats":   prints(run+`run(DancingBug({ 2, 0 }), 3, 3, 0, 0, 4)`, "* * * / . . * / . . @v"),
		"no dance is a Bug": prints(run+`run(DancingBug({}), 2, 2, 1, 0, 4)`, "* @> / * ."),
	})
}

func TestMazeBugs(t *testing.T) {
	const found = "MazeBug found the exit. Steps taken: "
	tell(t, map[string]story{
		"it stops beside the exit":  prints(`film(parse("M . . X"), 3)`, "* M> . X", found+"2", "* * M> X", "* * M> X"),
		"it starts beside the exit": prints(`film(parse("M X"), 1)`, found+"0", "M X"),
		"a corner is not beside":    steps("M # / # X", "M # / # X"),
		"with no exit it goes home": steps("M . . #", "* M> . #", "* * M> #", "* M< * #", "M< * * #", "M< * * #"),
		"backing up counts": prints(`local w = rigged(1, 5, 0.9, 0, 0) w:add(Rock("red"), 0, 4) w:add(MazeBug(), 0, 2) w:step(9)`,
			"MazeBug found the exit. Steps taken: 5"),
		"it waits when the way back is blocked": prints(`local w = parse("M . .") w:step(2) w:add(Rock(), 0, 1) film(w, 1)
			w:remove(0, 1) film(w, 1)`, "* # M>", "* M< *"),
		"weights follow the path": prints(`local w = parse("W . . #") local bug = w:get(0, 0)
			for _ = 1, 4 do w:step() print(bug.weights[90], bug.weights[270]) end`, "2 1", "3 1", "2 1", "1 1"),
		"a heavier direction wins more draws": prints(`local bug = rigged(1, 1, 0.24, 0.26, 0.99):add(WeightedMazeBug())
			bug.weights[90] = 3 for _ = 1, 3 do print(bug:choose({ 0, 90 })) end`, "0", "90", "90"),
	})
}

func TestCritters(t *testing.T) {
	const grey = `local function grey(critter) critter:set_color("#646464") return critter end `
	tell(t, map[string]story{
		"a chameleon copies, then faces its move": prints(`local w = rigged(2, 2, 0.6, 0) local c = w:add(ChameleonCritter(), 0, 0)
			w:add(Rock("green"), 0, 1) w:add(Rock("yellow"), 1, 1) film(w, 1) print(c:color())`, ". # / Hv #", "#ffff00"),
		"a stuck chameleon faces east": steps("H *", "H> *"),
		"a modified one darkens only alone": prints(grey+`local w = parse(". .") local c = w:add(grey(ModifiedChameleonCritter()))
			w:step() print(c:color()) w:add(Rock("red")) w:step() print(c:color())`, "#5f5f5f", "#ff0000"),
		"a kid ignores its sides": prints(grey+`local w = parse("X . X") local c = w:add(grey(ChameleonKid()), 0, 1)
			w:step() print(c:color()) w:step() print(c:color())`, "#5f5f5f", "#ff0000"),
		"a kid looks ahead, then behind": prints(`local w = parse("* / D / #") local seen = w:get(1, 0):get_actors()
			print(#seen, seen[1]:class_name(), seen[2]:class_name())`, "2 Flower Rock"),
		"a hound eats only rocks": steps("# R *", "R . *"),
		"bluster counts critters within two cells": prints(grey+`for courage = 1, 2 do
			local w = parse(". # K> K>") local c = w:add(grey(BlusterCritter(courage)), 0, 0) c:act() print(c:color()) end`, "#5a5a5a", "#6e6e6e"),
		"bluster keeps its channels in range": prints(`for courage = 0, 1 do
			local c = parse("."):add(BlusterCritter(courage)) c:act() print(c:color()) end`, "#0000f5", "#0a0aff"),
		"a crab eats in front only":   steps("* # * / . K * / * * *", ". # . / K . * / * * *"),
		"a stuck crab turns":          prints(`local w = rigged(1, 1, 0.49, 0.5, 0.5) w:add(CrabCritter(), 0, 0) film(w, 3)`, "K<", "K", "K>"),
		"a quick crab dashes":         steps(". Q . .", ". . . Q"),
		"a quick crab cannot leap":    steps(". # Q . #", ". # . Q #"),
		"a king shoves straight away": steps(". . . . . / . # # # . / . # G . .", "# . # . # / . . . . . / . # . G ."),
		"a king removes the stuck":    steps("# . / * # / G .", "# . / . . / . G"),
	})
}

func TestShowpieces(t *testing.T) {
	tell(t, map[string]story{
		"a rabbit eats":              prints(`local w = parse("r g") local r = w:get(0, 0) r.energy = 2 film(w, 1) print(r.energy == 1 + r.meal)`, ". r>", "true"),
		"a full fox spares a rabbit": prints(`local w = parse("F r") local f = w:get(0, 0) f.energy = 99 film(w, 1)`, "F r"),
		"a fox starves":              prints(`local w = parse("F #") w:get(0, 0).energy = 2 film(w, 2)`, "F #", ". #"),
		"a baby gets half the energy": prints(`local w = rigged(1, 2, 0, 0) w:add(Fox(), 0, 0).energy = 17 film(w, 1)
			print(w:get(0, 0).energy, w:get(0, 1).energy)`, "F F>", "8 8"),
		"the sun sows empty cells only": prints(`local w = parse(". . #") w:add(Sun(), 0, 0) w:step(30) print(draw(w))`, "@ g #"),
		// Langton's ant is known to settle into a road that repeats every 104 moves, two cells further on each way.
		"the ant builds its road": prints(`local w = World({ unbounded = true }) local ant = w:add(LangtonsAnt(), 0, 0)
			ant.moves_per_step = 104 w:step(100)
			for _ = 1, 3 do
				local from, tiles = ant:location(), #w:actors(Tile) + ant.coats
				w:step()
				print(math.abs(ant:location().row - from.row), math.abs(ant:location().col - from.col), #w:actors(Tile) + ant.coats - tiles)
			end`, "2 2 12", "2 2 12", "2 2 12"),
		"the ant respects edges and rocks": prints(`local w = parse(". #") w:add(LangtonsAnt(), 0, 0).moves_per_step = 5 film(w, 1)`, "@> #"),
	})
}
