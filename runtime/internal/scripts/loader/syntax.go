package loader

import "github.com/yuin/gopher-lua/ast"

// madeClass returns Name for `Parent:extend("Name")`, and otherwise "".
func madeClass(expression ast.Expr) string {
	if call, ok := expression.(*ast.FuncCallExpr); ok && call.Method == "extend" {
		return firstText(call)
	}
	return ""
}

func firstText(call *ast.FuncCallExpr) string {
	if len(call.Args) > 0 {
		if text, ok := call.Args[0].(*ast.StringExpr); ok {
			return text.Value
		}
	}
	return ""
}

func identifier(expression ast.Expr) string {
	if name, ok := expression.(*ast.IdentExpr); ok {
		return name.Value
	}
	return ""
}

// root returns a for a.b[c].d.
func root(expression ast.Expr) string {
	if member, ok := expression.(*ast.AttrGetExpr); ok {
		return root(member.Object)
	}
	return identifier(expression)
}

// field returns d for a.b[c].d.
func field(expression ast.Expr) string {
	if member, ok := expression.(*ast.AttrGetExpr); ok {
		if name, ok := member.Key.(*ast.StringExpr); ok {
			return name.Value
		}
	}
	return ""
}
