// Package luaast walks the syntax trees of gopher-lua's parser.
package luaast

import "github.com/yuin/gopher-lua/ast"

// Node is a statement or an expression.
type Node = ast.PositionHolder

// Walk visits every node of a block in source order, parents first. It skips the children of a
// node for which visit returns false.
func Walk(block []ast.Stmt, visit func(Node) bool) {
	for _, statement := range block {
		WalkNode(statement, visit)
	}
}

// WalkNode is Walk from one node.
func WalkNode(node Node, visit func(Node) bool) {
	if node == nil || !visit(node) {
		return
	}
	each := func(expressions ...ast.Expr) {
		for _, expression := range expressions {
			if expression != nil {
				WalkNode(expression, visit)
			}
		}
	}
	switch n := node.(type) {
	case *ast.AssignStmt:
		each(n.Lhs...)
		each(n.Rhs...)
	case *ast.LocalAssignStmt:
		each(n.Exprs...)
	case *ast.FuncCallStmt:
		each(n.Expr)
	case *ast.DoBlockStmt:
		Walk(n.Stmts, visit)
	case *ast.WhileStmt:
		each(n.Condition)
		Walk(n.Stmts, visit)
	case *ast.RepeatStmt:
		Walk(n.Stmts, visit)
		each(n.Condition)
	case *ast.IfStmt:
		each(n.Condition)
		Walk(n.Then, visit)
		Walk(n.Else, visit)
	case *ast.NumberForStmt:
		each(n.Init, n.Limit, n.Step)
		Walk(n.Stmts, visit)
	case *ast.GenericForStmt:
		each(n.Exprs...)
		Walk(n.Stmts, visit)
	case *ast.FuncDefStmt:
		each(n.Name.Func, n.Name.Receiver, n.Func)
	case *ast.ReturnStmt:
		each(n.Exprs...)
	case *ast.AttrGetExpr:
		each(n.Object, n.Key)
	case *ast.TableExpr:
		for _, field := range n.Fields {
			each(field.Key, field.Value)
		}
	case *ast.FuncCallExpr:
		each(n.Func, n.Receiver)
		each(n.Args...)
	case *ast.LogicalOpExpr:
		each(n.Lhs, n.Rhs)
	case *ast.RelationalOpExpr:
		each(n.Lhs, n.Rhs)
	case *ast.StringConcatOpExpr:
		each(n.Lhs, n.Rhs)
	case *ast.ArithmeticOpExpr:
		each(n.Lhs, n.Rhs)
	case *ast.UnaryMinusOpExpr:
		each(n.Expr)
	case *ast.UnaryNotOpExpr:
		each(n.Expr)
	case *ast.UnaryLenOpExpr:
		each(n.Expr)
	case *ast.FunctionExpr:
		Walk(n.Stmts, visit)
	}
}
