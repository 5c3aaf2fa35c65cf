//go:build !js

package translation

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// messageArguments gives, for each function that words a message, the range of its arguments that are messages.
var messageArguments = map[string][2]int{"Of": {0, 1}, "In": {0, 2}, "Words": {0, 1}, "Error": {0, 1}, "Plural": {1, 3}, "ByPieces": {1, 3}}

// wording returns the messages and the values of a call that words a message, and nothing for any other call.
func wording(file *ast.File, call *ast.CallExpr) (function string, messages, values []ast.Expr) {
	function, qualified := strings.CutPrefix(types.ExprString(call.Fun), "text.")
	span, words := messageArguments[function]
	if !words || qualified == (file.Name.Name == "text") {
		return "", nil, nil
	}
	return function, call.Args[span[0]:span[1]], call.Args[span[1]:]
}

// literal returns the value of a string literal, or of a sum of them.
func literal(node ast.Node) (value string, ok bool) {
	switch node := node.(type) {
	case *ast.BasicLit:
		value, err := strconv.Unquote(node.Value)
		return value, err == nil && node.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := literal(node.X)
		right, rightOK := literal(node.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
