package bindings

// StandardReference describes the part of Lua's own library that scripts can use, by module. The
// sandbox supplies the code.
func StandardReference() [][]Entry {
	return [][]Entry{baseEntries(), stringEntries(), tableEntries(), mathEntries(), utf8Entries(), coroutineEntries(), outsideEntries()}
}

func described(name, params, returns, doc, example string) Entry {
	return Entry{Name: name, Params: params, Returns: returns, Doc: doc, Example: example}
}

func baseEntries() []Entry {
	return []Entry{
		{Name: "_G", Type: "table", Doc: "The table of all global variables.", Example: "score = 3\nprint(_G.score)"},
		{Name: "_VERSION", Type: "string", Doc: "The version of the language.", Example: "print(_VERSION)"},
		{Name: "arg", Type: "string[]", Doc: "The words after the file's name in `terrarium run FILE ...`.", Example: "print(#arg)"},
		described("print", "...: any", "", "Shows its arguments on one line.", `print("steps:", 3)`),
		described("type", "value: any", "string", `What sort of value this is, such as "number", "string", "table" or "nil".`, "print(type(3), type({}))"),
		described("tostring", "value: any", "string", "Any value as text.", `print("done: " .. tostring(true))`),
		described("tonumber", "text: any, base?: integer", "number?", "The number that some text spells, or nil.", `print(tonumber("12") + 1, tonumber("ff", 16))`),
		described("ipairs", "list: table", "function", "Goes through a list in order, in a for loop.", "for i, card in ipairs({ 3, 8 }) do\n  print(i, card)\nend"),
		described("pairs", "t: table", "function", "Goes through every key of a table, or every field of an actor, in a for loop.",
			"for key, value in pairs({ size = 3 }) do\n  print(key, value)\nend"),
		described("next", "t: table, key?: any", "any, any", "The key and value after a key. next(t) is nil for an empty table.", "print(next({}) == nil)"),
		described("unpack", "list: table, first?: integer, last?: integer", "...", "A list's items as separate values.", "print(math.max(unpack({ 3, 8, 5 })))"),
		described("select", "n: integer|string, ...: any", "...", `The arguments from the nth on, or with "#" how many there are.`, `print(select("#", "a", "b"), select(2, "a", "b"))`),
		described("require", "name: string", "any", `Runs a file of the scripts folder, the standard library or the script's own folder once, and gives what it returns. "tools.dice" is tools/dice.lua.`,
			"local lists = require(\"lists\")\nprint(#lists.filter({ 1, 2, 3 }, function(n) return n > 1 end))"),
		described("error", "message: any, level?: integer", "", "Stops with an error. Level 2 blames the line that called this function.", `print(pcall(error, "too small"))`),
		described("assert", "condition: any, message?: any", "...", "Stops with an error if the condition is false or nil.", `assert(1 + 1 == 2, "sums are broken")`),
		described("pcall", "f: function, ...: any", "boolean, ...", "Calls a function, and gives true and its results, or false and its error. It cannot catch a limit.", `print(pcall(tonumber))`),
		described("xpcall", "f: function, handler: function, ...: any", "boolean, ...", "Like pcall, but an error goes through the handler first.", `print(xpcall(error, function() return "oops" end))`),
		described("load", "source: string|function, name?: string, mode?: string, globals?: table", "function?, string?", "Like loadstring, but the code may have globals of its own.",
			`print(load("return n * 4", "sum", "t", { n = 6 })())`),
		described("loadstring", "source: string, name?: string", "function?, string?", "Turns Lua text into a function, or gives nil and an error.", `print(loadstring("return 6 * 4")())`),
		described("setmetatable", "t: table, meta: table?", "table", "Gives a table a metatable, whose __index, __add and the like change how it behaves.",
			"local t = setmetatable({}, { __index = { size = 1 } })\nprint(t.size)"),
		described("getmetatable", "value: any", "any", "A value's metatable, or nil.", "print(getmetatable({}))"),
		described("rawget", "t: table, key: any", "any", "t[key], ignoring any metatable.", `print(rawget({ size = 1 }, "size"))`),
		described("rawlen", "value: table|string", "integer", "The same as #value.", "print(rawlen({ 3, 8 }))"),
		described("rawset", "t: table, key: any, value: any", "table", "t[key] = value, ignoring any metatable.", `print(rawset({}, "size", 1).size)`),
		described("rawequal", "a: any, b: any", "boolean", "a == b, ignoring any metatable.", "print(rawequal({}, {}))"),
		described("collectgarbage", "option?: string", "number", "Memory is freed by itself, so there is no need to call this.", `collectgarbage("collect")`),
	}
}

func stringEntries() []Entry {
	const search = "text: string, pattern: string"
	return []Entry{
		{Name: "string", Type: "table", Doc: `Functions on text. Each also works as a method: ("hi"):upper(). Positions count bytes from 1. ` +
			"In a pattern %d is a digit, %a a letter, %s a space and . anything; + repeats, and brackets capture.", Example: `print(("hi"):upper())`},
		described("string.format", "format: string, ...: any", "string", "Fills values into text: %d for a whole number, %.2f for two decimals, %s for text.", `print(string.format("%s has %.2f", "Ada", 2 / 3))`),
		described("string.len", "text: string", "integer", "The length in bytes, the same as #text.", `print(string.len("bug"))`),
		described("string.sub", "text: string, first: integer, last?: integer", "string", "A part of the text. -1 is the last position.", `print(string.sub("jumper", 1, 4))`),
		described("string.rep", "text: string, times: integer, between?: string", "string", "The text repeated.", `print(string.rep("#", 10))`),
		described("string.upper", "text: string", "string", "The text in capitals.", `print(string.upper("bug"))`),
		described("string.lower", "text: string", "string", "The text in small letters.", `print(string.lower("BUG"))`),
		described("string.reverse", "text: string", "string", "The text backwards.", `print(string.reverse("bug"))`),
		described("string.byte", "text: string, first?: integer, last?: integer", "...", "The codes of the bytes at those positions.", `print(string.byte("A"))`),
		described("string.char", "...: integer", "string", "Text made from byte codes.", "print(string.char(72, 105))"),
		described("string.find", search+", start?: integer, plain?: boolean", "integer?, integer?", "Where a pattern first starts and ends, or nil.", `print(string.find("rock 12", "%d+"))`),
		described("string.match", search+", start?: integer", "...", "The first match of a pattern, or its captures, or nil.", `print(string.match("3 by 4", "(%d+) by (%d+)"))`),
		described("string.gmatch", search, "function", "Goes through every match of a pattern, in a for loop.", "for word in string.gmatch(\"two words\", \"%a+\") do\n  print(word)\nend"),
		described("string.gfind", search, "function", "An old name for string.gmatch.", `print(string.gfind("a b", "%a")())`),
		described("string.gsub", search+", with: string|table|function, most?: integer", "string, integer", "The text with each match replaced, and how many there were.", `print(string.gsub("a-b-c", "-", "+"))`),
	}
}

func tableEntries() []Entry {
	return []Entry{
		{Name: "table", Type: "table", Doc: "Functions on lists. A list starts at 1, and #list is its length.", Example: "local cards = { 3, 8 }\nprint(#cards, cards[1])"},
		described("table.insert", "list: table, position?: integer, value: any", "", "Adds a value at the end of a list, or at a position.", "local cards = {}\ntable.insert(cards, 8)\nprint(cards[1])"),
		described("table.remove", "list: table, position?: integer", "any", "Takes out the last item, or the one at a position, and gives it.", "print(table.remove({ 3, 8 }))"),
		described("table.concat", "list: table, between?: string, first?: integer, last?: integer", "string", "Joins a list of text or numbers.", `print(table.concat({ 3, 3, 8 }, ", "))`),
		described("table.sort", "list: table, before?: function", "", "Sorts a list in place. before(a, b) says whether a comes first.", "local cards = { 8, 3 }\ntable.sort(cards)\nprint(cards[1])"),
		described("table.pack", "...: any", "table", "A list of the arguments, with their number in its field n.", "print(table.pack(3, nil, 8).n)"),
		described("table.move", "list: table, first: integer, last: integer, position: integer, into?: table", "table", "Copies some items to a position in the same list, or in another.",
			"print(table.move({ 3, 8 }, 1, 2, 1, {})[2])"),
		described("table.unpack", "list: table, first?: integer, last?: integer", "...", "The same as unpack.", "print(table.unpack({ 3, 8 }))"),
		described("table.maxn", "t: table", "number", "The largest positive number among the keys.", "print(table.maxn({ [7] = true }))"),
		described("table.getn", "list: table", "integer", "An old way to write #list.", "print(table.getn({ 3, 8 }))"),
		described("table.foreach", "t: table, f: function", "any", "An old way to loop with pairs.", "table.foreach({ size = 3 }, print)"),
		described("table.foreachi", "list: table, f: function", "any", "An old way to loop with ipairs.", "table.foreachi({ 3, 8 }, print)"),
	}
}

func mathEntries() []Entry {
	ofOne := func(name, doc, argument string) Entry {
		return described("math."+name, "x: number", "number", doc, "print(math."+name+"("+argument+"))")
	}
	ofTwo := func(name, params, doc, arguments string) Entry {
		return described("math."+name, params, "number", doc, "print(math."+name+"("+arguments+"))")
	}
	return []Entry{
		{Name: "math", Type: "table", Doc: "Functions on numbers. Angles are in radians.", Example: "print(math.floor(7 / 2))"},
		{Name: "math.pi", Type: "number", Doc: "3.14159...", Example: "print(math.pi)"},
		{Name: "math.huge", Type: "number", Doc: "Infinity: larger than any other number.", Example: "print(math.huge > 1e300)"},
		{Name: "math.maxinteger", Type: "integer", Doc: "2^53, up to which every whole number is exact.", Example: "print(math.maxinteger == 2 ^ 53)"},
		{Name: "math.mininteger", Type: "integer", Doc: "-2^53, down to which every whole number is exact.", Example: "print(math.mininteger < 0)"},
		described("math.type", "x: any", "string?", `"integer" for a whole number, "float" for any other number, and otherwise nil.`, "print(math.type(3), math.type(2.5))"),
		described("math.tointeger", "x: any", "integer?", "The number if it is whole, and otherwise nil.", "print(math.tointeger(3), math.tointeger(2.5))"),
		ofTwo("random", "low?: integer, high?: integer", "A random whole number from low to high, or from 1 to a single argument; with none, a number from 0 up to 1. It follows --seed.", "1, 6"),
		described("math.randomseed", "seed: number", "", "Starts math.random's numbers again from a seed.", "math.randomseed(7)\nprint(math.random(6))"),
		ofOne("floor", "Rounds down.", "2.7"), ofOne("ceil", "Rounds up.", "2.1"), ofOne("abs", "The number without its sign.", "-3"),
		ofTwo("min", "x: number, ...: number", "The smallest argument.", "3, 8"), ofTwo("max", "x: number, ...: number", "The largest argument.", "3, 8"),
		ofOne("sqrt", "The square root.", "9"), ofTwo("pow", "x: number, y: number", "The same as x ^ y.", "2, 10"),
		ofTwo("fmod", "x: number, y: number", "The remainder of x / y, with the sign of x.", "-7, 3"),
		ofTwo("mod", "x: number, y: number", "An old name for math.fmod.", "7, 3"),
		described("math.modf", "x: number", "number, number", "The whole part and the fraction.", "print(math.modf(3.75))"),
		ofOne("exp", "e to the power x.", "1"), ofTwo("log", "x: number, base?: number", "The logarithm: the natural one, unless a base is given.", "8, 2"), ofOne("log10", "The logarithm to base 10.", "1000"),
		ofOne("rad", "Degrees as radians.", "180"), ofOne("deg", "Radians as degrees.", "math.pi"),
		ofOne("sin", "The sine.", "0"), ofOne("cos", "The cosine.", "0"), ofOne("tan", "The tangent.", "0"),
		ofOne("asin", "The angle with this sine.", "1"), ofOne("acos", "The angle with this cosine.", "1"), ofTwo("atan", "y: number, x?: number", "The angle, in radians, whose tangent is y. With x it is the same as math.atan2.", "1"),
		ofTwo("atan2", "y: number, x: number", "The angle of the point (x, y).", "1, 1"),
		ofOne("sinh", "The hyperbolic sine.", "1"), ofOne("cosh", "The hyperbolic cosine.", "1"), ofOne("tanh", "The hyperbolic tangent.", "1"),
		described("math.frexp", "x: number", "number, integer", "m and e such that x is m * 2 ^ e.", "print(math.frexp(8))"),
		ofTwo("ldexp", "m: number, e: integer", "m * 2 ^ e.", "0.5, 4"),
	}
}

func utf8Entries() []Entry {
	const part = "text: string, first?: integer, last?: integer"
	return []Entry{
		{Name: "utf8", Type: "table", Doc: "Functions on the characters of a text. One such as é takes several bytes, and positions count bytes.", Example: `print(#"café", utf8.len("café"))`},
		{Name: "utf8.charpattern", Type: "string", Doc: "A pattern that matches one character.", Example: `for letter in ("né"):gmatch(utf8.charpattern) do print(letter) end`},
		described("utf8.len", part, "integer?, integer?", "How many characters there are, or nil and the position of a byte that is not UTF-8.", `print(utf8.len("你好"))`),
		described("utf8.char", "...: integer", "string", "The text with these character codes.", "print(utf8.char(233))"),
		described("utf8.codepoint", part, "...", "The code of the character at a position, or of each in a part of the text.", `print(utf8.codepoint("é"))`),
		described("utf8.codes", "text: string", "function", "For a loop over each character's position and code.", `for position, code in utf8.codes("né") do print(position, code) end`),
		described("utf8.offset", "text: string, n: integer, from?: integer", "integer?", "The position at which the nth character starts.", `print(("été"):sub(utf8.offset("été", 2)))`),
	}
}

func coroutineEntries() []Entry {
	const counter = "local co = coroutine.create(function()\n  coroutine.yield(1)\nend)\n"
	return []Entry{
		{Name: "coroutine", Type: "table", Doc: "Functions that can pause and go on later. A paused one keeps its old code after a reload.", Example: counter + "print(coroutine.resume(co))"},
		described("coroutine.create", "f: function", "thread", "Makes a coroutine, which has not started yet.", counter+"print(type(co))"),
		described("coroutine.resume", "co: thread, ...: any", "boolean, ...", "Runs a coroutine until it yields or ends. Gives true and its values, or false and its error.", counter+"print(coroutine.resume(co))"),
		described("coroutine.yield", "...: any", "...", "Pauses the running coroutine, and hands values to whoever resumed it.", counter+"print(coroutine.resume(co))"),
		described("coroutine.status", "co: thread", "string", `"suspended", "running", "normal" or "dead".`, counter+"print(coroutine.status(co))"),
		described("coroutine.wrap", "f: function", "function", "Makes a coroutine that is resumed by calling it.", "print(coroutine.wrap(function() coroutine.yield(1) end)())"),
		described("coroutine.running", "", "thread?", "The running coroutine, or nil outside one.", "print(coroutine.running())"),
	}
}

func outsideEntries() []Entry {
	return []Entry{
		{Name: "io", Type: "table", Doc: "Scripts can write to the screen and read what is typed. They cannot read or write files.", Example: `io.write("hi\n")`},
		described("io.write", "...: string|number", "", "Like print, but adds no tabs and no line break.", `io.write(1, " and ", 2, "\n")`),
		described("io.read", "format?: string", "any", `The next line that the user types, or with "n" a number. It is nil if there is none.`,
			"local function ask(question)\n  io.write(question)\n  return io.read()\nend\nprint(type(ask))"),
		{Name: "os", Type: "table", Doc: "Scripts can read the clock, and nothing else of the computer.", Example: "print(os.clock() >= 0)"},
		described("os.clock", "", "number", "Seconds since the start, for timing code.", "local began = os.clock()\nprint(os.clock() - began < 60)"),
		described("os.time", "", "integer", "The date and time, as seconds since 1970.", "print(os.time() > 0)"),
		described("os.date", "format?: string, time?: integer", "string|table", `A time as text, or with "*t" as a table of its parts. A format that starts with ! is in UTC.`,
			`print(os.date("!%Y-%m-%d %H:%M", 1000000000))`),
		{Name: "package", Type: "table", Doc: "The two tables in which require looks first.", Example: "print(package.loaded.math == math)"},
		{Name: "package.loaded", Type: "table", Doc: "What require has given, by name.", Example: "print(package.loaded.string == string)"},
		{Name: "package.preload", Type: "table", Doc: "Functions that make modules, by name, in place of files.",
			Example: "function package.preload.answer() return 42 end\nprint(require(\"answer\"))"},
	}
}
