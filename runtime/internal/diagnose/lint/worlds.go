package lint

import (
	"fmt"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

// methodOfOneWorld knows `function world:act()` and `function World:act()`. Only the methods of a class
// of worlds are ever called.
func (l *linter) methodOfOneWorld(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Field) || name.Text != "act" && name.Text != "on_key" || n.Parent.Text != "function" || !l.isWorld(name.Left) {
		return nil
	}
	// A script may call its own method. Bug.act(self) is no such call.
	if l.some(l.fields[name.Text], func(use *syntax.Node) bool {
		return !use.Written && use.Is(syntax.Field, syntax.MethodCall) && !l.namesActorClass(use.Left)
	}) {
		return nil
	}
	parameters := ""
	if name.Text == "on_key" {
		parameters = "key"
	}
	return l.warn(name, fmt.Sprintf("nothing will call this %s, because it belongs to no class of worlds", name.Text),
		fmt.Sprintf(`Make one:  local MyWorld = World:extend("MyWorld")  then write  function MyWorld:%s(%s)  and  world = MyWorld().`, name.Text, parameters))
}

func (l *linter) namesActorClass(n *syntax.Node) bool {
	return hint.ParentClass(n) != nil || n.Global() != "" && n.Text != "World" && 'A' <= n.Text[0] && n.Text[0] <= 'Z'
}

// isWorld reports whether a name is sure to be World, or to hold a world.
func (l *linter) isWorld(name *syntax.Node) bool {
	if !name.Is(syntax.Name) {
		return false
	}
	if name.Global() != "" && len(name.Variable.Writes) == 0 {
		return name.Text == "World" || name.Text == "world" || l.IsWorld(l.Global(name.Text))
	}
	made := name.Variable.Value()
	return made.Is(syntax.Call) && (made.Left.Global() == "World.parse" || l.IsWorldClass(made.Left))
}
