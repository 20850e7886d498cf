package script

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"doodlepad/doodads"
)

// Problem is why a script cannot run.
type Problem struct {
	Line, Column int // from 1, or 0 for the script as a whole
	Text         string
}

func (p *Problem) Error() string {
	if p.Line == 0 {
		return p.Text
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Text)
}

// Check returns a script's syntax error, or that it has no main, or nil. It does not run the script.
func Check(source string) *Problem {
	tree, problem := parse(source)
	if problem != nil {
		return problem
	}
	// Compiling finds a few more errors, but takes minutes for a very long chain of operators.
	const mostCompiled = 32 << 10
	if len(source) <= mostCompiled {
		if _, problem := compileTree(tree); problem != nil {
			return problem
		}
	}
	if !slices.ContainsFunc(tree.Body, definesMain) {
		return &Problem{Text: "it has no function main, which the game calls when the level starts"}
	}
	return nil
}

func definesMain(statement ast.Statement) bool {
	isMain := func(target ast.Node) bool {
		name, ok := target.(*ast.Identifier)
		return ok && name.Name == "main"
	}
	bindsMain := func(binding *ast.Binding) bool { return isMain(binding.Target) }
	switch s := statement.(type) {
	case *ast.FunctionDeclaration:
		return isMain(s.Function.Name)
	case *ast.VariableStatement:
		return slices.ContainsFunc(s.List, bindsMain)
	case *ast.LexicalDeclaration:
		return slices.ContainsFunc(s.List, bindsMain)
	case *ast.ExpressionStatement:
		assignment, ok := s.Expression.(*ast.AssignExpression)
		return ok && isMain(assignment.Left)
	}
	return false
}

func compile(source string) (*goja.Program, *Problem) {
	tree, problem := parse(source)
	if problem != nil {
		return nil, problem
	}
	return compileTree(tree)
}

// sourceName marks the script's own frames in a stack.
const sourceName = "script"

func parse(source string) (*ast.Program, *Problem) {
	if len(source) > doodads.MaxScriptBytes {
		return nil, &Problem{Text: "it is past the limit of 1 MB"}
	}
	// A source map would be read from any file that the script names.
	tree, err := parser.ParseFile(nil, sourceName, source, 0, parser.WithDisableSourceMaps)
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		at := list[0].File.Position(list[0].Offset)
		return nil, &Problem{at.Line, at.Column, list[0].Message}
	} else if err != nil {
		return nil, &Problem{Text: err.Error()}
	}
	return tree, nil
}

func compileTree(tree *ast.Program) (*goja.Program, *Problem) {
	program, err := goja.CompileAST(tree, false)
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		at := syntax.File.Position(syntax.Offset)
		return nil, &Problem{at.Line, at.Column, syntax.Message}
	} else if err != nil {
		return nil, &Problem{Text: err.Error()}
	}
	return program, nil
}
