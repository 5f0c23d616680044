package records

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"terrarium/stdlib/twentyfour"
)

// Filter chooses rounds. A part left empty lets every round pass.
type Filter struct {
	Player       string // in any letter case
	Result       twentyfour.Result
	Cards        []int     // in any order
	From, Before time.Time // bound the start of the round
}

func (f Filter) passes(r Record) bool {
	return (f.Player == "" || strings.EqualFold(f.Player, r.Player)) &&
		(f.Result == "" || f.Result == r.Result) &&
		(f.From.IsZero() || !r.Start.Before(f.From)) &&
		(f.Before.IsZero() || r.Start.Before(f.Before)) &&
		(f.Cards == nil || slices.Equal(sorted(f.Cards), sorted(r.Cards)))
}

func sorted(cards []int) []int {
	cards = slices.Clone(cards)
	slices.Sort(cards)
	return cards
}

// ResultNames lists the results that a round can have.
func ResultNames() []string {
	return []string{
		string(twentyfour.Won), string(twentyfour.Lost), string(twentyfour.TimedOut),
		string(twentyfour.GaveUp), string(twentyfour.Beaten), string(twentyfour.Left),
	}
}

// ParseResult reads the name of a result.
func ParseResult(name string) (twentyfour.Result, error) {
	if !slices.Contains(ResultNames(), strings.ToLower(name)) {
		return "", fmt.Errorf("there is no result %.20q; the results are %s", name, strings.Join(ResultNames(), ", "))
	}
	return twentyfour.Result(strings.ToLower(name)), nil
}
