package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/lua/syntax"
)

// Each end that has a line to itself is taken out of each correct program in turn.
func TestMissingEndIsTracedToItsOpener(t *testing.T) {
	tried := 0
	for _, source := range correctPrograms(t) {
		tree, _ := syntax.Parse(source.Text)
		lines := strings.Split(source.Text, "\n")
		for _, block := range tree.Nodes {
			isBlock := block.Is(syntax.If, syntax.Function, syntax.While, syntax.NumericFor, syntax.GenericFor)
			if !isBlock || strings.TrimSpace(lines[block.LastLine-1]) != "end" {
				continue
			}
			tried++
			damaged := strings.Join(slices.Delete(slices.Clone(lines), block.LastLine-1, block.LastLine), "\n")
			_, fault := syntax.Parse(damaged)
			if d := diagnose.Syntax(diagnose.Source{Name: source.Name, Text: damaged}, fault); d.Line != block.Line {
				t.Errorf("without the end of line %d, want line %d, got %v", block.LastLine, block.Line, d)
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d blocks were tried", tried)
	}
}
