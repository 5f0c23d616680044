package trial

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/internal/lazy"
	"terrarium/internal/luaarg"
	"terrarium/runtime/internal/lua/vm"
	"terrarium/stdlib/grid"
)

// Kind is the type of a Value.
type Kind string

// The kinds of value that can pass between Lua states.
const (
	Nil      Kind = ""
	Boolean  Kind = "boolean"
	Number   Kind = "number"
	String   Kind = "string"
	Table    Kind = "table"
	Location Kind = "location"
	Fraction Kind = "fraction"
	// TheWorld stands for the trial's world among the arguments of a call.
	TheWorld Kind = "world"
	// Other is what cannot pass, such as a function. Only its description is kept.
	Other Kind = "other"
)

const mostItems, deepestTable = 100_000, 20

// Value is a copy of a Lua value. It has no metatable, so comparing and printing it runs no script.
type Value struct {
	Kind Kind `json:"kind,omitempty"`
	// Text is a string quoted as in Go, which survives JSON, or any other scalar written out.
	Text   string  `json:"text,omitempty"`
	Items  []Value `json:"items,omitempty"`  // a table's list, or a location's or fraction's two numbers
	Keys   []Value `json:"keys,omitempty"`   // a table's other keys, in order
	Values []Value `json:"values,omitempty"` // what those keys hold
}

// Copy reads a Lua value with raw access only.
func Copy(value lua.LValue) Value {
	room := mostItems
	copied := copyValue(value, 0, &room)
	if room < 0 {
		return Value{Kind: Other, Text: "a table that is huge or holds itself"}
	}
	return copied
}

func copyValue(value lua.LValue, depth int, room *int) Value {
	*room--
	switch v := value.(type) {
	case *lua.LNilType:
		return Value{}
	case lua.LBool:
		return Value{Kind: Boolean, Text: v.String()}
	case lua.LNumber:
		return number(float64(v))
	case lua.LString:
		if *room -= len(v) / 16; *room < 0 {
			*room += len(v) / 16
			return Value{Kind: Other, Text: "a huge string"}
		}
		return Value{Kind: String, Text: strconv.Quote(string(v))}
	case *lua.LTable:
		if depth == deepestTable {
			*room = -1
		}
		return copyTable(v, depth, room)
	}
	if at, ok := bindings.LocationOf(value); ok {
		return Value{Kind: Location, Items: []Value{number(float64(at.Row)), number(float64(at.Col))}}
	}
	if top, bottom, ok := bindings.FractionOf(value); ok {
		return Value{Kind: Fraction, Items: []Value{{Kind: Number, Text: fmt.Sprint(top)}, {Kind: Number, Text: fmt.Sprint(bottom)}}}
	}
	if actor := bindings.ActorOf(value); actor != nil {
		return Value{Kind: Other, Text: "the " + actor.String()}
	}
	return Value{Kind: Other, Text: luaarg.Sort(value)}
}

func copyTable(table *lua.LTable, depth int, room *int) Value {
	copied := Value{Kind: Table}
	for *room >= 0 {
		item := vm.Item(table, len(copied.Items)+1)
		if item == lua.LNil {
			break
		}
		copied.Items = append(copied.Items, copyValue(item, depth+1, room))
	}
	var pairs [][2]Value
	vm.SortKeys(table)
	for key, item := table.Next(lua.LNil); key != lua.LNil && *room >= 0; key, item = table.Next(key) {
		if n, ok := key.(lua.LNumber); !ok || n < 1 || n > lua.LNumber(len(copied.Items)) || n != lua.LNumber(int(n)) {
			pairs = append(pairs, [2]Value{copyValue(key, depth+1, room), copyValue(item, depth+1, room)})
		}
	}
	if *room < 0 {
		return copied
	}
	slices.SortStableFunc(pairs, func(a, b [2]Value) int { return Order(a[0], b[0]) })
	for _, pair := range pairs {
		copied.Keys, copied.Values = append(copied.Keys, pair[0]), append(copied.Values, pair[1])
	}
	return copied
}

func number(n float64) Value { return Value{Kind: Number, Text: strconv.FormatFloat(n, 'g', -1, 64)} }

func (v Value) float() float64 {
	if v.Kind == Fraction {
		return v.Items[0].float() / v.Items[1].float()
	}
	n, _ := strconv.ParseFloat(v.Text, 64)
	return n
}

// price is about what copying and comparing the value costs, in instructions.
func (v Value) price() int64 {
	price := int64(10 + len(v.Text)/4)
	for _, parts := range [][]Value{v.Items, v.Keys, v.Values} {
		for _, part := range parts {
			price += part.price()
		}
	}
	return price
}

// Order puts values in one fixed order.
func Order(a, b Value) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Text, b.Text), slices.CompareFunc(a.Items, b.Items, Order),
		slices.CompareFunc(a.Keys, b.Keys, Order), slices.CompareFunc(a.Values, b.Values, Order))
}

// Uncopyable describes the first part of the value that cannot pass between states, or returns "".
func (v Value) Uncopyable() string {
	if v.Kind == Other {
		return v.Text
	}
	for _, part := range slices.Concat(v.Items, v.Keys, v.Values) {
		if what := part.Uncopyable(); what != "" {
			return what
		}
	}
	return ""
}

// Lua makes the value in a state. What could not pass arrives as its description in brackets.
func (v Value) Lua(L *lua.LState, env *bindings.Env) lua.LValue {
	switch v.Kind {
	case Boolean:
		return lua.LBool(v.Text == "true")
	case Number:
		return lua.LNumber(v.float())
	case String:
		text, _ := strconv.Unquote(v.Text)
		return lua.LString(text)
	case Location:
		return bindings.LocationValue(grid.Location{Row: int(v.Items[0].float()), Col: int(v.Items[1].float())})
	case Fraction:
		top, _ := strconv.ParseInt(v.Items[0].Text, 10, 64)
		bottom, _ := strconv.ParseInt(v.Items[1].Text, 10, 64)
		return env.FractionValue(L, top, bottom)
	case Table:
		table := L.CreateTable(len(v.Items), len(v.Keys))
		for _, item := range v.Items {
			table.Append(item.Lua(L, env))
		}
		for i, key := range v.Keys {
			table.RawSet(key.Lua(L, env), v.Values[i].Lua(L, env))
		}
		return table
	case Other:
		return lua.LString(v.String())
	}
	return lua.LNil
}

// Equal forgives decimals their last digits, which depend on the order of a calculation. Whole
// numbers and fractions must be exact.
func (v Value) Equal(other Value) bool {
	if v.Kind == Number && other.Kind == Number {
		a, b := v.float(), other.float()
		whole := a == math.Trunc(a) && b == math.Trunc(b)
		return a == b || v.Text == other.Text || !whole && math.Abs(a-b) <= 1e-9*max(1, min(math.Abs(a), math.Abs(b)))
	}
	return v.Kind == other.Kind && v.Text == other.Text && slices.EqualFunc(v.Items, other.Items, Value.Equal) &&
		slices.EqualFunc(v.Keys, other.Keys, Value.Equal) && slices.EqualFunc(v.Values, other.Values, Value.Equal)
}

// IsFalse reports whether the value is nil or false.
func (v Value) IsFalse() bool { return v.Kind == Nil || v.Kind == Boolean && v.Text == "false" }

var plainKey = lazy.Regexp(`^"([A-Za-z_]\w*)"$`)

// String writes the value as Lua.
func (v Value) String() string {
	switch v.Kind {
	case Nil:
		return "nil"
	case TheWorld:
		return "world"
	case Other:
		return "<" + v.Text + ">"
	case Number:
		if n := v.float(); n == math.Trunc(n) && math.Abs(n) < 1e15 {
			return strconv.FormatFloat(n, 'f', 0, 64)
		}
	case String:
		text, _ := strconv.Unquote(v.Text)
		return quote(text)
	case Location:
		return "Location(" + List(v.Items) + ")"
	case Fraction:
		return "Fraction(" + List(v.Items) + ")"
	case Table:
		var parts []string
		if len(v.Items) > 0 {
			parts = append(parts, List(v.Items))
		}
		for i, key := range v.Keys {
			if name := plainKey().FindStringSubmatch(key.Text); name != nil && key.Kind == String {
				parts = append(parts, fmt.Sprintf("%s = %v", name[1], v.Values[i]))
			} else {
				parts = append(parts, fmt.Sprintf("[%v] = %v", key, v.Values[i]))
			}
		}
		if len(parts) == 0 {
			return "{}"
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return v.Text
}

// List writes values with commas between them.
func List(values []Value) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = value.String()
	}
	return strings.Join(parts, ", ")
}

func quote(text string) string {
	var b strings.Builder
	for at, r := range text {
		switch {
		case r == '"', r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r < utf8.RuneSelf && unicode.IsControl(r), r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd"):
			fmt.Fprintf(&b, `\%03d`, text[at])
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
