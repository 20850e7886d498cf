package script

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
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
	if compilesQuickly(source) { // that finds a few more errors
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

// sourcePrefix marks the frames of scripts in a stack.
const sourcePrefix = "script"

// sourceNameOf tells one script's frames from another's.
func sourceNameOf(source string) string {
	return fmt.Sprintf("%s%08x", sourcePrefix, crc32.ChecksumIEEE([]byte(source)))
}

func parse(source string) (tree *ast.Program, problem *Problem) {
	if len(source) > doodads.MaxScriptBytes {
		return nil, &Problem{Text: "it is past the limit of 1 MB"}
	}
	if isTooNested(source) {
		return nil, &Problem{Text: "the nesting of its brackets, arrow functions or labels is too deep"}
	}
	defer recoverProblem(&problem)
	// A source map would be read from any file that the script names.
	tree, err := parser.ParseFile(nil, sourceNameOf(source), source, 0, parserOptions...)
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		return nil, syntaxProblem(source, list[0].Position, list[0].Message)
	}
	if err != nil {
		return nil, &Problem{Text: err.Error()}
	}
	return tree, nil
}

// recoverProblem catches the panics that the game's version of goja has for some malformed scripts.
func recoverProblem(problem **Problem) {
	cause := recover()
	if cause != nil {
		*problem = &Problem{Text: fmt.Sprintf("the game cannot read it: %.100v", cause)}
	}
}

func syntaxProblem(source string, at file.Position, message string) *Problem {
	problem := &Problem{at.Line, at.Column, message}
	problem.explainNewerSyntax(source)
	return problem
}

func compileTree(tree *ast.Program) (program *goja.Program, problem *Problem) {
	defer recoverProblem(&problem)
	program, err := goja.CompileAST(tree, false)
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		return nil, syntaxProblem(tree.File.Source(), syntax.File.Position(syntax.Offset), syntax.Message)
	}
	if err != nil {
		return nil, &Problem{Text: err.Error()}
	}
	return program, nil
}
