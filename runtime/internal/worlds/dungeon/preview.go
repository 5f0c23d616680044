package dungeon

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/view/scene"
	"terrarium/stdlib/dungeon"
)

const (
	previewKey = "G"
	menuAction = "menu"
)

// preview is the generator viewer, opened from the game's menu. It leaves `world` alone.
type preview struct {
	live.Activity
	viewer *mapViewer
}

func (p *Play) asksForPreview(event scene.Event) bool {
	pressed := event.Kind == scene.Do && event.ID == previewKey || event.Kind == scene.Key && strings.EqualFold(event.Text, previewKey)
	return pressed && p.session.Screen == dungeon.Menu
}

// openPreview shows the chosen generator at work, on the seed of the game in progress if there is one.
func (p *Play) openPreview(L *lua.LState) {
	recipe := p.session.Recipe
	if recipe.Seed = p.session.PickSeed(); p.session.Game != nil {
		recipe.Seed = p.session.Game.Map.Recipe.Seed
	}
	viewer := &mapViewer{scripts: p.scripts}
	dungeons := p.scripts.Env.Dungeons(L)
	viewer.m = dungeons.Generate(recipe)
	p.preview = &preview{live.Stepping(viewer), viewer}
}

func (p *Play) handlePreview(L *lua.LState, event scene.Event) error {
	if event.Kind == scene.Do && event.ID == menuAction {
		p.session.Recipe.Generator, p.preview = p.preview.viewer.m.Recipe.Generator, nil
		return nil
	}
	return p.preview.Handle(L, event)
}

func (p *preview) Scene() scene.Scene {
	view := p.Activity.Scene()
	view.Actions = append(view.Actions, scene.Action{ID: menuAction, Key: "m", Label: "Menu"})
	return view
}
