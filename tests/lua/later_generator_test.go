package lua_test

import (
	"fmt"
	"math/rand/v2"
)

// laterPrelude hides the two things in which Terrarium is not meant to be like Lua 5.4: the kinds
// of number, and the words of errors.
const laterPrelude = `
local function text(v)
  if type(v) == "string" then return "'" .. table.concat({ v:byte(1, -1) }, ".") .. "'" end
  if v ~= v then return "nan" elseif v == 0 then return "0" end
  if type(v) == "number" then return ("%.14g"):format(v) end
  if type(v) == "boolean" or v == nil then return tostring(v) end
  return type(v)
end
function show(...)
  local parts = table.pack(...)
  for i = 1, parts.n do parts[i] = text(parts[i]) end
  print(table.concat(parts, " "))
  return ...
end
local function outcome(ok, ...) if ok then show(...) else print("error") end end
function try(f) outcome(pcall(f)) end
function source(text) local f = load(text) if f then try(f) else print("refused") end end
function list(t) return table.unpack(t, -1, 8) end
local meta = {}
for _, event in ipairs({ "idiv", "band", "bor", "bxor", "shl", "shr", "bnot" }) do
  meta["__" .. event] = function(x, y) show(event, x, y) return #event end
end
O = setmetatable({}, meta)
`

// laterGrammar is grammar for what Terrarium takes from Lua 5.4. Its numbers stay within 2^53.
var laterGrammar = map[string][]string{
	"part": {
		"try(function() return {integer}, {integer} end)", "try(function() return {risky} end)", "try(function() return {library} end)",
		"try(function() return {library} end)", "try(function() return {unicode} end)", "try(function() return {unicode} end)",
		"source([=======[ return {lexeme} ]=======])", "source([=======[ {comment}\nreturn {lexeme} ]=======])",
		"source([[ local n, fs = 0, {} do {block} {block} end for _, f in ipairs(fs) do show(f(), f()) end return n ]])",
		"source([[ local n, fs = 0, {} do {block} ::a:: {block} ::b:: end for _, f in ipairs(fs) do show(f(), f()) end return n ]])",
	},
	"block": {"{statement}", "{statement} {statement}", "{statement} {statement} {statement}"},
	"statement": {
		"n = n + 1 show(n)", "local v = n fs[#fs + 1] = function() v = v + 1 return v end", "n = n + 1 if n < 9 then goto {label} end", "::{label}::", ";",
		"do {block} end", "for i = 1, 3 do fs[#fs + 1] = function() i = i + 1 return i end if i == 2 then goto continue end {block} ::continue:: ; end",
		"do ::again:: local w = n fs[#fs + 1] = function() w = w + 1 return w end n = n + 1 {block} if n < 6 then goto again end end",
		"repeat n = n + 1 if n % 2 == 0 then goto skip end {block} ::skip:: until n > 3",
		"do for _, w in ipairs({ 1, 2 }) do fs[#fs + 1] = function() w = w + 1 return w end {block} if w == 2 then goto out end end ::out:: end",
		"while true do {block} break ::after:: end", "local k <const>, v = n, 2 show(k, v)", "k = 1", "fs[#fs + 1] = function() {block} end",
	},
	"label": {"a", "b", "c"},
	"small": {"1", "0", "2", "3", "5", "8"},
	"whole": {"{small}", "-{small}", "255", "0xF0F0", "-77", "1000003", "(4.0)", "0x7FFFFFFF"},
	"integer": {
		"{whole}", "{integer} {bits} {integer}", "({integer} {bits} {integer})", "~{whole}", "- ~ {whole}", "{whole} {sum} {whole}", "{whole} // {divisor}",
		"({whole} << {small})", "(({integer}) & 0xFFFFFFFF) >> {small}", "(255 >> -{small})", "{whole} & 7 << {small} + 1", "{whole} * 3 // 2 % 5", "(1 << {far})",
	},
	"bits":    {"&", "|", "~"},
	"sum":     {"+", "-"},
	"divisor": {"2", "-2", "3", "-7", "0.5", "2 ^ 2"},
	"far":     {"52", "40", "64", "-64", "1000"},
	"risky":   {"{odd} {bits} {odd}", "{odd} // {odd}", "~{odd}", "{odd} << {odd}", "{odd} >> {odd}", "{whole} & 1 == 1", "{real} // {divisor}"},
	"odd":     {"3", "O", "2.5", "'6'", "'x'", "nil", "true", "{}"},
	"real":    {"{whole}", "2.5", "-7.25", "1e15", "0.1", "1000", "1024"},
	"index":   {"{small}", "-1", "-2", "-4", "4", "20"},
	"lexeme":  {"{numeral}", "'{escapes}'", "\"{escapes}{escapes}\"", "[[\n{raw}]]", "[==[{raw}{raw}]==]", "[=[{raw}", "{numeral} {sum} {numeral}"},
	"numeral": {"3", "3.", ".5", "3e2", "3E-2", "3.e+1", "0x3p2", "0xA.8", "0x.8P-1", "0Xfe", "0xep+1", "0xe+1", "007", "1e", "0x", "1.2.3", "3x", "0x1p", "1_0"},
	"escapes": {"{escape}", "{escape}{escapes}"},
	"escape": {
		`a`, `\x41`, `\xfF`, `\u{48}`, `\u{7ff}`, `\u{20AC}`, `\u{10FFFF}`, `\u{D800}`, `\u{7FFFFFFF}`, "\\z \n\t b", "\\\n", "\\\r\n",
		`\65`, `\0651`, `\0`, `\a\b\f\n\r\t\v`, `\\`, `\'`, `\"`, "\n", "é", "--",
	},
	"raw":     {"a", "\n", "\r\n", "] ", "]=] ", "[[ ", `\n`, "'"},
	"comment": {"--", "--[===== notes =====]", "--[= a", "--[", "--[[ \n ]] ", "--[=[ ]] ]=]", "--[==[ ]=]", "---[[", "\f\v"},
	"library": {
		"list(table.move({ 1, 2, 3, 4 }, {index}, {small}, {index}))", "list(table.move({ 1, 2, 3 }, 1, {small}, {small}, { 9, 8, 7, 6 }))",
		"table.pack({odd}, {odd}).n, list(table.pack({odd}, 1, {odd}))", "rawlen({odd})", "math.type({typed}), math.tointeger({typed})",
		"math.log({real}, {base})", "math.log(1 << {small} * 6, 2) // 1, math.log(10 ^ {small}, 10) // 1", "math.atan({real}, {real}), math.atan({real})",
		"('ab'):rep({index}, {text})", "xpcall(show, print, {odd}, {odd})", "load('return a, ...', 'name', 't', { a = {odd} })({odd})", "(load('return 1', 'name', 'b'))",
		"load(coroutine.wrap(function() coroutine.yield('return ') coroutine.yield('{whole}') end))()",
		"os.date('!%{field} %{field}', {moment})", "os.date('!*t', {moment})[{key}]", "require('string') == string, package.loaded.utf8 == utf8",
	},
	"typed":  {"1", "1.5", "-3", "'x'", "1e300", "0 / 0"},
	"base":   {"2", "10", "3", "0.5"},
	"field":  {"Y", "a", "A", "b", "B", "c", "C", "d", "D", "e", "F", "g", "G", "h", "H", "I", "j", "m", "M", "n", "p", "r", "R", "S", "t", "T", "u", "U", "V", "w", "W", "x", "X", "y", "z", "Z", "%", "q"},
	"moment": {"0", "{small} * 123456789", "1104537600 + {index} * 86400", "-86400 * {small}"},
	"key":    {"'year'", "'month'", "'day'", "'hour'", "'min'", "'sec'", "'wday'", "'yday'", "'isdst'"},
	"unicode": {
		"utf8.len({text})", "utf8.len({text}, {index}, {index}{lax})", "utf8.codepoint({text}, {index}, {index}{lax})", "utf8.codepoint({text})",
		"utf8.offset({text}, {index})", "utf8.offset({text}, {index}, {index})", "utf8.char({whole}, {small})", "({text}):gsub(utf8.charpattern, '<%0>')",
		"(function() for at, code in utf8.codes({text}{lax}) do show(at, code) end end)()",
	},
	"lax":     {"", ", true"},
	"text":    {"'{letters}'", "''", "'{letters}{letters}{letters}'"},
	"letters": {"a", "é", "你好", "😀", `\xff`, `\xe4\xbd`, `\xc0\x80`, `\u{D800}`, `\u{FFFD}`, `\u{200000}`},
}

func generateLater(seed uint64) string {
	random, program := rand.New(rand.NewPCG(seed, 54)), fmt.Sprintf("print('case %d')\n", seed)
	for range 8 {
		program += expand(laterGrammar, random, "part", 8+random.IntN(5)) + "\n"
	}
	return program
}
