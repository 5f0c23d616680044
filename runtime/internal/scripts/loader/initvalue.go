package loader

import (
	"strings"

	"terrarium/bindings"
	"terrarium/runtime/internal/lua/syntax"
)

// InitValue returns one line of Lua for the value that a class's init gives a field, fit to be typed
// at the prompt with the actor in the variable self. It is "" if only init can work the value out.
func (l *Loader) InitValue(class, field, self string) string {
	f := l.definitions[key{bindings.KindClass, class}].file
	if f == nil {
		return ""
	}
	tree, err := syntax.Parse(f.text)
	if err != nil {
		return ""
	}
	var values []*syntax.Node
	for _, n := range tree.Nodes {
		if !n.Is(syntax.Field) || !n.Written || n.Text != field || n.Left.Text != "self" {
			continue
		}
		if method := n.Owner().Target(); method.Is(syntax.Field) && method.Text == "init" && isClass(root(method), class) {
			if values = append(values, n.Assigned()); n.Parent.Parent != n.Owner() { // under an if, or in a loop
				return ""
			}
		}
	}
	if len(values) != 1 || values[0] == nil {
		return ""
	}
	value := values[0]
	if value.IsOperator("or") && value.Left.Is(syntax.Name) && value.Left.Variable.Declaration != nil && value.Left.Variable.Value() == nil {
		value = value.Right // the default of a parameter
	}
	return outsideItsFile(tree, value, self)
}

func isClass(name *syntax.Node, class string) bool {
	return name.Is(syntax.Name) && (name.Text == class || heldClass(name.Variable) == class)
}

// outsideItsFile writes an expression on one line, with its file's constants filled in. It returns
// "" for one that needs any other local.
func outsideItsFile(tree *syntax.Tree, value *syntax.Node, self string) string {
	const longest = 200
	renamed := map[int]string{} // by offset
	unknown := value.Find(func(n *syntax.Node) bool {
		switch {
		case !n.Is(syntax.Name) || n.Variable.Declaration == nil || value.Contains(n.Variable.Declaration):
			return n.Is(syntax.Varargs)
		case n.Text == "self":
			renamed[n.Start] = self
		case heldClass(n.Variable) != "":
			renamed[n.Start] = heldClass(n.Variable)
		case n.Variable.Value().Is(syntax.Number, syntax.String, syntax.Boolean):
			renamed[n.Start] = tree.Text[n.Variable.Value().Start:n.Variable.Value().End]
		default:
			return true
		}
		return false
	})
	var line strings.Builder
	end := value.Start
	for _, token := range tree.Tokens {
		if token.Start < value.Start || token.Start >= value.End {
			continue
		}
		if token.Start > end {
			line.WriteByte(' ')
		}
		if end = token.End(); renamed[token.Start] != "" {
			token.Text = renamed[token.Start]
		}
		line.WriteString(token.Text)
	}
	if unknown != nil || line.Len() > longest || strings.Contains(line.String(), "\n") {
		return ""
	}
	return line.String()
}
