package reference

import (
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/words"
)

// checkEntries describes the names that only an assignment's checks have. Each example works as a
// checks.lua, and not as a program.
var checkEntries = []bindings.Entry{
	{Name: "check", Params: "name: string, settings?: table, body: function",
		Doc: "Defines a check, which earns all of its points or none. The settings are points (1), hint, and rounds (1): " +
			"how many times the function runs, each time with other random numbers.",
		Example: inCheck(`compare.call("add", math.random(100), 2)`)},

	{Name: "compare", Type: "table", Doc: "Runs the student's code and your solution, and fails the check if they differ.",
		Example: inCheck(`compare.call("add", 1, 2)`)},
	{Name: "compare.world", Params: "world: World, steps?: integer, settings?: table",
		Doc: "Passes if, after each step (1 if left out), every cell holds the same class, facing the same way. " +
			`The settings { colors = true } and { fields = { "steps" } } compare more. With { trail = false }, flowers dropped on the way do not count. ` +
			`The solution's layers are compared too, or those in { layers = { "sand" } }. { keys = { [3] = "left" } } presses a key before step 3.`,
		Example: inCheck(shuttleWorld, "compare.world(world, 4)")},
	{Name: "compare.chances", Params: "world: World, settings?: table",
		Doc:     "For an actor that picks at random. Passes if one step ends only in ways that the solution's can, and in most of them.",
		Example: inCheck(shuttleWorld, "compare.chances(world)")},
	{Name: "compare.call", Params: "name: string, ...: any",
		Doc: "Passes if the student's function returns the same values as yours, and leaves a world among its arguments the same. " +
			"If yours returns nothing, what they print and what they leave in their table arguments is compared.",
		Example: inCheck(`compare.call("add", 1, 2)`)},
	{Name: "compare.prints", Params: "name: string, ...: any",
		Doc:     "Passes if the student's function prints the same lines as yours, whatever it returns. Spaces at the end of a line do not count.",
		Example: inCheck(`compare.prints("greet", "Ada")`)},
	{Name: "compare.changes", Params: "name: string, ...: any",
		Doc:     "Passes if the student's function leaves the same in its table and world arguments as yours, whatever it returns or prints.",
		Example: inCheck(`compare.changes("order", { 3, 1, 2 })`)},
	{Name: "compare.program", Params: "file: string",
		Doc:     "Runs one of the student's files from top to bottom, and passes if it prints the same lines as yours.",
		Example: inCheck(`student.input("Ada")`, `compare.program("work.lua")`)},
	{Name: "compare.any_order", Params: "name: string, ...: any",
		Doc:     "Is like compare.call, but a list that the function returns may be in any order.",
		Example: inCheck(`compare.any_order("divisors", 12)`)},

	{Name: "expect", Type: "table", Doc: "Judges a result yourself, for when many answers are right.",
		Example: inCheck(`expect.equal(student.call("add", 1, 2), 3, "the sum")`)},
	{Name: "expect.that", Params: "condition: any, message: string",
		Doc:     "Fails the check with the message, unless the condition holds.",
		Example: inCheck(`expect.that(student.call("add", 1, 2) == 3, "1 and 2 make 3.")`)},
	{Name: "expect.equal", Params: "got: any, wanted: any, what?: string",
		Doc:     "Fails the check unless the two are the same plain data.",
		Example: inCheck(`expect.equal(student.call("add", 1, 2), 3, "the sum")`)},
	{Name: "expect.world", Params: "world: World, steps: integer, settings: table, judge: function",
		Doc: "Runs the world with the student's code, and calls judge with the last world, the places of the student's " +
			"first actor, and the first world. The judge should use only its arguments.",
		Example: inCheck(shuttleWorld, "expect.world(world, 1, {}, function(last, path, first)",
			`  expect.that(path[2] ~= path[1], "It should move.")`, "end)")},

	{Name: "student", Type: "table", Doc: "Reaches the student's code, which runs apart from the checks. Only copies of plain data cross.",
		Example: inCheck(`expect.equal(student.call("add", 1, 2), 3, "the sum")`)},
	{Name: "student.class", Params: "name: string", Returns: "class",
		Doc:     "Returns a stand-in for a class of the student's, or of support/, to put in a world.",
		Example: inCheck(shuttleWorld, "compare.world(world)")},
	{Name: "student.world", Params: "name: string", Returns: "class",
		Doc: "Returns a stand-in for a class of worlds of the student's, or of support/. The real class is given the same arguments, " +
			"and then the actors and the layers' numbers that you have put into the stand-in.",
		Example: inCheck(`local world = student.world("Pond")({ rows = 3, cols = 3 })`, `world:layer("water"):set(1, 1, 8)`, "compare.world(world, 2)")},
	{Name: "student.search", Params: "searcher: string, rules: table, about?: string", Returns: "any[]?, integer",
		Doc: "Runs the student's searcher on a puzzle of yours, and returns its path, or nil, and how many states it expanded. A path that breaks " +
			"the rules fails the check. The rules stay with the checks, out of the searcher's reach. about describes the puzzle in a failure.",
		Example: inCheck(`local path = student.search("mine", {`, "  start = 1,", "  moves = function(n) return { n + 1 } end,",
			"  solved = function(n) return n == 3 end,", "})", `expect.equal(path, { 1, 2, 3 }, "The path")`)},
	{Name: "student.input", Params: "...: string|number",
		Doc:     "Sets the lines that io.read reads, for the rest of this round. Each call, program or world starts again at the first.",
		Example: inCheck(`student.input("Ada", 17)`, `compare.prints("greet", "Grace")`)},
	{Name: "student.call", Params: "name: string, ...: any",
		Doc:     "Calls a global function of the student's, or one in the table that their file returns, and returns its results.",
		Example: inCheck(`expect.equal(student.call("add", 1, 2), 3, "the sum")`)},
	{Name: "student.solve", Params: "strategy: string, cards: integer[], target?: integer", Returns: "string?",
		Doc: "Returns the answer of the student's strategy, or nil.",
		Example: inCheck(`local answer = student.solve("mine", { 6, 6, 6, 6 })`,
			`expect.that(answer and twentyfour.check({ 6, 6, 6, 6 }, answer) == "correct", "That is not 24.")`)},
	{Name: "student.generate", Params: "generator: string, settings?: table", Returns: "Map",
		Doc:     "Returns a map from the student's generator. The settings are width, height and seed; each round has its own seed unless you give one.",
		Example: inCheck(`local map = student.generate("mine", { width = 40, height = 20 })`, `expect.that(#map:rooms() > 0, "There is no room.")`)},
	{Name: "student.apply", Params: "rule: string, map: Map", Returns: "Map",
		Doc:     "Returns a copy of the map after the student's rule.",
		Example: inCheck(hallMap, `expect.equal(student.apply("mine", map):get(3, 1), "coin", "the far end")`)},
	{Name: "student.monster", Params: "name: string, map: Map, place: table, turns: integer, flight?: table[]", Returns: "Map, table[]",
		Doc: "Plays the student's monster from a place. Returns the map afterwards, and a list with x, y and attacked for each turn. " +
			"flight lists where the avatar stands in each turn.",
		Example: inCheck(hallMap, `local _, turns = student.monster("mine", map, { x = 3, y = 1 }, 1)`,
			`expect.equal(turns[1].x, 2, "its x after one turn")`)},
}

const (
	shuttleWorld = "local Shuttle = student.class(\"Shuttle\")\nlocal world = World({ rows = 3, cols = 3 })\nworld:add(Shuttle(), 2, 1)"
	hallMap      = `local map = dungeon.parse("#####\n#@..#\n#####")`
)

func inCheck(lines ...string) string {
	return "check(\"works\", { points = 2 }, function()\n" + words.Indent(strings.Join(lines, "\n"), "  ") + "\nend)"
}

// checkPages explains one of those names.
func checkPages(name string) (pages []string) {
	for _, entry := range checkEntries {
		if entry.Name == name {
			entry.Doc += " Only an assignment's checks.lua and hidden.lua have it."
			pages = append(pages, page(entry))
		}
	}
	return pages
}
