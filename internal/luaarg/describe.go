package luaarg

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// ownValue is a Lua value of Terrarium's own, such as a Location.
type ownValue interface{ TypeName() string }

var numberWords = strings.NewReplacer("+Inf", "inf", "Inf", "inf", "NaN", "nan")

// Describe names a value in an error, without running any script: a number or a text as a script
// would write it, and a table or an object by its sort.
func Describe(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		if start := fmt.Sprintf("%.40s", string(v)); len(start) < len(v) {
			return strconv.Quote(start + "...")
		}
		return strconv.Quote(string(v))
	case lua.LNumber:
		return numberWords.Replace(strconv.FormatFloat(float64(v), 'g', 14, 64))
	case ownValue:
		return "the " + v.TypeName() + " " + value.String()
	}
	return Sort(value)
}

// Sort says what sort of thing a value is: a number, a table, an Actor. Only nil, true and false
// stand for themselves.
func Sort(value lua.LValue) string {
	noun := value.Type().String()
	switch v := value.(type) {
	case *lua.LNilType, lua.LBool:
		return v.String()
	case *lua.LState:
		noun = "coroutine"
	case ownValue:
		noun = v.TypeName()
	case *lua.LUserData:
		noun = "object"
		if meta, ok := v.Metatable.(*lua.LTable); ok && meta.RawGetString("__name") != lua.LNil {
			noun = meta.RawGetString("__name").String()
		}
	}
	if strings.IndexAny(noun, "AEIOUaeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}
