//go:build !js

package site

import (
	"go/ast"
	"go/types"
	"strings"
)

// A part is a piece of a Go file that a removal can name.
type part struct {
	name string
	node ast.Node
}

func parts(file *ast.File) []part {
	var all []part
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			all = append(all, functionParts(d)...)
		case *ast.GenDecl:
			all = append(all, typeParts(d)...)
		}
	}
	return all
}

// functionParts lists a method under its type's name as well as its own, so that it goes when the type does.
func functionParts(function *ast.FuncDecl) []part {
	var all []part
	name := function.Name.Name
	if function.Recv != nil {
		receiver := strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*")
		all = append(all, part{receiver, function})
		name = receiver + "." + name
	}
	all = append(all, part{name, function})
	for node := range ast.Preorder(function) {
		statement := statementName(node)
		if statement != "" {
			all = append(all, part{statement + " in " + name, node})
		}
	}
	return all
}

// statementName is empty for a node that a removal cannot name.
func statementName(node ast.Node) string {
	switch n := node.(type) {
	case *ast.ExprStmt:
		if call, ok := n.X.(*ast.CallExpr); ok {
			return types.ExprString(call.Fun) + "()"
		}
	case *ast.RangeStmt:
		return "range " + types.ExprString(n.X)
	case *ast.KeyValueExpr:
		return types.ExprString(n.Key) + ":"
	}
	return ""
}

// typeParts lists a type and its members. It lists nothing that shares its declaration with another name.
func typeParts(declaration *ast.GenDecl) []part {
	if len(declaration.Specs) != 1 {
		return nil
	}
	spec, ok := declaration.Specs[0].(*ast.TypeSpec)
	if !ok {
		return nil
	}
	all := []part{{spec.Name.Name, declaration}}
	for _, member := range members(spec.Type) {
		if len(member.Names) == 1 {
			all = append(all, part{spec.Name.Name + "." + member.Names[0].Name, member})
		}
	}
	return all
}

func members(typ ast.Expr) []*ast.Field {
	switch t := typ.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	}
	return nil
}
