package hint

import (
	"strings"

	"terrarium/runtime/internal/words"
)

// In the tables below, <x> stands for the object or the first argument, and <args> for all the arguments.

// foreignValues are names that other languages have for true, false and nil.
var foreignValues = words.ByWord(map[string]string{
	"True TRUE":   "Write true, in lower case.",
	"False FALSE": "Write false, in lower case.",
	"Nil NIL":     "Write nil, in lower case.",
	"null NULL Null None none nullptr undefined": "Lua's word for no value is nil.",
})

const (
	noFiles   = "Scripts cannot use files. To use another script, write require(\"name\")."
	noWaiting = "Scripts cannot wait. The view sets the speed, and world:step() moves time on."
	noExit    = "To leave a function or the script, write return."
	noHost    = "Terrarium leaves it out, so that no script can reach the computer."
)

// foreignNames are globals and library functions of other languages, or of other builds of Lua.
var foreignNames = words.ByWord(map[string]string{
	"this": "Inside a method, the object is called self.",
	"len strlen sizeof length size table.length table.len table.size table.count string.length string.size": "Write #<x> for the length of a list or a text.",
	"str String toString to_string":                       "Write tostring(<x>).",
	"int float Integer Double Number parseInt parseFloat": "Turn text into a number with tonumber(<x>), and round down with math.floor.",
	"round math.round":                                    "To round, write math.floor(<x> + 0.5).",
	"range xrange":                                        "Count with for i = 1, 10 do ... end; both ends are included.",
	"enumerate":                                           "Write for i, item in ipairs(<x>) do ... end.",
	"System console Console println puts echo alert cout io.print": "To show something, write print(...).",
	"printf sprintf": "Write print(string.format(<args>)).",
	"random Random rand randint math.randint math.rand": "Write math.random(low, high) for a whole number, or math.random() for one from 0 to 1.",
	"sorted Collections Arrays":                         "Sort a list in place with table.sort(list).",
	"list dict set List ArrayList HashMap Array":        "Lists and maps are tables. Make an empty one with {}.",
	"sum math.sum":      "Add the items up in a loop: for _, n in ipairs(<x>) do total = total + n end.",
	"isinstance typeof": "Write type(<x>) for a value's type, or actor:is(Class) for an actor's class.",
	"append push table.append table.push table.add": "Add to a list with table.insert(list, item).",
	"table.pop table.delete":                        "Take an item out with table.remove(list), or table.remove(list, position).",
	"table.contains table.find table.index":         "Look for an item with a loop: for i, item in ipairs(<x>) do ... end.",
	"table.join":                                    "Write table.concat(<args>).",
	"string.split":                                  `Walk the words with for word in string.gmatch(<x>, "%S+") do ... end.`,
	"math.inf Infinity":                             "Write math.huge.",
	"try":                                           "Catch an error with pcall: local ok, problem = pcall(function() ... end).",
	"throw raise Error Exception":                   `Write error("what went wrong").`,
	"switch":                                        "Write if x == 1 then ... elseif x == 2 then ... else ... end.",
	"import":                                        `To use a file of your own, write local name = require("name").`,
	"class":                                         `Make a class with local Shy = Bug:extend("Shy").`,
	"open io.open io.close io.input io.output os.remove os.rename dofile loadfile": noFiles,
	"sleep wait time.sleep os.sleep Thread":                                        noWaiting,
	"input raw_input Scanner scanf prompt":                                         `Ask with io.write("..."), then read the answer with io.read().`,
	"io.stdin":                                                                     "Read what the user types with io.read().",
	"io.stdout io.stderr":                                                          "Write with io.write(...) or print(...).",
	"io.flush":                                                                     "Delete it: what a script writes is shown without it.",
	"io.lines":                                                                     "Scripts cannot use files. Read each line that the user types with io.read(), which gives nil after the last.",
	"os.difftime":                                                                  "Subtract one time from the other.",
	"eval":                                                                         "Run text as code with load(text)().",
	"setfenv getfenv":                                                              `To give code its own globals, write load(text, "name", "t", globals).`,
	"module":                                                                       "Start the file with local M = {}, put its functions in M, and end it with return M.",
	"package.path package.cpath package.searchers package.loaders":                                                    `Delete this line. require finds the files of the scripts folder and those beside the script, as in require("folder.name").`,
	"os.execute os.getenv os.tmpname os.setlocale io.popen debug newproxy string.dump package.loadlib package.config": noHost,
	"exit quit os.exit": noExit,
})

// laterNames belong to a later Lua, or to LuaJIT, and are not in Terrarium.
var laterNames = words.ByWord(map[string]string{
	"bit bit32":                   "Use the operators: a & b, a | b, a ~ b, ~a, a << n and a >> n.",
	"_ENV":                        `The globals are in _G. To give code its own, write load(text, "name", "t", globals).`,
	"warn":                        "Write print(<args>).",
	"math.ult":                    "Compare with <, for numbers that are not negative.",
	"string.pack string.packsize": "Build the bytes with string.char, as in string.char(n >> 8, n & 255).",
	"string.unpack":               "Read the bytes with string.byte, and join them with << and |.",
	"table.create table.new":      "Write {}: a table grows as it is filled.",
	"coroutine.close":             "Delete it: a coroutine that nothing refers to is cleared away.",
	"coroutine.isyieldable":       "Write coroutine.running() ~= nil.",
})

const ofLaterLua = " belongs to another version of Lua, and Terrarium does not have it"

// leftOut are standard globals that a careful script may test for.
var leftOut = words.ByWord(map[string]string{
	"dofile loadfile getfenv setfenv newproxy module debug channel _printregs jit bit bit32 warn _ENV arg": "",
})

// The keys below are in lower case without underscores; see fold.

var listMethods = words.ByWord(map[string]string{
	"length len size count getn":    "Write #<x> for the number of items.",
	"add append push insert":        "Write table.insert(<x>, <args>).",
	"pop":                           "Write table.remove(<x>), which returns the last item.",
	"remove removeat delete splice": "Write table.remove(<x>, position).",
	"shift":                         "Write table.remove(<x>, 1).",
	"get":                           "Write <x>[<args>]; lists start at 1.",
	"set put":                       "Write <x>[key] = value.",
	"sort":                          "Write table.sort(<x>).",
	"join concat":                   `Write table.concat(<x>, ", ").`,
	"isempty empty":                 "Write #<x> == 0.",
	"clear":                         "Write <x> = {}.",
	"first":                         "Write <x>[1].",
	"last":                          "Write <x>[#<x>].",
	"contains includes indexof index find foreach map filter": "Walk the list with for i, item in ipairs(<x>) do ... end.",
	"items keys values keyset entries":                        "Write for key, value in pairs(<x>) do ... end.",
	"containskey haskey has":                                  "Write <x>[<args>] ~= nil.",
})

var textMethods = words.ByWord(map[string]string{
	"length size":                     "Write #<x> for the length of a text.",
	"touppercase toupper":             "Write <x>:upper().",
	"tolowercase tolower":             "Write <x>:lower().",
	"equals":                          "Compare texts with ==, as in <x> == <args>.",
	"charat substring substr slice":   "Write <x>:sub(first, last); positions start at 1.",
	"indexof index contains includes": "Write <x>:find(<args>, 1, true), which is nil if it is not there.",
	"replace replaceall":              "Write <x>:gsub(<args>).",
	"split":                           `Walk the words with for word in <x>:gmatch("%S+") do ... end.`,
	"strip trim":                      `Write <x>:match("^%s*(.-)%s*$").`,
	"startswith":                      "Write <x>:sub(1, #start) == start.",
	"endswith":                        "Write <x>:sub(-#ending) == ending.",
	"join":                            "Write table.concat(<args>, <x>).",
	"concat append":                   "Join text with two dots: <x> .. <args>.",
	"isempty":                         `Write <x> == "".`,
})

// objectMethods are what any object has in other languages.
var objectMethods = words.ByWord(map[string]string{
	"equals":     "Compare with ==, as in <x> == <args>.",
	"tostring":   "Write tostring(<x>).",
	"compareto":  "Compare with <, == and >.",
	"instanceof": "Write <x>:is(<args>).",
})

// worldHabits are what people look for on a world, an actor or a place, and find elsewhere.
var worldHabits = words.ByWord(map[string]string{
	"distance distanceto dist distancefrom":     "Write world:distance_between(from, to), with two places.",
	"nearest closest findnearest":               "Loop over world:actors(Class), and keep the one with the least world:distance_between(from, to).",
	"isempty isfree":                            "A cell is empty if world:get(place) == nil.",
	"clear removeall":                           "Remove each of world:actors() in a loop. For a new level, call World.init(self, settings) again.",
	"neighbors neighbours getneighbors":         "Ask the world: self:world():neighbors(self:location()).",
	"touching istouching collides collideswith": "A cell holds one actor, so look before you move: world:get(place) gives whoever is there.",
})

// javaNames are GridWorld's Java methods whose Lua names differ by more than style and a "get".
var javaNames = words.ByWord(map[string]string{
	"getgrid grid":                      "world",
	"removeselffromgrid removeself die": "remove",
	"getadjacentlocation":               "adjacent",
	"getnumrows":                        "rows",
	"getnumcols":                        "cols",
	"getvalidadjacentlocations":         "valid_adjacent",
	"getemptyadjacentlocations":         "empty_adjacent",
	"getoccupiedadjacentlocations":      "occupied_adjacent",
	"getoccupiedlocations":              "occupied",
	"put addactor":                      "add",
	"getclass":                          "class_name",
	"setlocation":                       "move_to",
	"position getposition pos loc":      "location",
	"x getx column getcolumn":           "col",
	"y gety":                            "row",
	"rotate turnright":                  "turn",
	"forward moveforward":               "move",
})

func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func fill(fix, x, args string) string {
	return strings.NewReplacer("<x>", x, "<args>", args).Replace(fix)
}
