---@meta _
-- The parts of Lua's own library that Terrarium offers only some of.
-- luacheck: ignore

---@type string[] The words after the script's name, under terrarium run.
arg = {}

---@type table All the global variables.
_G = {}

_VERSION = "Lua 5.1"

---Raises an error with the message if the value is nil or false, and otherwise returns its arguments.
---@generic T
---@param value? T
---@param message? any
---@return T, any ...
function assert(value, message, ...) end

---With "count", returns the memory in use in KiB. Garbage is collected without it.
---@param option? string
---@return any
function collectgarbage(option, ...) end

---Stops with an error. Level 2 blames the caller's line.
---@param message any
---@param level? integer
function error(message, level) end

---@param value any
---@return table
function getmetatable(value) end

---Walks a list in order: for i, item in ipairs(list) do ... end
---@generic T: table, V
---@param list T
---@return fun(list: V[], i?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---Turns text into a function, or returns nil and a message.
---@param code string|function
---@param name? string
---@param mode? string
---@param globals? table
---@return function?, string?
function load(code, name, mode, globals) end

---Turns text into a function, or returns nil and a message.
---@param code string
---@param name? string
---@return function?, string?
function loadstring(code, name) end

---Returns the key after this one, and its value. With no key it returns the first.
---@generic K, V
---@param t table<K, V>
---@param key? K
---@return K?, V?
function next(t, key) end

---Walks all of a table: for key, value in pairs(t) do ... end
---@generic T: table, K, V
---@param t T
---@return fun(t: table<K, V>, key?: K): K, V
---@return T
function pairs(t) end

---Calls a function, and returns true and its results, or false and its error.
---@param f function
---@return boolean, any, any ...
function pcall(f, ...) end

---Shows its arguments on one line.
function print(...) end

---Compares without __eq.
---@return boolean
function rawequal(a, b) end

---Reads without __index.
---@param t table
---@return any
function rawget(t, key) end

---@param value table|string
---@return integer
function rawlen(value) end

---Stores without __newindex.
---@param t table
---@return table
function rawset(t, key, value) end

---Loads a file of the scripts folder, or one beside the script, and gives what it returns.
---@param name string
---@return unknown
function require(name) end

---Returns its further arguments from that position on, or with "#" how many they are.
---@param position integer|"#"
---@return any
function select(position, ...) end

---@param t table
---@param metatable? table
---@return table
function setmetatable(t, metatable) end

---Returns the number that a text spells, or nil.
---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---@param value any
---@return string
function tostring(value) end

---@param value any
---@return "nil"|"boolean"|"number"|"string"|"table"|"function"|"thread"|"userdata"
function type(value) end

---Returns the items of a list.
---@generic T
---@param list T[]
---@param first? integer
---@param last? integer
---@return T ...
function unpack(list, first, last) end

---Is pcall, but passes an error through the handler.
---@param f function
---@param handler function
---@return boolean, any, any ...
function xpcall(f, handler, ...) end

---@class iolib
io = {}

---Reads what the user types: a line, or with "n" a number. It returns nil if there is none.
---@param ... string|integer
---@return any ...
function io.read(...) end

---Shows texts and numbers, with no line break after them.
---@param ... string|number
function io.write(...) end

---@class oslib
os = {}

---Returns the seconds since the start.
---@return number
function os.clock() end

---Writes a time, such as with "%Y-%m-%d %H:%M". With "*t" it returns a table of its parts.
---@param format? string
---@param time? integer
---@return any
function os.date(format, time) end

---Returns the time in seconds: the present one, or that of a table with year, month and day.
---@param date? table
---@return integer
function os.time(date) end

---@class packagelib
---@field loaded table<string, any>
---@field preload table<string, function>
package = {}

-- What Terrarium adds from Lua 5.4.

---@class mathlib
---@field maxinteger integer
---@field mininteger integer
math = {}

---Returns the angle in radians of the point (x, y).
---@param y number
---@param x? number
---@return number
function math.atan(y, x) end

---Returns the logarithm; the natural one if no base is given.
---@param x number
---@param base? number
---@return number
function math.log(x, base) end

---Returns the number if it is whole, and else nil.
---@param x any
---@return integer?
function math.tointeger(x) end

---Returns "integer" for a whole number, "float" for another, and nil for what is no number.
---@param x any
---@return string?
function math.type(x) end

---Returns the text that many times, with the separator between.
---@param text string
---@param times integer
---@param separator? string
---@return string
function string.rep(text, times, separator) end

---Copies the items from first to last to the position at, in the same list or in another.
---@param list table
---@param first integer
---@param last integer
---@param at integer
---@param other? table
---@return table
function table.move(list, first, last, at, other) end

---Returns its arguments as a list, with their count in the field n.
---@return table
function table.pack(...) end

---Returns the items of a list as separate values.
---@param list table
---@param first? integer
---@param last? integer
---@return any ...
function table.unpack(list, first, last) end

---@class utf8lib
---@field charpattern string a pattern that matches one character
utf8 = {}

---Returns the text made of the characters with these codes.
---@param ... integer
---@return string
function utf8.char(...) end

---Returns the codes of the characters between two byte positions.
---@param text string
---@param first? integer
---@param last? integer
---@return integer ...
function utf8.codepoint(text, first, last) end

---Goes through a text in a for loop, giving each character's position and code.
---@param text string
---@return fun(): integer, integer
function utf8.codes(text) end

---Counts the characters of a text, where # counts its bytes.
---@param text string
---@param first? integer
---@param last? integer
---@return integer?
function utf8.len(text, first, last) end

---Returns the byte position at which character number n starts.
---@param text string
---@param n integer
---@param from? integer
---@return integer?
function utf8.offset(text, n, from) end
