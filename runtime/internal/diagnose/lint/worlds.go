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

// stepForAct knows `function Life:step()`, as other tools would have it, in a class that has no act.
func (l *linter) stepForAct(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Field) || name.Text != "step" || hint.ParentClass(name.Left) == nil {
		return nil
	}
	if l.chargePass(); !l.IsWorldClass(name.Left) || l.Defined(name.Left.Variable)["act"] {
		return nil
	}
	return l.warn(name, ":step and the views will not call "+l.Quote(name), "What a world does in each step goes in act. Write function "+name.Left.Text+":act().")
}

// settingAsField knows self.wrap = true in a class of worlds, where nothing reads that field.
func (l *linter) settingAsField(n *syntax.Node) *diagnose.Diagnostic {
	if !n.Written || n.Text != "wrap" && n.Text != "order" || !n.Left.Is(syntax.Name) || n.Assigned() == nil {
		return nil
	}
	class := n.Left
	if method := hint.Method(n); class.Text == "self" && method != nil {
		class = method.Left
	}
	value := l.Quote(n.Assigned())
	if value != "true" && !(n.Assigned().Is(syntax.String) && n.Assigned().Text == "random") || hint.ParentClass(class) == nil || !l.IsWorldClass(class) ||
		l.some(l.fields[n.Text], func(use *syntax.Node) bool { return use.Is(syntax.Field) && !use.Written }) {
		return nil
	}
	return l.warn(n, n.Text+" is a setting, and a field of that name does nothing", "In init, write World.init(self, { "+n.Text+" = "+value+" }), with the rows and cols.")
}

// countAsCondition knows `if alive:get(place) then`, which always holds.
func (l *linter) countAsCondition(n *syntax.Node) *diagnose.Diagnostic {
	counts := n.Text == "count_near" || n.Text == "count_actors" || n.Text == "sum_near"
	if !counts && n.Text != "get" && n.Text != "sum" || condition(n) == nil || l.redefines(n.Text) || !counts && l.builtInCall(n.Left, "layer") == nil {
		return nil
	}
	number := l.Quote(n)
	return l.warn(n, number+" is a number, and every number counts as true in Lua, even 0", "Compare it: "+number+" == 0, or "+number+" > 0.")
}
