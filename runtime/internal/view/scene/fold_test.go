package scene

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

func TestAFoldedTreeIsSmallAndShowsTheCurrentNode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// From one long chain to one wide fan.
		nodes, fan := make([]Node, rapid.IntRange(1, 5000).Draw(t, "nodes")), rapid.IntRange(1, 200).Draw(t, "children")
		for i := range nodes {
			nodes[i].Parent = (i+fan-1)/fan - 1
		}
		var folds Folds
		for _, current := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(nodes)-1), 1, 6, rapid.ID).Draw(t, "steps") {
			tree := Fold(nodes, current, &folds)
			if at := tree.CurrentRow(); at < 0 || tree.Rows[at].Node != current || len(tree.Rows) > 2500 {
				t.Fatalf("node %d is at row %d of %d", current, at, len(tree.Rows))
			}
			if part := (&Tree{tree.Around(10)}); len(part.Rows) > 10 || part.CurrentRow() < 0 {
				t.Fatalf("Around lost node %d: %v", current, part.Rows)
			}
			counted, whole := 0, true
			for _, row := range tree.Rows {
				counted, whole = counted+1+row.Hidden, whole && row.Node >= 0
			}
			if whole && counted != len(nodes) {
				t.Fatalf("the rows account for %d nodes of %d", counted, len(nodes))
			}
			folds.Handle(Event{Kind: Do, ID: rapid.SampledFrom([]string{FoldAction, unfoldAction}).Draw(t, "action"), Step: rapid.SampledFrom(tree.Rows).Draw(t, "row").Node})
		}
	})
}
