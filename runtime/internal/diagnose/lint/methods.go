package lint

import (
	"fmt"
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/diagnose/luatree"
)

func (l *linter) selfTwice(n *luatree.Node) *diagnose.Diagnostic {
	if n.Text != ":" || len(n.Targets) < 2 || n.Targets[1].Text != "self" {
		return nil
	}
	return l.warn(n.Targets[1], "the colon already gives this method its self, and a second self hides it", "Remove self from the brackets.")
}

// definedTwice knows a function that replaces another before anything could have used that one.
func (l *linter) definedTwice(n *luatree.Node) *diagnose.Diagnostic {
	statement := n.Parent
	if !statement.Is(luatree.Assign) || statement.Text != "function" {
		return nil
	}
	name, block := statement.Targets[0], statement.Parent.Body
	l.effort -= len(block)
	for _, earlier := range slices.Backward(block[:slices.Index(block, statement)]) {
		if !earlier.Is(luatree.Assign) || earlier.Text != "function" {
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
func (l *linter) uncalledMethod(n *luatree.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(luatree.Field) || hint.ParentClass(name.Left) == nil {
		return nil
	}
	if l.some(l.fields[name.Text], func(use *luatree.Node) bool { return !use.Written && use.Parent.Text != "extend" }) {
		return nil
	}
	class := name.Left.Text
	defines := func(method string) bool {
		return l.some(l.fields[method], func(use *luatree.Node) bool { return use.Written && use.Left.Variable == name.Left.Variable })
	}
	message := "nothing will call " + l.Quote(name)
	if (name.Text == class || slices.Contains(constructorNames, name.Text)) && !defines("init") {
		return l.warn(name, message, "The method that sets up a new actor is called init. Write function "+class+":init(...).")
	}
	const lookUpCost = 2000
	l.effort -= lookUpCost
	inherited := l.Inherited(name.Left)
	if inherited[name.Text] {
		return nil
	}
	for _, meant := range inherited.Names() {
		if inherited[meant] && (hint.IsTypo(name.Text, meant) || name.Text == meant+"s" && len(meant) > 10) && !defines(meant) {
			return l.warn(name, message, "To replace a method, the name must match exactly. Did you mean "+meant+"?")
		}
	}
	return nil
}

// actWithoutClass knows `function act()` in a script whose class has no act.
func (l *linter) actWithoutClass(n *luatree.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(luatree.Name) || name.Text != "act" || len(name.Variable.Reads) > 0 || l.some(l.fields["act"], func(use *luatree.Node) bool { return use.Written }) {
		return nil
	}
	for _, extend := range l.fields["extend"] {
		if class := extend.Target(); extend.Is(luatree.MethodCall) && class != nil {
			return l.warn(name, "nothing will call act, because it belongs to no class", "Write function "+l.Quote(class)+":act().")
		}
	}
	return nil
}
