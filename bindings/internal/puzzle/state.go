package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	luagrid "terrarium/bindings/internal/grid"
	"terrarium/internal/luaarg"
)

// The bounds of one state.
const (
	deepestState = 20
	largestState = 1 << 20
)

const stateRule = "A state is a number, a text, a Location or a table of those."

// keyer gives states their keys, which are equal just when the states' contents are. A table's key is
// the table written out as Lua; most other states are their own.
type keyer struct{ text []byte }

// key returns a state's key, or says what makes the value no state.
func (k *keyer) key(c call, state lua.LValue) (lua.LValue, error) {
	key, err := k.freeKey(state)
	if cost := len(k.text) + stateBytes(key)/16; cost > 0 {
		c.Charge(cost)
	}
	return key, err
}

// freeKey is key with nothing charged.
func (k *keyer) freeKey(state lua.LValue) (lua.LValue, error) {
	k.text = k.text[:0]
	switch v := state.(type) {
	case lua.LString:
		if v == "" || v[0] != '{' && v[0] != '"' { // these could be taken for another state's key
			return state, nil
		}
	case lua.LNumber:
		if !math.IsNaN(float64(v)) {
			return state, nil
		}
	case lua.LBool, *lua.LNilType:
		return nil, fmt.Errorf("is %s", state)
	default:
		if _, ok := luagrid.LocationOf(state); ok {
			return state, nil
		}
	}
	if err := k.write(state, 0); err != nil {
		return nil, err
	}
	return lua.LString(k.text), nil
}

func (k *keyer) mustKey(c call, state lua.LValue, what string) lua.LValue {
	key, err := k.key(c, state)
	if err != nil {
		c.Fail("%s %s. %s", what, err, stateRule)
	}
	return key
}

func (k *keyer) write(value lua.LValue, depth int) error {
	switch v := value.(type) {
	case lua.LNumber:
		if whole := int64(v); lua.LNumber(whole) == v && math.Abs(float64(v)) <= luaarg.LargestWhole {
			k.text = strconv.AppendInt(k.text, whole, 10)
		} else if math.IsNaN(float64(v)) {
			return notState(depth, "nan, which is what 0 / 0 gives")
		} else {
			k.text = strconv.AppendFloat(k.text, float64(v), 'g', -1, 64)
		}
	case lua.LString:
		k.text = strconv.AppendQuote(k.text, string(v[:min(len(v), largestState)]))
	case lua.LBool:
		k.text = strconv.AppendBool(k.text, bool(v))
	case *lua.LTable:
		if depth == deepestState {
			return fmt.Errorf("holds itself, or tables more than %d deep", deepestState)
		}
		return k.writeTable(v, depth+1)
	default:
		at, ok := luagrid.LocationOf(value)
		if !ok {
			return notState(depth, luaarg.Sort(value))
		}
		k.text = append(append(k.text, "Location"...), at.String()...)
	}
	if len(k.text) > largestState {
		return errTooLarge
	}
	return nil
}

var errTooLarge = errors.New("is too large: written out, it takes more than 1 MiB")

func notState(depth int, what string) error {
	if depth > 0 {
		return errors.New("holds " + what)
	}
	return errors.New("is " + what)
}

func (k *keyer) writeTable(table *lua.LTable, depth int) (err error) {
	var few [16]lua.LValue
	list, fields := split(table, few[:0])
	k.text = append(k.text, '{')
	for i := 0; i < len(list)+len(fields) && err == nil; i++ {
		if i > 0 {
			k.text = append(k.text, ", "...)
		}
		if i < len(list) {
			err = k.write(list[i], depth)
		} else {
			err = k.writeField(fields[i-len(list)], depth)
		}
	}
	if k.text = append(k.text, '}'); len(k.text) > largestState {
		return errTooLarge
	}
	return err
}

func (k *keyer) writeField(f field, depth int) error {
	if name, ok := f.key.(lua.LString); ok && isWord(string(name)) {
		k.text = append(k.text, name...)
	} else if rank(f.key) == otherKey {
		return errors.New("has a key that is a table, a function or an object")
	} else {
		k.text = append(k.text, '[')
		if err := k.write(f.key, depth); err != nil {
			return err
		}
		k.text = append(k.text, ']')
	}
	k.text = append(k.text, " = "...)
	return k.write(f.value, depth)
}

func isWord(text string) bool {
	return text != "" && text[0] > '9' && !strings.ContainsFunc(text, func(r rune) bool {
		return r != '_' && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
	})
}

type field struct{ key, value lua.LValue }

// split appends a table's items from 1 up to the first gap to list, and sorts its other fields. The
// result does not depend on how the table was filled.
func split(table *lua.LTable, list []lua.LValue) (_ []lua.LValue, fields []field) {
	table.ForEach(func(key, value lua.LValue) {
		if number, ok := key.(lua.LNumber); ok && number == lua.LNumber(len(list)+1) {
			list = append(list, value)
		} else {
			fields = append(fields, field{key, value})
		}
	})
	slices.SortFunc(fields, compareKeys)
	// Items that the table has hashed come in any order.
	fields = slices.DeleteFunc(fields, func(f field) bool {
		number, ok := f.key.(lua.LNumber)
		if ok = ok && number == lua.LNumber(len(list)+1); ok {
			list = append(list, f.value)
		}
		return ok
	})
	return list, fields
}

const (
	numberKey = iota
	textKey
	locationKey
	flagKey
	otherKey
)

func rank(key lua.LValue) int {
	switch key.(type) {
	case lua.LNumber:
		return numberKey
	case lua.LString:
		return textKey
	case lua.LBool:
		return flagKey
	}
	if _, ok := luagrid.LocationOf(key); ok {
		return locationKey
	}
	return otherKey
}

func compareKeys(a, b field) int {
	switch first, second := rank(a.key), rank(b.key); {
	case first != second || first == otherKey:
		return first - second
	case first == numberKey:
		return cmp.Compare(a.key.(lua.LNumber), b.key.(lua.LNumber))
	}
	return strings.Compare(a.key.String(), b.key.String())
}

// Text writes a state as Lua, cut short to fit in a sentence.
func Text(state lua.LValue) string {
	const longest = 100
	var k keyer
	if text, ok := state.(lua.LString); ok {
		state = text[:min(len(text), 4*longest)]
	}
	if k.write(state, 0) != nil && len(k.text) < longest {
		return luaarg.Describe(state)
	}
	return shorten(string(k.text), longest)
}

// keyText is Text for the state that had this key.
func keyText(key lua.LValue) string {
	if text, ok := key.(lua.LString); ok && text != "" && (text[0] == '{' || text[0] == '"') {
		return shorten(string(text), 100)
	}
	return Text(key)
}

func shorten(text string, longest int) string {
	if start := fmt.Sprintf("%.*s", longest, text); len(start) < len(text) {
		return start + "..."
	}
	return text
}
