package loader

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/syntax"
)

// kindGlobal is a plain global variable or function, as an outline names it.
const kindGlobal bindings.Kind = "global"

// outline is what a file's text shows without running it.
type outline struct {
	// defines gives the line of each definition, and of each global set outside any function.
	defines map[key]int
	// assigns holds every global that the file sets, in a function too.
	assigns map[string]bool
	// extends holds the globals that it adds members to, as in `function Jumper:extra()`.
	extends map[string]bool
	// computes holds the functions, such as extend, that it calls with a name that is not written out.
	computes map[string]bool
	// requires gives the line at which it first requires each module outside any function, or else 0.
	requires map[string]int
	// initFields lists, by class, the fields that init gives a value.
	initFields map[string][]string
	// state lists the file's own variables that its functions change.
	state []string
}

func outlineOf(text string) *outline {
	o := &outline{
		defines: map[key]int{}, assigns: map[string]bool{}, extends: map[string]bool{},
		computes: map[string]bool{}, requires: map[string]int{}, initFields: map[string][]string{},
	}
	tree, err := syntax.Parse(text)
	if err != nil {
		o.guess(syntax.Scan(text))
		return o
	}
	var changed []*syntax.Node
	for _, n := range tree.Nodes {
		switch {
		case n.IsCall() && len(n.List) > 0:
			o.noteCall(n)
			if n.Left.Global() == "table.insert" && n.Owner() != tree.Root {
				changed = append(changed, root(n.List[0]))
			}
		case !n.Written || !n.Parent.Is(syntax.Assign):
		case n.Owner() == tree.Root:
			o.noteTopTarget(n)
		default:
			changed = append(changed, root(n))
		}
	}
	for name, global := range tree.Globals {
		o.assigns[name] = len(global.Writes) > 0
	}
	for _, name := range changed {
		if name.Is(syntax.Name) && o.isState(name.Variable) && !slices.Contains(o.state, name.Text) {
			o.state = append(o.state, name.Text)
		}
	}
	return o
}

// guess outlines a file that does not parse, so that whoever needs it is shown its error.
func (o *outline) guess(tokens []syntax.Token) {
	for i := 0; i+2 < len(tokens); i++ {
		switch first, second, third := tokens[i], tokens[i+1], tokens[i+2]; {
		case first.Text == "function" && first.First && first.Indent == 0 && third.Text == "(":
			o.defines[key{kindGlobal, second.Text}] = 0
		case first.Kind != syntax.Word || second.Text != "(":
		case third.Kind == syntax.Quoted && tokens[i+3].Text != "..":
			o.define(first.Text, third.Value(), 0)
		default:
			o.computes[first.Text] = true
		}
	}
}

func (o *outline) define(function, name string, line int) {
	if function == "extend" {
		function = string(bindings.KindClass)
	}
	o.defines[key{bindings.Kind(function), name}] = line
}

func (o *outline) declares(wanted key) bool {
	_, ok := o.defines[wanted]
	return ok
}

// computesNames reports whether the file makes things of a kind under names that are not written
// out. Such a file may define anything.
func (f *file) computesNames(kind bindings.Kind) bool {
	answer, known := f.computes[kind]
	if !known {
		answer = strings.Contains(f.text, definer(kind)) && f.outline().computes[definer(kind)]
		f.computes[kind] = answer
	}
	return answer
}

func (o *outline) noteCall(call *syntax.Node) {
	function := cmp.Or(call.Text, call.Left.Text)
	if name := call.List[0]; !name.Is(syntax.String) {
		o.computes[function] = true
	} else if function == "require" {
		line := 0
		if call.Owner().Is(syntax.Chunk) {
			line = call.Line
		}
		o.requires[name.Text] = cmp.Or(o.requires[name.Text], line)
	} else if madeClass(call) != "" || call.Is(syntax.Call) && call.Left.Is(syntax.Name) {
		o.define(function, name.Text, call.Line)
	}
}

func (o *outline) noteTopTarget(target *syntax.Node) {
	switch name := root(target); {
	case name.Global() == "_G" && target.Key().Is(syntax.String):
		o.defines[key{kindGlobal, target.Key().Text}] = target.Line
	case name.Global() == "":
	case name != target:
		o.extends[name.Text] = true
	// `shared = shared or {}` leaves a name to whichever file comes first.
	case !target.Assigned().Bare().IsOperator("and", "or"):
		o.defines[key{kindGlobal, name.Text}] = target.Line
	}
	if method := target.Assigned(); target.Text == "init" && method.Is(syntax.Function) && method.Text == ":" {
		o.noteInit(root(target), method)
	}
}

func (o *outline) noteInit(owner, method *syntax.Node) {
	class := cmp.Or(heldClass(owner.Variable), owner.Text)
	for _, self := range method.Targets[0].Variable.Reads {
		if field := self.Parent; field.Written && field.Key().Is(syntax.String) && !field.Assigned().Is(syntax.Nil) {
			o.initFields[class] = append(o.initFields[class], field.Key().Text)
		}
	}
}

// isState reports whether a variable is the file's own, and holds something other than a class.
func (o *outline) isState(v *syntax.Variable) bool {
	if v.Declaration == nil {
		return o.declares(key{kindGlobal, v.Name}) && heldClass(v) == ""
	}
	return v.Declaration.Owner().Is(syntax.Chunk) && heldClass(v) == ""
}

// heldClass returns the name of the class that a variable is given, or "".
func heldClass(v *syntax.Variable) (class string) {
	for _, write := range v.Writes[:min(2, len(v.Writes))] { // it may be declared first
		class = cmp.Or(madeClass(write.Assigned()), class)
	}
	return class
}

// madeClass returns Name for `Parent:extend("Name")`, and otherwise "".
func madeClass(n *syntax.Node) string {
	if n.Is(syntax.MethodCall) && n.Text == "extend" && len(n.List) > 0 && n.List[0].Is(syntax.String) {
		return n.List[0].Text
	}
	return ""
}

// root returns a for a.b[c].d.
func root(n *syntax.Node) *syntax.Node {
	for n.Is(syntax.Field, syntax.Index, syntax.Brackets) {
		n = n.Left
	}
	return n
}
