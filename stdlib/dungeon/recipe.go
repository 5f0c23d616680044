package dungeon

import (
	"fmt"
	"hash/fnv"
	"math"
	"strconv"

	"terrarium/stdlib/random"
)

const (
	// MinSide is the fewest cells that a generated map may have across or up.
	MinSide = 10
	// MaxSeed is the largest seed.
	MaxSeed = math.MaxInt64
)

// Recipe is all that a generated map depends on, besides the scripts that it names.
type Recipe struct {
	Seed      uint64   `json:"seed,string"`
	Generator string   `json:"generator"`
	Rules     []string `json:"rules,omitempty"`
	// AllRules stands for every rule that scripts define, in alphabetical order.
	AllRules bool `json:"allRules,omitempty"`
	Width    int  `json:"width"`
	Height   int  `json:"height"`
	// Descents is how many floors lie above the map.
	Descents int `json:"descents,omitempty"`
}

// Depth is the number of the map's floor, from 1.
func (r Recipe) Depth() int { return r.Descents + 1 }

// DefaultRecipe is rooms on a map of 80 by 30, with no rules.
func DefaultRecipe() Recipe { return Recipe{Generator: "rooms", Width: 80, Height: 30} }

// Check refuses a size or a seed that is out of range.
func (r Recipe) Check() error {
	switch {
	case r.Width < MinSide || r.Height < MinSide:
		return fmt.Errorf("%d by %d is too small for a dungeon: the width and the height must be at least %d", r.Width, r.Height, MinSide)
	case r.Width > MaxSide || r.Height > MaxSide:
		return fmt.Errorf("%d by %d is too large for a dungeon: the width and the height must be at most %d", r.Width, r.Height, MaxSide)
	case r.Descents < 0 || r.Descents >= MaxDepth:
		return fmt.Errorf("the depth must be from 1 to %d, not %d", MaxDepth, r.Depth())
	case r.Seed > MaxSeed:
		return badSeed(strconv.FormatUint(r.Seed, 10))
	}
	return nil
}

// Random returns the draws for one purpose, such as one rule. Each purpose has its own, so that
// editing a rule does not change what the others draw. So has each floor.
func (r Recipe) Random(purpose string) random.Source {
	name := fnv.New64a()
	name.Write([]byte(purpose))
	if r.Descents > 0 {
		fmt.Fprintf(name, "\n%d", r.Descents)
	}
	return random.New(uint64(random.New(r.Seed)) ^ name.Sum64())
}

// ParseSeed reads a seed from its digits.
func ParseSeed(digits string) (uint64, error) {
	seed, err := strconv.ParseUint(digits, 10, 63)
	if err != nil {
		return 0, badSeed(digits)
	}
	return seed, nil
}

func badSeed(text string) error {
	return fmt.Errorf("a seed is a whole number from 0 to %d, not %.40q", uint64(MaxSeed), text)
}
