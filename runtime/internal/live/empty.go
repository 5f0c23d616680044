package live

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	// emptyOrigin is the scenario that every folder has. A size may follow it.
	emptyOrigin = "empty world"
	sizeAction  = "size"
)

// emptySize returns what follows "empty" or "empty world", and false for any other origin.
func emptySize(origin string) (size string, ok bool) {
	size, ok = strings.CutPrefix(origin+" ", "empty ")
	return strings.TrimSpace(strings.TrimPrefix(size, "world ")), ok
}

// emptyScenario returns a function that makes an empty world of a size such as "12 by 20",
// "12x20", "12, 20", "12" or "unbounded".
func (b Builder) emptyScenario(L *lua.LState, size string) (lua.LValue, error) {
	sides := strings.Fields(strings.NewReplacer("by", " ", "x", " ", "×", " ", ",", " ").Replace(strings.ToLower(size)))
	rows, cols := 10, 10
	if strings.EqualFold(size, "unbounded") {
		rows = -1
	} else if size != "" {
		if rows, cols = 0, 0; len(sides) == 1 || len(sides) == 2 {
			rows, _ = strconv.Atoi(sides[0])
			cols, _ = strconv.Atoi(sides[len(sides)-1])
		}
		if min(rows, cols) < 1 {
			return nil, UnknownError{fmt.Errorf("the size of an empty world is rows and columns, such as 12 by 20, or unbounded; not %q", size)}
		}
	}
	for _, world := range b.Worlds {
		if world.Empty != nil {
			return L.NewFunction(func(L *lua.LState) int { L.Push(world.Empty(L, b.Scripts, rows, cols)); return 1 }), nil
		}
	}
	return nil, UnknownError{fmt.Errorf("there is no scenario called %q", emptyOrigin)}
}
