package dungeon

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"terrarium/bindings"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/worlds/dungeon/saves"
	"terrarium/stdlib/dungeon"
)

// keptListed bounds the kept games that the menu opens to describe. Its picker has them all.
const keptListed = 10

// readSlots lists the saves as the menu opens, so that drawing a scene never waits for the disk.
func (p *Play) readSlots() {
	kept := saves.Kept()
	p.slots, p.saved = nil, map[int][]string{}
	for slot := range dungeon.LastSlot + 1 {
		p.slots = append(p.slots, slot)
	}
	for _, slot := range slices.Concat(p.slots, kept[max(0, len(kept)-keptListed):], []int{p.session.Slot}) {
		switch game, err := p.session.Saves.Load(slot); {
		case errors.Is(err, dungeon.ErrNoSave):
		case err != nil:
			p.saved[slot] = []string{"cannot be opened", "", ""}
		default:
			p.saved[slot] = []string{game.Name, describeRecipe(game.Map.Recipe), progress(game)}
		}
	}
	p.slots = append(p.slots, kept...)
}

func generatorChoice(scripts *engine.Engine, recipe dungeon.Recipe) []scene.Picker {
	// The standard library's generator may not have been loaded yet.
	names := slices.Concat(scripts.Definitions.Defined(bindings.KindGenerator), []string{dungeon.DefaultRecipe().Generator})
	slices.Sort(names)
	return []scene.Picker{{ID: generatorPicker, Label: "Generator", Options: slices.Compact(names), Chosen: recipe.Generator}}
}

func describeRecipe(recipe dungeon.Recipe) string {
	return fmt.Sprintf("%s, seed %d", recipe.Generator, recipe.Seed)
}

func progress(g *dungeon.Game) string {
	switch {
	case g.Hero.Won:
		return fmt.Sprintf("escaped at turn %d", g.Hero.Turns)
	case g.Over():
		return fmt.Sprintf("fell at turn %d", g.Hero.Turns)
	}
	if g.Depth() > 1 {
		return fmt.Sprintf("turn %d, depth %d", g.Hero.Turns, g.Depth())
	}
	return fmt.Sprintf("turn %d", g.Hero.Turns)
}

func (p *Play) drawMenu(view *scene.Scene) {
	s := p.session
	view.Status = []string{"Avatar: " + s.Name, fmt.Sprintf("Save slot: %d", s.Slot)}
	view.Message = []scene.Line{
		{Text: "Find the key, find the exit, and mind the monsters."},
		{Text: fmt.Sprintf("N starts a new game, L loads one, Q quits. 1 to %d choose a save slot.", dungeon.LastSlot)},
	}
	if s.Unsaved() {
		view.Message = append(view.Message, scene.Line{Text: fmt.Sprintf("Your game is not saved yet: C continues it, and :Q saves it in slot %d.", s.Slot), Tone: scene.Warning})
	}
	slots := scene.Picker{ID: slotPicker, Label: "Slot", Chosen: strconv.Itoa(s.Slot)}

	table := &scene.Table{Headings: []string{"Slot", "Avatar", "Dungeon", "Progress"}}
	for _, slot := range p.slots {
		label := strconv.Itoa(slot)
		slots.Options = append(slots.Options, label)
		if slot == dungeon.SpareSlot {
			label += " (spare)"
		} else if slot > dungeon.LastSlot {
			label += " (kept)"
		}
		if slot == s.Slot {
			label += " <"
		}
		if save := p.saved[slot]; save != nil {
			table.Rows = append(table.Rows, append([]string{label}, save...))
		}
	}
	view.Pickers = append(generatorChoice(p.scripts, s.Recipe), slots)
	if len(table.Rows) > 0 {
		view.Table = table
	}
}

func (p *Play) menuActions() []scene.Action {
	s := p.session
	empty := p.saved[s.Slot] == nil
	var actions []scene.Action
	if s.Game != nil {
		actions = append(actions, scene.Action{ID: "C", Key: "C", Label: "Continue"})
	}
	actions = append(actions,
		scene.Action{ID: "N", Key: "N", Label: "New game"},
		scene.Action{ID: "L", Key: "L", Label: "Load game", Disabled: empty},
		scene.Action{ID: "R", Key: "R", Label: "Replay", Disabled: empty},
		scene.Action{ID: "Y", Key: "Y", Label: "Your name"},
		scene.Action{ID: previewKey, Key: previewKey, Label: "Watch the generator"},
		scene.Action{ID: "Q", Key: "Q", Label: "Quit"},
	)
	actions[0].Primary = true
	return actions
}
