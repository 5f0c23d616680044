package lint

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/internal/fields"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

func (l *linter) selfTwice(n *syntax.Node) *diagnose.Diagnostic {
	if n.Text != ":" || len(n.Targets) < 2 || n.Targets[1].Text != "self" {
		return nil
	}
	return l.warn(n.Targets[1], "the colon already gives this method its self, and a second self hides it", "Remove self from the brackets.")
}

// definedTwice knows a function that replaces another before anything could have used that one.
func (l *linter) definedTwice(n *syntax.Node) *diagnose.Diagnostic {
	statement := n.Parent
	if !statement.Is(syntax.Assign) || statement.Text != "function" {
		return nil
	}
	name, block := statement.Targets[0], statement.Parent.Body
	l.effort -= len(block)
	for _, earlier := range slices.Backward(block[:slices.Index(block, statement)]) {
		if !earlier.Is(syntax.Assign) || earlier.Text != "function" {
			break
		}
		if other := earlier.Targets[0]; other.Text == name.Text && l.Quote(other) == l.Quote(name) {
			return l.warn(name, fmt.Sprintf("this replaces the %s of line %d, which will never run", l.Quote(name), other.Line),
				"A name holds one function, whatever its parameters. Rename or remove one of the two.")
		}
	}
	return nil
}

var constructorNames = strings.Fields("__init__ __init _init _init_ constructor initialize initialise")

// uncalledMethod knows a method of a class that just misses overriding one, such as Act.
func (l *linter) uncalledMethod(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Field) || hint.ParentClass(name.Left) == nil {
		return nil
	}
	if l.some(l.fields[name.Text], func(use *syntax.Node) bool { return !use.Written && use.Parent.Text != "extend" }) {
		return nil
	}
	class := name.Left.Text
	defines := func(method string) bool {
		return l.some(l.fields[method], func(use *syntax.Node) bool { return use.Written && use.Left.Variable == name.Left.Variable })
	}
	message := "nothing will call " + l.Quote(name)
	if (name.Text == class || slices.Contains(constructorNames, name.Text)) && !defines("init") {
		return l.warn(name, message, "The method that sets up a new "+l.Noun(name.Left)+" is called init. Write function "+class+":init(...).")
	}
	const lookUpCost = 2000
	l.effort -= lookUpCost
	inherited := l.Inherited(name.Left)
	if inherited[name.Text] {
		return nil
	}
	ofWorlds := l.IsWorldClass(name.Left)
	for _, meant := range inherited.Names() {
		// A released script may have a method that is one letter off a later one.
		if inherited[meant] && (ofWorlds || !l.isLaterMethod(meant)) && (hint.IsTypo(name.Text, meant) || name.Text == meant+"s" && len(meant) > 10) && !defines(meant) {
			return l.warn(name, message, "To replace a method, the name must match exactly. Did you mean "+meant+"?")
		}
	}
	return nil
}

// isLaterMethod reports whether every actor has a method that it lacked in the first release.
func (l *linter) isLaterMethod(name string) bool {
	return l.Members(l.Global("Actor"))[name] && !fields.IsOfFirstRelease(name, false)
}

// actWithoutClass knows `function act()` in a script whose class has no act.
func (l *linter) actWithoutClass(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Name) || name.Text != "act" || len(name.Variable.Reads) > 0 || l.some(l.fields["act"], func(use *syntax.Node) bool { return use.Written }) {
		return nil
	}
	for _, extend := range l.fields["extend"] {
		if class := extend.Target(); extend.Is(syntax.MethodCall) && class != nil {
			return l.warn(name, "nothing will call act, because it belongs to no class", "Write function "+l.Quote(class)+":act().")
		}
	}
	return nil
}

// misusedMethod knows self:canMove(), self.turn() and self.direction = 90 in a class whose parent
// is loaded. They would fail only when the method runs, which may be long after the save.
func (l *linter) misusedMethod(n *syntax.Node) *diagnose.Diagnostic {
	if !n.Left.Is(syntax.Name) || n.Left.Text != "self" || n.Left.Global() != "" {
		return nil
	}
	method := hint.Method(n)
	if method == nil || n.Left.Variable.Declaration.Parent != method.Assigned() {
		return nil
	}
	parent := l.Global(hint.ParentClass(method.Left).Global())
	if !l.IsClass(parent) {
		return nil
	}
	isInherited := l.Get(parent, lua.LString(n.Text)) != lua.LNil
	isMethod := fields.IsProtected(l.Get(parent, lua.LString(n.Text)), n.Text, l.IsWorldClass(method.Left))
	switch {
	case n.Written && isMethod && !n.Assigned().Is(syntax.Nil):
		fix := "Give the field another name."
		if (n.Text == "rows" || n.Text == "cols") && l.IsWorldClass(method.Left) {
			fix = "To give the world its size, write World.init(self, { rows = ..., cols = ... })."
		} else if l.Members(parent)["set_"+n.Text] && n.Assigned() != nil {
			fix = "Write self:set_" + n.Text + "(" + l.Quote(n.Assigned()) + ")."
		}
		return l.warn(n, n.Text+" is a method, and a field of that name would hide it", fix)
	case n.IsCalled() && isMethod && len(n.Parent.List) == 0:
		return l.warn(n, n.Text+" is a method, and a dot does not pass it its self", "Call it with a colon: self:"+n.Text+"().")
	case !isInherited && (n.Is(syntax.MethodCall) || n.IsCalled()) && l.isNeverSet(n.Text):
		l.chargePass()
		if meant, ok := hint.Restyled(n.Text, l.SelfMembers(n)); ok {
			return l.warn(n, "self has no method "+n.Text, "Did you mean self:"+meant+"("+l.Arguments(n)+")?")
		}
	}
	return nil
}

// parentWithColon knows Bug:act() in the act of a subclass of Bug.
func (l *linter) parentWithColon(n *syntax.Node) *diagnose.Diagnostic {
	method := hint.Method(n)
	if method == nil || method.Text != n.Text || n.Lookup("self") == nil || n.Left.Global() == "" || hint.ParentClass(method.Left).Global() != n.Left.Global() {
		return nil
	}
	if inherited := l.Inherited(method.Left); !inherited[n.Text] || n.Text == "extend" {
		return nil
	}
	return l.Diagnostic(n, l.ClassForObject(n, n.Left, n.Text))
}

// actorEqualsClass knows world:get(place) == Rock.
func (l *linter) actorEqualsClass(n *syntax.Node) *diagnose.Diagnostic {
	if !n.IsOperator("==", "~=") || !l.IsClass(l.Global(n.Right.Global())) {
		return nil
	}
	origin := n.Left
	if origin.Is(syntax.Name) && origin.Global() == "" {
		origin = origin.Variable.Value()
		if loop := n.Left.Variable.Declaration.Parent; loop.Is(syntax.GenericFor) && loop.List[0].Is(syntax.Call) && len(loop.List[0].List) == 1 {
			origin = loop.List[0].List[0]
		}
	}
	if !origin.Is(syntax.MethodCall) || !slices.Contains([]string{"get", "actors", "neighbors", "get_actors"}, origin.Text) {
		return nil
	}
	actor := l.Quote(n.Left)
	return l.warn(n, n.Right.Text+" is a class, which no actor equals", "Ask the actor for its class: "+actor+" and "+actor+":is("+n.Right.Text+").")
}
