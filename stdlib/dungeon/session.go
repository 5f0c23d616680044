package dungeon

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Screen is what a session is doing.
type Screen int

// The screens of a session.
const (
	Menu Screen = iota
	TypingSeed
	TypingName
	Playing
	Replaying
	Closed
)

// Keys that print nothing.
const (
	Enter     = '\n'
	Backspace = '\b'
)

const (
	// SpareSlot keeps a game that would otherwise be lost. The player's own slots are 1 to LastSlot.
	SpareSlot = 0
	// LastSlot is the highest slot that a key chooses. A Keeper has more.
	LastSlot = 9
	// DefaultName is the name of an avatar that has been given none.
	DefaultName = "Explorer"

	longestName = 20
	longestSeed = 60
)

// ErrNoSave is what loading an empty slot gives.
var ErrNoSave = errors.New("there is no saved game")

// Saves is where games are kept.
type Saves interface {
	Load(slot int) (*Game, error)
	Store(slot int, game *Game) error
}

// Session is the state machine behind every way of playing: it takes keys, one at a time, from the
// menu to the end. Set the first group of fields; the second is for views to read.
type Session struct {
	Recipe   Recipe // for new games, but for its seed
	Saves    Saves
	Slot     int
	Name     string
	PickSeed func() uint64 // for a player who types none
	// StayOpen keeps the menu up when there is no game to load. Without it the session closes.
	StayOpen bool

	Screen   Screen
	Game     *Game  // nil until one is started or loaded
	Typed    string // the seed or name so far
	Colon    bool   // the last key was ":"
	Helping  bool
	News     []News // what came of the last key
	Kept     string // where the last key put a game that it would otherwise have lost
	Missing  string // that the last key led into a tile whose script is gone
	Farewell string // why the session closed, if the player should be told

	unsaved   bool
	displaced []*Game // by Redraw, the latest last
	walk      []Point
	// The length of the longest game that Redraw has stored, and a sentence that says where.
	redrawnTurns int
	redrawnWhere string
}

// Press handles one key. An error is a refusal to show to the player; the session can go on.
func (s *Session) Press(scripts Scripts, key rune) error {
	s.Settle()
	s.News, s.Kept, s.Missing = nil, "", ""
	if s.Screen == TypingName {
		s.typeName(key)
		return nil
	}
	if key >= '！' && key <= '～' {
		key += '!' - '！' // as a Chinese keyboard types them
	}
	typed := key
	key = unicode.ToUpper(key)
	afterColon := s.Colon
	switch s.Colon = key == ':'; {
	case s.Screen == Closed || s.Colon || afterColon && key != 'Q':
		return nil
	case afterColon:
		return s.saveAndQuit()
	case s.Screen == Menu:
		return s.choose(key)
	case s.Screen == TypingSeed:
		return s.typeSeed(scripts, typed)
	}
	s.command(scripts, key)
	return nil
}

func (s *Session) tell(mood Mood, format string, args ...any) {
	s.News = append(s.News, News{fmt.Sprintf(format, args...), mood})
}

func (s *Session) choose(key rune) error {
	switch {
	case key == 'N':
		s.Screen, s.Typed = TypingSeed, ""
	case key == 'L' || key == 'R':
		return s.load(key == 'R')
	case key == 'Y':
		s.Screen, s.Typed = TypingName, ""
	case key == 'C' && s.Game != nil:
		s.Screen = Playing
	case key == 'Q':
		s.Screen = Closed
	case key >= '0' && key <= '0'+LastSlot:
		s.Slot = int(key - '0')
	}
	return nil
}

func (s *Session) typeSeed(scripts Scripts, key rune) error {
	switch {
	case key == 'S' || key == 's' || key == Enter:
		return s.start(scripts)
	case key == Backspace && s.Typed == "":
		s.Screen = Menu
	case key != ' ':
		s.edit(key, longestSeed)
	}
	return nil
}

func (s *Session) typeName(key rune) {
	if key != Enter {
		s.edit(key, longestName)
		return
	}
	if name := strings.TrimSpace(s.Typed); name != "" {
		if s.Name = name; s.Game != nil {
			s.Game.Name = name
		}
	}
	s.Screen = Menu
}

func (s *Session) edit(key rune, longest int) {
	if key == Backspace {
		_, size := utf8.DecodeLastRuneInString(s.Typed)
		s.Typed = s.Typed[:len(s.Typed)-size]
	} else if unicode.IsPrint(key) && utf8.RuneCountInString(s.Typed) < longest {
		s.Typed += string(key)
	}
}

// CheckName refuses a name that could not be typed in the menu.
func CheckName(name string) error {
	if strings.TrimSpace(name) == "" || !isLine(name, longestName) {
		return fmt.Errorf("a name is one line of 1 to %d characters", longestName)
	}
	return nil
}

func (s *Session) start(scripts Scripts) (err error) {
	recipe := s.Recipe
	if s.Typed == "" {
		recipe.Seed = s.PickSeed()
	} else if recipe.Seed, err = ParseSeed(s.Typed); err != nil {
		return err
	}
	game, err := newGame(scripts.Generate(recipe), s.Name)
	if err != nil {
		return err
	}
	if err := s.switchTo(game); err != nil {
		return err
	}
	s.tell(Neutral, "%s Walk into things to use them, and into monsters to fight.", game.Goal())
	s.News = append(s.News, game.Map.warning()...)
	return nil
}

func (s *Session) load(replay bool) error {
	game, err := s.Saves.Load(s.Slot)
	if errors.Is(err, ErrNoSave) {
		notice := fmt.Sprintf("There is no saved game in slot %d. N starts a new game, and :Q saves it.", s.Slot)
		if s.tell(Neutral, "%s", notice); s.Game == nil && !s.StayOpen {
			s.Screen, s.Farewell = Closed, notice
		}
		return nil
	}
	if err != nil {
		return err
	}
	if err := s.switchTo(game); err != nil {
		return err
	}
	if s.Name = game.Name; replay && len(game.past) > 0 {
		s.Screen = Replaying
		game.rewind()
	} else {
		s.tell(Neutral, "Welcome back, %s.", game.Name)
	}
	return nil
}

func (s *Session) saveAndQuit() error {
	if s.Game != nil {
		moved, err := s.store(s.Slot, s.Game)
		if err != nil {
			return err
		}
		s.Farewell, s.Kept = fmt.Sprintf("Saved in slot %d.%s", s.Slot, moved), strings.TrimSpace(moved)
	}
	s.Screen, s.unsaved = Closed, false
	return nil
}
