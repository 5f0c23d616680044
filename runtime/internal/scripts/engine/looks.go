package engine

import (
	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/wardrobe"
)

func (e *Engine) addLooks() {
	e.Looks = wardrobe.New(e.Definitions, e.Config.ScriptsName)
	e.Env.FindLooksWith(func(L *lua.LState, name string) error {
		e.Charge(L, int64(10*len(e.Definitions.Folder().Pictures)))
		if e.silent { // a past step must go as it did, though its picture has been deleted since
			return nil
		}
		return e.Looks.Load(L, name)
	})
	e.JudgeLooks(e.Looks.Doubt)
}
