package twentyfour

import (
	"errors"
	"flag"
	"go/ast"
	goparser "go/parser"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// rows reads a table of testdata. Its fields may begin and end with spaces.
func rows(t testing.TB, name string) [][]string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var table [][]string
	for _, line := range strings.Split(strings.TrimSuffix(string(data), "\n"), "\n")[1:] {
		table = append(table, strings.Split(line, "\t"))
	}
	return table
}

type failer interface{ Fatalf(string, ...any) }

func puzzle(t failer, cards string, target int) Puzzle {
	p, err := ParsePuzzle(cards, target)
	if err != nil {
		t.Fatalf("%s: %v", cards, err)
	}
	return p
}

// seeded runs a property with the same cases every time.
func seeded(t *testing.T, cases int, property func(*rapid.T)) {
	if err := errors.Join(flag.Set("rapid.seed", "24"), flag.Set("rapid.checks", strconv.Itoa(cases))); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}

func exactly(operator byte, a, b *big.Rat) *big.Rat {
	switch {
	case a == nil || b == nil || operator == '/' && b.Sign() == 0:
		return nil
	case operator == '+':
		return new(big.Rat).Add(a, b)
	case operator == '-':
		return new(big.Rat).Sub(a, b)
	case operator == '*':
		return new(big.Rat).Mul(a, b)
	}
	return new(big.Rat).Quo(a, b)
}

// independently evaluates text with Go's own parser and big fractions; nil is a division by zero.
func independently(text string) (value *big.Rat, cards []int) {
	var walk func(ast.Expr) *big.Rat
	walk = func(node ast.Expr) *big.Rat {
		switch node := node.(type) {
		case *ast.ParenExpr:
			return walk(node.X)
		case *ast.BinaryExpr:
			return exactly(node.Op.String()[0], walk(node.X), walk(node.Y))
		}
		card, _ := strconv.Atoi(node.(*ast.BasicLit).Value)
		cards = append(cards, card)
		return big.NewRat(int64(card), 1)
	}
	tree, _ := goparser.ParseExpr(text)
	value = walk(tree)
	slices.Sort(cards)
	return value, cards
}

func verify(t failer, p Puzzle, solution *Expression) {
	value, used := independently(solution.String())
	if value == nil || value.Cmp(big.NewRat(int64(p.target), 1)) != 0 || !slices.Equal(used, slices.Sorted(slices.Values(p.cards))) {
		t.Fatalf("%s to %d: %s is wrong", p, p.target, solution)
	}
}

// naively is the textbook solver: replace any two numbers by a result, and go on. It calls found
// for each solution, for as long as that returns true.
func naively(values []Fraction, target Fraction, found func() bool) bool {
	if len(values) == 1 {
		return values[0] != target || found()
	}
	for i := range values {
		for j := range i {
			rest := slices.Delete(slices.Clone(values), i, i+1)
			for _, w := range ways {
				a, b := values[i], values[j]
				if w.knownFirst {
					a, b = b, a
				}
				var err error
				if rest[j], err = a.Apply(w.operator, b); err == nil && !naively(rest, target, found) {
					return false
				}
			}
		}
	}
	return true
}

func (p Puzzle) naively(found func() bool) bool {
	var values []Fraction
	for _, card := range p.cards {
		values = append(values, Fraction{top: int64(card)})
	}
	return naively(values, Fraction{top: int64(p.target)}, found)
}

func (p Puzzle) isNaivelySolvable() bool { return !p.naively(func() bool { return false }) }
