package live

import (
	"errors"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/view/scene"
)

// Command is one row of the table of the prompt's commands, which also yields help and completion.
type Command struct {
	// Name, Argument, Brief, More and Example are its help.
	Name, Argument, Brief, More, Example string
	// Aliases work as its name does. MistakenFor is what people try in its place.
	Aliases, MistakenFor []string
	// Complete lists what could stand in place of a half-typed argument.
	Complete func(l Loop, typed string) []string
	// NeedsWorld refuses the command while there is no current world.
	NeedsWorld bool
	// Run does the work and reports any failure. It returns whether to draw the world afterwards.
	Run func(l Loop, argument string) (draw bool)
	// AtPrompt, if set, takes the place of Run at the prompt, outside the loop.
	AtPrompt func(p Prompt, argument string) error
}

// Prompt is what only the owner of the terminal can do.
type Prompt interface {
	View() error
	Serve() error
	Play(game string) error
	Quit()
}

// Commands is the table, in the order of :help. A feature of the loop adds its rows here, and a
// world in its World.
func Commands(worlds []World) []Command {
	var ofWorlds []Command
	for _, world := range worlds {
		ofWorlds = append(ofWorlds, world.Commands...)
	}
	return slices.Concat(
		worldCommands(),
		whyCommands(),
		savingCommands(),
		[]Command{testCommand()},
		ofWorlds,
		sessionCommands(slices.Sorted(maps.Keys(gamesOf(worlds)))),
	)
}

// Help is the table as the reference needs it.
func Help(commands []Command) (help []reference.Command) {
	for _, c := range commands {
		help = append(help, reference.Command{Name: c.Name, Argument: c.Argument, Brief: c.Brief, More: c.More, Example: c.Example})
	}
	return help
}

func worldCommands() []Command {
	return []Command{{
		Name: "load", Argument: "NAME|FILE", Brief: "build a scenario's world, or run a file and take its `world`",
		More:    "It starts afresh from the seed, so the same scripts always give the same world. :load empty 12 by 20 gives an empty world of that size.",
		Example: ":load jumper", MistakenFor: []string{"open"},
		Complete: func(l Loop, typed string) []string {
			return append(l.session.loadable(), luaFiles(typed)...)
		},
		Run: func(l Loop, origin string) bool {
			if origin == "" {
				return l.session.report(errors.New("say what to load, such as  :load " + l.session.firstScenario() + "  (:list shows the choices)"))
			}
			l.session.leaveGame()
			return l.session.load(origin)
		},
	}, {
		Name: "list", Brief: "list the scenarios, classes and more that scripts define", Example: ":list", MistakenFor: []string{"ls"},
		Run: func(l Loop, _ string) bool { l.Say(scene.Line{Text: l.session.list()}); return false },
	}, {
		Name: "show", Brief: "draw the world", More: "The variable `world` is the current world. Assign it to work on another.",
		Example: ":show", MistakenFor: []string{"draw"}, NeedsWorld: true,
		Run: func(Loop, string) bool { return true },
	}, {
		Name: "step", Argument: "[N]", Brief: "let every actor act, N times",
		More:    "An error stops the step and keeps the world. Fix the script and save; the next :step goes on with the actor that failed.",
		Example: ":step 10", MistakenFor: []string{"next"},
		Run: func(l Loop, argument string) bool {
			steps, ok := l.session.count("step", argument)
			return ok && l.session.hasWorld() && l.session.step(steps, nil)
		},
	}, {
		Name: "back", Argument: "[N]", Brief: "rewind N steps",
		More: "It restores places, directions, colours, removed actors, the fields of actors and of the world, and the random generators. " +
			"It cannot rewind globals, a file's locals, a class's own fields or a coroutine.",
		Example: ":back 3", MistakenFor: []string{"undo", "rewind"},
		Run: func(l Loop, argument string) bool {
			steps, ok := l.session.count("back", argument)
			return ok && l.session.hasWorld() && l.Run(func(L *lua.LState) error { return l.session.player.back(L, steps, l.session.notify) })
		},
	}, {
		Name: "reset", Brief: "start the world again, with the scripts as they now are",
		Example: ":reset", MistakenFor: []string{"restart"}, NeedsWorld: true,
		Run: func(l Loop, _ string) bool { return l.session.reset() },
	}, {
		Name: "replay", Brief: "run again up to this step, and show the first difference",
		More:    "Use it after a save, to see what the change changed. Changes that you made to the world by hand are not repeated.",
		Example: ":replay", NeedsWorld: true,
		Run: func(l Loop, _ string) bool { return l.session.replay() },
	}}
}

func sessionCommands(games []string) []Command {
	return []Command{{
		Name: "reload", Brief: "load the scripts folder again (a save does this by itself)", Example: ":reload",
		Run: func(l Loop, _ string) bool { l.session.reloadNow(); return false },
	}, {
		Name: "view", Brief: "watch the world full screen", More: "Press ? there for its keys, and q to come back.",
		Example: ":view", MistakenFor: []string{"run", "go", "start"},
		AtPrompt: func(p Prompt, _ string) error { return p.View() },
	}, {
		Name: "web", Brief: "watch the world in your browser", More: "It prints an address that works only on this computer.", Example: ":web",
		AtPrompt: func(p Prompt, _ string) error { return p.Serve() },
	}, {
		Name: "export", Argument: "FILE", Brief: "save a picture (.png, .svg), the steps so far (.gif) or charted numbers (.csv)",
		More:    "For a picture of the charts alone, use  :export --charts FILE",
		Example: ":export world.gif", NeedsWorld: true,
		Run: func(l Loop, file string) bool { l.session.report(l.session.export(file)); return false },
	}, {
		Name: "play", Argument: strings.Join(games, "|"), Brief: "play a game", More: "Escape comes back to the prompt.", Example: ":play 24",
		Complete: func(Loop, string) []string { return slices.Clone(games) },
		Run:      func(l Loop, game string) bool { l.session.playNamed(game); return false },
		AtPrompt: Prompt.Play,
	}, {
		Name: "help", Argument: "[NAME]", Brief: "explain a command or any Lua name, with an example",
		Example: ":help Bug", MistakenFor: []string{"?", "h"},
		Complete: func(l Loop, _ string) []string {
			return slices.Concat(reference.Names(), l.session.members(nil, false))
		},
		Run: func(l Loop, name string) bool { l.session.help(name); return false },
	}, {
		Name: "quit", Brief: "leave (Ctrl-D does too; Ctrl-C stops a running script)", Example: ":quit", Aliases: []string{"q", "exit"},
		AtPrompt: func(p Prompt, _ string) error { p.Quit(); return nil },
	}}
}
