package lint

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

// builtInCall returns the call of a method that an expression is, or that a local was set from once.
// It is nil if the script has a function of that name, which might return anything.
func (l *linter) builtInCall(n *syntax.Node, method string) *syntax.Node {
	if n.Is(syntax.Name) && n.Global() == "" {
		n = n.Variable.Value()
	}
	if !n.Is(syntax.MethodCall) || n.Text != method || l.redefines(method) {
		return nil
	}
	return n
}

func (l *linter) redefines(method string) bool {
	return l.some(l.fields[method], func(use *syntax.Node) bool {
		return use.Written && use.Assigned().Is(syntax.Function) || use.Is(syntax.Pair) && use.Right.Is(syntax.Function)
	})
}

// comparedWithName knows bug:color() == "red" and bug:direction() == "north".
func (l *linter) comparedWithName(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") {
		return nil
	}
	value, text := n.Left, n.Right
	if value.Is(syntax.String) {
		value, text = text, value
	}
	if !text.Is(syntax.String) {
		return nil
	}
	constant := strings.ToUpper(text.Text)
	compare := "Write " + l.Quote(value) + " " + n.Text + " "
	switch {
	case l.builtInCall(value, "color") != nil && l.Members(l.Global("Color")).Has(constant):
		return l.warn(text, `a colour reads back as "#rrggbb", so it never equals `+l.Quote(text), compare+"Color."+constant+".")
	case l.builtInCall(value, "direction") != nil && l.Members(l.Global("Location")).Has(constant):
		return l.warn(text, "a direction is a number of degrees, so it never equals "+l.Quote(text), compare+"Location."+constant+".")
	}
	return nil
}

var locationFields = map[string]string{"x": "col", "y": "row", "column": "col"}

// locationField knows bug:location().x.
func (l *linter) locationField(n *syntax.Node) *diagnose.Diagnostic {
	meant := locationFields[n.Text]
	if meant == "" || n.Written || l.builtInCall(n.Left, "location") == nil && l.builtInCall(n.Left, "location_ahead") == nil {
		return nil
	}
	return l.warn(n, "a Location has a row and a col, but no "+n.Text, "Write "+l.Quote(n.Left)+"."+meant+".")
}

// ignoredAmount knows self:turn(90) and self:move(2) in a class that inherits them from Bug.
func (l *linter) ignoredAmount(n *syntax.Node) *diagnose.Diagnostic {
	if n.Text != "turn" && n.Text != "move" || len(n.List) != 1 || l.redefines(n.Text) || !l.usesBugs(n) {
		return nil
	}
	bug, amount := l.Quote(n.Left), l.Quote(n.List[0])
	if n.Text == "turn" {
		return l.warn(n.List[0], "turn takes no argument: a Bug always turns 45 degrees right",
			"For another angle, write "+bug+":set_direction("+bug+":direction() + "+amount+").")
	}
	return l.warn(n.List[0], "move takes no argument: a Bug always moves one cell", "To go further, call it again while "+bug+":can_move().")
}

// unknownLook knows Zombie.look = "zombie", and the same in the settings of a tile or a monster.
func (l *linter) unknownLook(n *syntax.Node) *diagnose.Diagnostic {
	if n.Text == "" || l.JudgeLook == nil || !l.isLook(n) {
		return nil
	}
	problem, fix := l.JudgeLook(n.Text)
	if problem == "" || l.some(l.Nodes, func(call *syntax.Node) bool { return mayDraw(call, n.Text) }) {
		return nil
	}
	return l.warn(n, problem, fix)
}

func mayDraw(call *syntax.Node, look string) bool {
	return isCallOf(call, "sprite") && len(call.List) > 0 && (call.List[0].Text == look || !call.List[0].Is(syntax.String))
}

func (l *linter) isLook(text *syntax.Node) bool {
	if pair := text.Parent; pair.Is(syntax.Pair) {
		return pair.Text == "look" && isCallOf(pair.Parent.Parent, "tile", "monster")
	}
	field := text.Target()
	return field.Is(syntax.Field) && field.Text == "look" && (hint.ParentClass(field.Left) != nil || isMonster(field.Left))
}

// isCallOf reports whether a node calls one of those built-in functions.
func isCallOf(n *syntax.Node, names ...string) bool {
	return n.Is(syntax.Call) && slices.Contains(names, n.Left.Global()) && len(n.Left.Variable.Writes) == 0
}

func isMonster(n *syntax.Node) bool {
	return n.Is(syntax.Name) && isCallOf(n.Variable.Value(), "monster")
}

// uncalledMonsterMethod knows a monster's Act, and the init that only GridWorld's actors have.
func (l *linter) uncalledMonsterMethod(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Field) || !isMonster(name.Left) || l.some(l.fields[name.Text], func(use *syntax.Node) bool { return !use.Written }) {
		return nil
	}
	message := "nothing will call " + l.Quote(name)
	switch {
	case name.Text == "init":
		return l.warn(name, message, "A monster has no init. Give a field its first value outside any function, as in "+name.Left.Text+".energy = 5.")
	case name.Text != "act" && hint.IsTypo(name.Text, "act"):
		return l.warn(name, message, "A monster takes its turn in a method called exactly act.")
	}
	return nil
}

// usesBugs reports whether a method that is called on self is sure to be Bug's own.
func (l *linter) usesBugs(call *syntax.Node) bool {
	method := hint.Method(call)
	if !call.Left.Is(syntax.Name) || call.Left.Text != "self" || method == nil {
		return false
	}
	return hint.ParentClass(method.Left).Global() == "Bug"
}
