package lua_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// prelude gives generated programs their variables and helpers. Its first lines are shared with
// every program, so that line numbers in messages can be compared too.
const prelude = `
local function text(v)
  if type(v) == "string" then return ("%q"):format(v) end
  if v ~= v then return "nan" elseif v == 0 then return "0" end
  if type(v) == "number" or type(v) == "boolean" or v == nil then return tostring(v) end
  return type(v)
end
function show(...)
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = text((select(i, ...))) end
  print(table.concat(parts, " "))
  return ...
end
function list(t) show(unpack(t, 1, 6)) show(t.x, t.y, t[50], t[51], t[52], t[101]) end
function two(p) return p, 2 end
function none() end
function same(...) return ... end
local meta = {}
for _, event in ipairs({ "add", "sub", "mul", "div", "mod", "pow", "concat", "lt", "le", "eq", "call" }) do
  meta["__" .. event] = function(x, y) show(event, x, y) return #event end
end
function meta.__unm() return 7 end
function meta.__index(_, k) show("index", k) return k end
function meta.__newindex(_, k, v) show("newindex", k, v) end
O, P = setmetatable({}, meta), setmetatable({}, meta)
function case(name, f) print("case " .. name) G, H = 7, 8 show(pcall(f, 1, nil, "3")) end
`

// grammar maps a symbol to the ways of writing it. {symbol} stands for another. The first way of
// each must end the recursion.
var grammar = map[string][]string{
	"program": {"local u, w, t, s, fs = 9, 'w', { 3, 4, 5, x = 5, y = 6 }, { 1, 2, 3 }, {}\n" +
		"function t:m(p, ...) return self.x, p, ... end\nlocal function bump() u = (tonumber(u) or 0) + 1 return u end\n" +
		"local function run(a, b, ...)\nlocal c, d = 11, 12\n{block}\n{block}\n{state}\n{ending}\nend\n" +
		"show(pcall(run, 1, 2, ...))\nfor _, f in ipairs(fs) do show(pcall(f)) show(pcall(f)) end"},
	"state":  {"show(a, b, c, d, u, w, G, H) list(t)"},
	"block":  {"{statement}", "{statement}\n{statement}", "{statement}\n{state}\n{statement}\n{statement}"},
	"ending": {"", "return {values}", "return {call}", "return ({call})", "return"},
	"statement": {
		"{place} = {number}", "{place} = {number}", "{place}, {place} = {number}, {number}",
		"{place}, {place}, {place} = {values}", "{name}, t[{name}] = {digit}, {number}", "w = {any}",
		"local {local}, {local} = {number}, {number}", "local w, z = {values}", "local {local} = {number}", "local w",
		"show({values})", "show({values})", "list({table})", "show(#{dense})", "show({library})", "show(pcall(function(...) return {risky} end, ...))",
		"if {condition} then {block} end", "if {condition} then {block} elseif {condition} then {block} else {block} end",
		"do {block} end", "for {local} = {bound}, {bound} do {body} end", "for {local} = 3, 1, -{step} do {body} end",
		"for {local}, w in ipairs({dense}) do {body} end", "for {local} in next, { 1, 2 } do {body} end",
		"for w in ({subject}):gmatch('%a+') do {body} end",
		"do local n = 0 while n < 3 and ({condition}) do n = n + 1 {body} end end",
		"do local n = 0 repeat n = n + 1 local e = n {body} until e > 2 or {condition} end",
		"fs[#fs + 1] = function() {name} = {name} + 1 return {name}, {name} end",
		"do local function f(n, ...) if n > 0 then return f(n - 1, n, ...) end return ... end show(f({digit}, {values})) end",
		"do local two = function(p) return two(p) end show(two({number})) end",
		"show((function(a, ...) {block} {ending} end)({number}, {values}))",
		"show((function(p, ...) return p, arg.n, arg[1] end)({values}))",
		"show(pcall(function(...) {block}\n{raise} end, {values}))",
		"show(xpcall(function(...) {block}\n{raise} end, function(e) return text2, e end))",
		"do local co = coroutine.create(function(...) {block} show(coroutine.yield({values})) {block} {leave} end)\n" +
			"for _ = 1, 3 do show(coroutine.resume(co, {values})) show(coroutine.status(co)) end end",
		"do local f = coroutine.wrap(function(...) local w, z = coroutine.yield() {block} show(w, z) {leave} end)\n" +
			"show(pcall(f)) show(pcall(f{more})) show(pcall(f{more})) end",
		"table.insert(s, {number} or 0) show(#s, unpack(s))", "table.insert(s, 1, {number} or 0) show(unpack(s))",
		"show(table.remove(s{position})) show(#s, unpack(s))",
		"do local r = {dense} local k = {} for i = 1, #r do k[i] = { r[i], i } end " +
			"show(pcall(table.sort, k, function(p, q) return p[1] % 3 {order} q[1] % 3 end)) for i = 1, #k do io.write(k[i][2], ' ') end end",
		"O[{any}] = {any}",
	},
	"body":     {"{block}", "{block} if {condition} then break end {block}", "do local c = {number} fs[#fs + 1] = function() c = c + 1 return c end if {condition} then break end end {block}"},
	"leave":    {"{ending}", "{raise}", "return coroutine.yield({values})", "show(pcall(coroutine.yield, 1))", "for _ in coroutine.yield do end", "table.sort({ 1, 2 }, coroutine.yield)", "return coroutine.running() ~= nil"},
	"raise":    {"{ending}", "error({any})", "error({string}, {level})", "assert({values})", "local _ = {risky}", "w.x.y = 1", "t[w] = 1", "w[c] = 1", "for _ = w, 1 do break end"},
	"level":    {"0", "1", "2"},
	"order":    {"<", ">", "<", "<="},
	"more":     {"", ", {values}"},
	"position": {"", ", {digit}"},
	"bound":    {"{digit}", "'2'", "#{ 1, 2 }", "({digit})", "two(1)"},
	"step":     {"1", "2", "0.75"},
	"local":    {"a", "b", "c", "d"},
	"name":     {"{local}", "{local}", "u", "G", "H"},
	"place":    {"{name}", "{name}", "t.x", "t.y", "t[{small}]", "t[({condition}) and 1 or 2]", "same(t).x"},
	"small":    {"1", "2", "3"},
	"digit":    {"1", "0", "2", "3", "4"},
	"literal":  {"{digit}", "7", "10", "0.5", "2.25", "-3", "1e3", "0x1F", "010", "1e15", "123456789.125", "0.1", "-7.5", "2 ^ 53", "1e-7", "1e100"},
	"number": {
		"{name}", "{name}", "{literal}", "{literal}", "{place}", "{number} {operator} {number}", "({number} {operator} {number})",
		"- {name}", "({condition} and {number} or {literal})", "(two({number}))", "bump()", "#{dense}", "{numeral} + {number}", "{digit} ^ {digit}",
	},
	"operator": {"+", "-", "*", "/", "%", "+", "-"},
	"numeral":  {"'10'", "'010'", "' 0x10 '", "'1e2'", "'-.5'"},
	"condition": {
		"{name} {compare} {name}", "{number} {compare} {number}", "not ({condition})", "{condition} and {condition}", "{condition} or {condition}",
		"({condition} or {condition})", "({any})", "true", "nil", "({any}) == ({any})", "{subject} {compare} {subject}", "O {compare} P",
	},
	"compare": {"<", "<=", ">", ">=", "==", "~="},
	"string":  {"{subject}", "{string} .. {string}", "({literal}) .. {string}", "({string} .. {string}) .. {string}", "tostring({literal})"},
	"any": {
		"{name}", "w", "{number}", "{number}", "{string}", "nil", "false", "true", "{condition}", "({call})", "(...)", "{table}",
		"({any} and {any})", "({any} or {any})", "({any} and {any} or {any})", "not w", "(O {operator} {name})", "({subject} .. O .. 1 .. 2)", "O.k", "-O",
	},
	"risky": {
		"{odd} {operator} {odd}", "{odd} ^ {odd}", "{odd} .. {odd} .. {odd}", "{odd} {compare} {odd}", "- {odd}", "#{odd}", "{odd}.x", "{odd}[a]",
		"{odd}({values})", "{odd}:m()", "{odd}:rep({odd})", "math.floor({odd})", "{ [{odd}] = 1 }",
	},
	"odd":    {"w", "a", "u", "fs", "missing", "t.z", "t.x", "(nil)", "('x')", "('5')", "(true)", "O", "(none())", "two"},
	"call":   {"none()", "two({any})", "same({values})", "t:m({values})", "select({small}, 1, 2, {values})", "select(-1, 0, {values})", "unpack(s)", "O({any})", "select('#', {values})"},
	"values": {"{any}", "{number}, {number}, {number}", "{any}, {values}", "{call}", "...", "{call}, {values}", "..., {any}"},
	"table":  {"{}", "{ {values} }", "{ {field}, {field}; {field}, }", "{ {fifty}, {field}, {field} }", "{ {fifty}, {fifty}, {field} }"},
	"field":  {"{any}", "x = {any}", "y = {call}", "x = ...", "{call}", "...", "[{small}] = {any}", "['y'] = {any}"},
	"dense":  {"{ 1, 2 }", "{ {literal}, {literal}, two(3) }", "{ 5, x = two(1) }", "{ {ten} }", "{ 1, 2, 3, none() }"},
	"ten":    {strings.Repeat("{digit}, ", 9) + "{digit}"},
	"fifty":  {strings.Repeat("6, ", 49) + "{digit}"},

	"library": {
		"pcall(function(...) return {search} end)", "pcall(function(...) return {search} end)", "pcall(function(...) return {search} end)",
		"pcall(function(...) return {format} end)", "pcall(function(...) return {format} end)", "pcall(function(...) return {other} end)",
		"pcall(function(...) return {other} end)", "{math}",
	},
	"search": {
		"({subject}):find({pattern})", "({subject}):find({pattern}, {index})", "({subject}):find({pattern}, {index}, true)", "({subject}):match({pattern})",
		"string.match({subject}, {pattern}, {index})", "({subject}):gsub({pattern}, {replacement})", "({subject}):gsub({pattern}, {replacement}, {index})",
		"(function() for p, q in ({subject}):gmatch({pattern}) do show(p, q) end end)()",
	},
	"subject":     {"'ab'", "''", "'{letters}'", "'{letters}{letters}'", "'{letters}{letters}{letters}'"},
	"letters":     {"a", "b", "aab", " ", "(a)", "X1", "22", "-", "]", "%", "\\n", "é", "^", "$", "((b) c)", "\\\"", "."},
	"pattern":     {"'{items}'", "'^{items}'", "'{items}$'", "'{items}{items}'"},
	"items":       {"{item}", "{item}{items}", "({items})", "{item}({items}){item}", "({item})%1", "()"},
	"item":        {"{class}", "{class}*", "{class}+", "{class}-", "{class}?", "{class}", "%b()", "%f[%w]", "%f[^a]", "{class}*", "{class}?", "{stray}"},
	"stray":       {"(", ")", "[", "%", "%2", "%0", "%b", "%f", "[^", "[a-", "*", "$", "^", "[%", "%baa"},
	"class":       {"a", "b", ".", "%a", "%d", "%s", "%w", "%p", "%u", "%l", "%x", "%c", "%z", "%A", "%S", "%(", "%%", "[ab]", "[^ ]", "[a-c]", "[%d-]", "[]]", "[^]a]", "[%a-z]", "[a%]]", "[b-a]"},
	"replacement": {"'<%0>'", "'%1'", "'%2%1'", "'%%'", "'%-'", "5", "''", "'x%'", "{ a = 1, b = false, aab = {} }", "show", "none", "string.upper", "true"},
	"index":       {"{digit}", "-1", "-3", "20", "-20", "'2'", "1.7"},
	"format":      {"('{directive}'):format({argument})", "string.format('a{directive}%%{directive}', {argument}, {argument})"},
	"directive":   {"%{flags}{width}{precision}{verb}", "%{verb}", "%{width}{precision}{verb}"},
	"flags":       {"-", "+", " ", "#", "0", "-0", "+0", "#0"},
	"width":       {"", "5", "12", "1"},
	"precision":   {"", ".", ".0", ".2", ".10", ".17"},
	"verb":        {"d", "i", "x", "X", "o", "u", "e", "E", "f", "f", "g", "g", "G", "s", "s", "q", "y"},
	"argument":    {"{literal}", "{literal}", "{literal} / 3", "{subject}", "{numeral}", "1 / 0", "nil", "98.25", "0.00001234"},
	"other": {
		"({subject}):sub({index}, {index})", "({subject}):sub({index})", "({subject}):byte({index}, {index})", "({subject}):byte({index})", "({subject}):rep({index})",
		"({subject}):upper(), ({subject}):lower(), ({subject}):reverse(), ({subject}):len()", "string.char({index}, 65)", "string.len({literal})",
		"tonumber({digits})", "tonumber({digits}, {base})", "table.concat({dense}, {subject}, {index})", "table.concat({dense}, nil, {index}, {index})",
		"unpack({dense}, {index}, {digit})", "select({index}, 1, 2, 3)", "table.maxn({table})", "loadstring('return ' .. {literal})()", "next({})",
		"{builtin}({odd})", "{builtin}({odd}, {odd})", "{builtin}()",
	},
	"builtin": {"type", "rawget", "rawequal", "tonumber", "ipairs", "select", "unpack", "assert", "math.max", "math.abs", "string.rep", "string.sub", "string.byte", "table.concat", "table.getn", "coroutine.status"},
	"digits":  {"{numeral}", "{subject}", "'ff'", "'Z'", "'1 2'", "'1e'", "'5.'", "'0x'", "'0x1p4'", "'1e999'", "'1_0'", "'+7'", "'\\t12\\r'", "'0b1'", "'.'", "'0xA.8'", "11"},
	"base":    {"2", "8", "10", "16", "36", "37"},
	"math":    {"math.{unary}({real})", "math.{binary}({real}, {real})", "({real}) ^ ({real})", "({real}) % ({real})"},
	"unary":   {"floor", "ceil", "abs", "sqrt", "exp", "log", "log10", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "deg", "rad", "modf", "frexp"},
	"binary":  {"fmod", "pow", "atan2", "max", "min"},
	"real":    {"{literal}", "{literal} / 7", "math.pi * {digit}", "math.pi / 2", "1 / 0", "{digit} / 3", "-{digit} / 5 - 1"},
}

var symbol = regexp.MustCompile(`\{[a-z]+\}`)

func expand(grammar map[string][]string, random *rand.Rand, name string, depth int) string {
	ways := grammar[name]
	way := ways[0]
	if random.IntN(6) < depth || !symbol.MatchString(way) && depth > -4 {
		way = ways[random.IntN(len(ways))]
	}
	return symbol.ReplaceAllStringFunc(way, func(inner string) string {
		return expand(grammar, random, inner[1:len(inner)-1], depth-1)
	})
}

// generate writes the program of a seed.
func generate(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	body := expand(grammar, random, "program", 9+random.IntN(7))
	for range 4 {
		body += "\n" + "show(" + expand(grammar, random, "library", 9) + ")"
	}
	return fmt.Sprintf("case(%d, function(...)\n%s\nend)\n", seed, body)
}
