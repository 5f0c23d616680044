package lint

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
)

// misspeltLayer knows world:layer("germ"):get(place) beside a layer "germs". The slip makes a second
// layer, which is all zeros or which nothing reads.
func (l *linter) misspeltLayer(n *syntax.Node) *diagnose.Diagnostic {
	if !isLayerName(n) || len(n.Parent.List) > 1 || l.redefines("layer") || len(l.fields[n.Text]) > 1 {
		return nil
	}
	for _, call := range l.fields["layer"] {
		if l.effort--; !call.Is(syntax.MethodCall) || len(call.List) == 0 || !isLayerName(call.List[0]) {
			continue
		}
		if meant := call.List[0].Text; (len(call.List) > 1 || len(l.fields[meant]) > 1) && (isSlip(n.Text, meant) || n.Text+"s" == meant || n.Text == meant+"s") {
			return l.warn(n, "the layer "+l.Quote(n)+" is named only here, so it is a new one, full of zeros", "Did you mean "+l.Quote(call.List[0])+"?")
		}
	}
	return nil
}

func isLayerName(n *syntax.Node) bool {
	return n.Is(syntax.String) && n.Parent.Is(syntax.MethodCall) && n.Parent.Text == "layer" && len(n.Parent.List) > 0 && n.Parent.List[0] == n
}

// isSlip holds for a word with another case, or with a letter too many or too few. One letter for
// another is as likely to be meant: "heat" and "meat", or "team1" and "team2".
func isSlip(word, meant string) bool {
	const shortest = 4
	if word == meant || strings.ContainsAny(word+meant, "0123456789") {
		return false
	}
	return strings.EqualFold(word, meant) || min(len(word), len(meant)) >= shortest && len(word) != len(meant) && hint.IsTypo(word, meant)
}

// misspeltMatch knows world:count_actors({ helth = 0 }) and { state = "Sick" }, which match nobody.
func (l *linter) misspeltMatch(n *syntax.Node) *diagnose.Diagnostic {
	if !slices.Contains([]string{"count_actors", "count_near", "actors", "neighbors"}, n.Text) || len(n.List) == 0 || l.redefines(n.Text) {
		return nil
	}
	wanted := n.List[len(n.List)-1]
	if !wanted.Is(syntax.Table) || n.Text == "neighbors" && len(n.List) < 3 { // a dungeon's place is a table too
		return nil
	}
	for _, pair := range wanted.List {
		if !pair.Is(syntax.Pair) {
			continue
		}
		l.chargePass()
		for _, field := range l.Nodes {
			if !field.Is(syntax.Field) || !field.Written {
				continue
			}
			if isSlip(pair.Text, field.Text) && !l.some(l.fields[pair.Text], func(use *syntax.Node) bool { return use.Written || use != pair && !use.Is(syntax.Field) }) {
				return l.warn(pair, "nothing here sets a field called "+pair.Text+", so no actor matches", "Did you mean "+field.Text+"?")
			}
			if value := pair.Right; field.Text == pair.Text && value.Is(syntax.String) && field.Assigned().Is(syntax.String) &&
				len(l.fields[value.Text]) == 1 && isSlip(value.Text, field.Assigned().Text) {
				return l.warn(value, "nothing here sets "+pair.Text+" to "+l.Quote(value)+", so no actor matches", "Did you mean "+l.Quote(field.Assigned())+"?")
			}
		}
	}
	return nil
}
