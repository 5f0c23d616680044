package dungeon

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"terrarium/stdlib/random"
)

// A save is a heading with the format's version, a JSON object, and a line with a checksum.
const (
	saveHeading  = "Terrarium dungeon save, version "
	saveVersion  = 2
	checksumWord = "checksum "

	// MaxSaveBytes is the largest that a save can be.
	MaxSaveBytes = 64 << 20
	maxPastBytes = MaxSaveBytes / 4
)

// savedGame is version 2. It holds the whole world, so that no script is needed to open it.
type savedGame struct {
	Name      string        `json:"name"`
	Hero      Hero          `json:"hero"`
	Avatar    Point         `json:"avatar"`
	Random    random.Source `json:"random,string"`
	SeeAll    bool          `json:"seeAll"`
	ShowPaths bool          `json:"showPaths"`
	Abandoned bool          `json:"abandoned"`
	Floors    []savedFloor  `json:"floors"` // those that Past leads back to, and last the avatar's
	Past      []change      `json:"past"`   // oldest first
}

type savedFloor struct {
	Recipe   Recipe    `json:"recipe"`
	Codes    string    `json:"codes"` // the character that stands for each tile in Rows
	Rows     []string  `json:"rows"`  // top first
	Tiles    []Tile    `json:"tiles"`
	Rooms    []Rect    `json:"rooms"`
	Breeds   []Breed   `json:"breeds"`
	Monsters []Monster `json:"monsters"`
	Seen     []byte    `json:"seen"`
}

// parseSave reads the JSON of any version.
func parseSave(version int, body []byte) (saved savedGame, err error) {
	if err = json.Unmarshal(body, &saved); err == nil && version == 1 {
		// Version 1 has one floor, whose fields stand among the game's.
		saved.Floors = make([]savedFloor, 1)
		err = json.Unmarshal(body, &saved.Floors[0])
	}
	return saved, err
}

// Encode writes the game as plain ASCII text. The oldest turns of a huge history are left out,
// and the floors that only they lead back to.
func (g *Game) Encode() string {
	floors := []string{g.floor().encode()}
	var past []json.RawMessage
	for i, size := len(g.past)-1, 0; i >= 0; i-- {
		turn, upper := asJSON(g.past[i]), ""
		if g.past[i].Floors != 0 {
			upper = g.above[len(g.above)-len(floors)].encode()
		}
		if size += len(turn) + len(upper); size > maxPastBytes {
			break
		}
		if past = append(past, json.RawMessage(turn)); upper != "" {
			floors = append(floors, upper)
		}
	}
	slices.Reverse(past)
	slices.Reverse(floors)

	// One fact or one item to a line, so that a person can read the map and a diff.
	fields := []string{
		`"name": ` + asJSON(g.Name),
		`"hero": ` + asJSON(g.Hero),
		`"avatar": ` + asJSON(g.Map.avatar),
		fmt.Sprintf(`"random": "%d", "seeAll": %t, "showPaths": %t`, g.rng, g.SeeAll, g.ShowPaths),
		`"floors": [` + strings.Join(floors, ", ") + "]",
		`"past": ` + asLines(past),
	}
	if g.abandoned {
		fields = append(fields, `"abandoned": true`)
	}
	return seal(asObject(fields) + "\n")
}

func (f floor) encode() string {
	m := f.m
	codes := m.tileCodes()
	rows := make([]string, m.height)
	for y := range rows {
		row := make([]byte, m.width)
		for x := range row {
			row[x] = codes[m.cells[y*m.width+x]]
		}
		rows[m.height-1-y] = string(row)
	}
	return asObject([]string{
		`"recipe": ` + asJSON(m.Recipe),
		`"codes": ` + asJSON(string(codes)),
		`"rows": ` + asLines(rows),
		`"tiles": ` + asLines(m.tiles),
		`"rooms": ` + asLines(m.rooms),
		`"breeds": ` + asLines(m.breeds),
		`"monsters": ` + asLines(m.monsters),
		`"seen": ` + asJSON(f.seen),
	})
}

func asObject(fields []string) string { return "{\n" + strings.Join(fields, ",\n") + "\n}" }

func seal(body string) string {
	return fmt.Sprintf("%s%d\n%s%s%s\n", saveHeading, saveVersion, body, checksumWord, checksum(body))
}

// checksum leaves out white space, which editors and mail change.
func checksum(body string) string {
	sum := crc32.NewIEEE()
	for word := range strings.FieldsSeq(body) {
		sum.Write([]byte(word))
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

// tileCodes gives each tile its sign, or a spare character if an earlier tile has that sign too.
func (m *Map) tileCodes() []byte {
	taken := func(codes []byte, code byte) bool { return code == '"' || code == '\\' || slices.Contains(codes, code) }
	var codes []byte
	for _, tile := range m.tiles {
		code := tile.Sign[0]
		for spare := byte('~'); taken(codes, code); spare-- {
			code = spare
		}
		codes = append(codes, code)
	}
	return codes
}

// asJSON escapes all that is not ASCII, so that no editor's choice of encoding can spoil a save.
func asJSON(value any) string {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // only an infinite number could fail, and SetField refuses those
	}
	var text strings.Builder
	for _, r := range strings.TrimSpace(buffer.String()) {
		if r < utf8.RuneSelf {
			text.WriteByte(byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&text, `\u%04x`, unit)
		}
	}
	return text.String()
}

func asLines[T any](items []T) string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = "\n" + asJSON(item)
	}
	return "[" + strings.Join(lines, ",") + "\n]"
}

// Decode reads what Encode wrote, in this release or an earlier one. An error completes the
// sentence "This save cannot be opened: ...".
func Decode(text string) (*Game, error) {
	heading, rest, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")), "\n")
	number, isSave := strings.CutPrefix(strings.TrimSpace(heading), saveHeading)
	version, err := strconv.Atoi(number)
	end := strings.LastIndex(rest, checksumWord)
	switch {
	case !isSave || err != nil || version < 1:
		return nil, errors.New("it is damaged, or not a dungeon save: its first line is wrong")
	case version > saveVersion:
		return nil, fmt.Errorf("it has version %d, and this Terrarium reads up to %d; a newer Terrarium will open it", version, saveVersion)
	case end < 0:
		return nil, errors.New("it is damaged: its end is missing")
	case rest[end+len(checksumWord):] != checksum(rest[:end]):
		return nil, errors.New("it is damaged: its contents do not match its checksum")
	}
	saved, err := parseSave(version, []byte(rest[:end]))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	game, err := saved.restore()
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	game.abandoned = saved.Abandoned
	return game, nil
}

// Memory is Saves that touch no file.
type Memory map[int]string

// Load returns the game in a slot.
func (m Memory) Load(slot int) (*Game, error) {
	if m[slot] == "" {
		return nil, ErrNoSave
	}
	return Decode(m[slot])
}

// Store keeps a game in a slot.
func (m Memory) Store(slot int, game *Game) error {
	m[slot] = game.Encode()
	return nil
}
