package loader

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/compile"
	"terrarium/runtime/internal/lua/luaast"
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
	// initFields lists, by class, the fields that init gives a value.
	initFields map[string][]string
	// state lists the file's own variables that its functions change.
	state []string
}

func outlineOf(text string) *outline {
	o := &outline{defines: map[key]int{}, assigns: map[string]bool{}, extends: map[string]bool{}, initFields: map[string][]string{}}
	tree, err := compile.Parse("", text)
	if err != nil {
		o.guess(text)
		return o
	}
	r := outlineReader{outline: o, locals: map[string]bool{}, inner: map[string]bool{}, classes: map[string]string{}}
	luaast.Walk(tree, r.visitTop)
	for _, name := range r.changed {
		_, global := o.defines[key{kindGlobal, name}]
		if (r.locals[name] || global) && !r.inner[name] && r.classes[name] == "" && !slices.Contains(o.state, name) {
			o.state = append(o.state, name)
		}
	}
	for name := range o.assigns {
		o.assigns[name] = !r.locals[name] && !r.inner[name]
	}
	return o
}

var definitionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\w+)\s*\(\s*["']([^"'\n]+)["']|(?m)^function (\w+)\(`)
})

// guess outlines a file that does not parse, so that whoever needs it is shown its error.
func (o *outline) guess(text string) {
	for _, match := range definitionPattern().FindAllStringSubmatch(text, -1) {
		switch {
		case match[3] != "":
			o.defines[key{kindGlobal, match[3]}] = 0
		case match[1] == "extend":
			o.defines[key{bindings.KindClass, match[2]}] = 0
		default:
			o.defines[key{bindings.Kind(match[1]), match[2]}] = 0
		}
	}
}

func (o *outline) declares(wanted key) bool {
	_, ok := o.defines[wanted]
	return ok
}

// outlineReader tells locals from globals by name alone. That is exact unless a file uses one name
// for both, and then the only harm is a missed hint.
type outlineReader struct {
	*outline
	locals, inner map[string]bool   // declared outside, and inside, functions
	classes       map[string]string // the class that each variable holds
	changed       []string
}

func (r *outlineReader) visitTop(node luaast.Node) bool {
	if function, ok := node.(*ast.FunctionExpr); ok {
		luaast.WalkNode(function, r.visitInner)
		return false
	}
	r.noteDefinition(node)
	noteLocals(node, r.locals)
	switch n := node.(type) {
	case *ast.LocalAssignStmt:
		if len(n.Exprs) > 0 {
			r.classes[n.Names[0]] = madeClass(n.Exprs[0])
		}
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			// `shared = shared or {}` leaves a name to whichever file comes first.
			if _, polite := n.Rhs[min(i, len(n.Rhs)-1)].(*ast.LogicalOpExpr); polite && identifier(target) != "" {
				r.assigns[identifier(target)] = true
			} else {
				r.noteTopTarget(target, n.Line())
			}
		}
		if class := madeClass(n.Rhs[0]); class != "" {
			r.classes[identifier(n.Lhs[0])] = class
		}
	case *ast.FuncDefStmt:
		r.noteFunction(n)
	}
	return true
}

func (r *outlineReader) visitInner(node luaast.Node) bool {
	r.noteDefinition(node)
	noteLocals(node, r.inner)
	switch n := node.(type) {
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			r.changed = append(r.changed, root(target))
			if name := identifier(target); name != "" {
				r.assigns[name] = true
			}
		}
	case *ast.FuncDefStmt:
		if name := identifier(n.Name.Func); name != "" {
			r.assigns[name] = true
		}
	case *ast.FuncCallExpr:
		if root(n.Func) == "table" && field(n.Func) == "insert" && len(n.Args) > 0 {
			r.changed = append(r.changed, root(n.Args[0]))
		}
	}
	return true
}

func (r *outlineReader) noteTopTarget(target ast.Expr, line int) {
	switch name := root(target); {
	case name == "_G" && field(target) != "":
		r.defines[key{kindGlobal, field(target)}] = line
	case name == "" || r.locals[name]:
	case identifier(target) != "":
		r.defines[key{kindGlobal, name}], r.assigns[name] = line, true
	default:
		r.extends[name] = true
	}
}

func (r *outlineReader) noteFunction(n *ast.FuncDefStmt) {
	if n.Name.Func != nil {
		r.noteTopTarget(n.Name.Func, n.Line())
		return
	}
	owner := root(n.Name.Receiver)
	r.extends[owner] = !r.locals[owner]
	if n.Name.Method != "init" {
		return
	}
	if class := r.classes[owner]; class != "" {
		owner = class
	}
	luaast.Walk(n.Func.Stmts, func(node luaast.Node) bool {
		if assignment, ok := node.(*ast.AssignStmt); ok {
			for i, target := range assignment.Lhs {
				_, unset := assignment.Rhs[min(i, len(assignment.Rhs)-1)].(*ast.NilExpr)
				if member, ok := target.(*ast.AttrGetExpr); ok && !unset && identifier(member.Object) == "self" && field(member) != "" {
					r.initFields[owner] = append(r.initFields[owner], field(member))
				}
			}
		}
		return true
	})
}

func (r *outlineReader) noteDefinition(node luaast.Node) {
	call, ok := node.(*ast.FuncCallExpr)
	if !ok {
		return
	}
	if class := madeClass(call); class != "" {
		r.defines[key{bindings.KindClass, class}] = call.Line()
	} else if kind, name := identifier(call.Func), firstText(call); kind != "" && name != "" {
		r.defines[key{bindings.Kind(kind), name}] = call.Line()
	}
}

func noteLocals(node luaast.Node, into map[string]bool) {
	var names []string
	switch n := node.(type) {
	case *ast.LocalAssignStmt:
		names = n.Names
	case *ast.NumberForStmt:
		names = []string{n.Name}
	case *ast.GenericForStmt:
		names = n.Names
	case *ast.FunctionExpr:
		names = n.ParList.Names
	}
	for _, name := range names {
		into[name] = true
	}
}

// computesNames reports whether the text calls a defining function, such as extend, with a name
// that is not written out. Such a file may define anything.
func computesNames(text, function string) bool {
	for _, after := range strings.Split(text, function+"(")[1:] {
		after = strings.TrimSpace(after)
		if after == "" || after[0] != '"' && after[0] != '\'' {
			return true
		}
		if _, rest, _ := strings.Cut(after[1:], after[:1]); strings.HasPrefix(strings.TrimSpace(rest), "..") {
			return true
		}
	}
	return false
}
