package twentyfour

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds/twentyfour/race"
	"terrarium/stdlib/twentyfour"
)

const nobody = "nobody"

// Settings are the player's choices. A change applies from the next round.
type Settings struct {
	Player   string
	Size     int // how many cards are dealt
	Target   int
	Level    twentyfour.Difficulty // 0 for any
	Opponent string                // a strategy's name, or ""
}

// DefaultSettings are those of the ordinary game.
func DefaultSettings() Settings {
	return Settings{Size: 4, Target: twentyfour.Target}
}

// ParsePlayer tidies a player's name.
func ParsePlayer(text string) (string, error) {
	const longest = 40
	name := words.OneLine(text)
	if name == "" || utf8.RuneCountInString(name) > longest || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fmt.Errorf("a player's name is 1 to %d printable characters", longest)
	}
	return name, nil
}

// CheckSize refuses a number of cards that the game does not deal.
func CheckSize(size int) error {
	if size < 4 || size > twentyfour.MostCards {
		return fmt.Errorf("a deal has 4, 5 or %d cards", twentyfour.MostCards)
	}
	return nil
}

func (g *Game) setPlayer(_ *lua.LState, text string) error {
	name, err := ParsePlayer(text)
	if err != nil {
		return err
	}
	if g.Player = name; g.RememberPlayer != nil {
		if err := g.RememberPlayer(name); err != nil {
			g.say(line(scene.Warning, "The name will be forgotten when you quit: %s.", err))
		}
	}
	return g.confirm("%s plays", name)
}

func (g *Game) setLevel(_ *lua.LState, text string) error {
	level, err := twentyfour.ParseDifficulty(text)
	if err != nil {
		return err
	}
	g.Level = level
	return g.confirm("The level is %s", levelName(level))
}

func (g *Game) setSize(_ *lua.LState, text string) error {
	size, _ := strconv.Atoi(text) // what is no number gives a size that is refused
	if err := CheckSize(size); err != nil {
		return err
	}
	g.Size = size
	return g.confirm("A deal has %d cards", size)
}

func (g *Game) setTarget(_ *lua.LState, text string) error {
	target, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("the target should be a whole number of at most 18 digits, not %.20q", text)
	}
	g.Target = target
	return g.confirm("The target is %d", target)
}

func (g *Game) setOpponent(L *lua.LState, name string) error {
	if name == nobody || name == "none" && !slices.Contains(g.strategies, name) {
		g.Opponent = ""
		return g.confirm("You play alone")
	}
	if _, err := race.Find(L, g.scripts, name); err != nil {
		return err
	}
	g.Opponent = name
	return g.confirm("You play against %s", name)
}

func (g *Game) confirm(format string, args ...any) error {
	g.remark(scene.Notice, format+" from the next round.", args...)
	return nil
}

func levelName(level twentyfour.Difficulty) string {
	if level == 0 {
		return "any"
	}
	return level.String()
}
