package luaarg

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Describe names a value in an error, without running any script.
func Describe(value lua.LValue) string {
	const longest = 40
	switch v := value.(type) {
	case lua.LString:
		if len(v) > longest {
			v = v[:longest] + "..."
		}
		return strconv.Quote(string(v))
	case lua.LNumber:
		return strconv.FormatFloat(float64(v), 'g', 14, 64)
	case *lua.LUserData:
		if meta, ok := v.Metatable.(*lua.LTable); ok && meta.RawGetString("__name") != lua.LNil {
			return withArticle(meta.RawGetString("__name").String())
		}
		return "an object"
	case interface{ TypeName() string }: // a value of Terrarium's own, such as a Location
		return "the " + v.TypeName() + " " + value.String()
	case *lua.LTable, *lua.LFunction, *lua.LState:
		return withArticle(value.Type().String())
	}
	return value.String()
}

func withArticle(noun string) string {
	if strings.ContainsAny(noun[:1], "AEIOUaeiou") {
		return "an " + noun
	}
	return "a " + noun
}
