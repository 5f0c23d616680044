package reference

import "strings"

// command is one of the prompt's commands.
type command struct{ name, argument, brief, more, example string }

var commands = []command{
	{"load", "NAME|FILE", "build a scenario's world, or run a file and take its `world`",
		"It starts afresh from the seed, so the same scripts always give the same world.", ":load jumper"},
	{"list", "", "list the scenarios, classes and more that scripts define", "", ":list"},
	{"show", "", "draw the world", "The variable `world` is the current world. Assign it to work on another.", ":show"},
	{"step", "[N]", "let every actor act, N times",
		"An error stops the step and keeps the world. Fix the script and save; the next :step goes on with the actor that failed.", ":step 10"},
	{"back", "[N]", "rewind N steps",
		"It restores places, directions, colours, removed actors, the fields of actors and of the world, and the random generators. " +
			"It cannot rewind globals, a file's locals, a class's own fields or a coroutine.", ":back 3"},
	{"reset", "", "start the world again, with the scripts as they now are", "", ":reset"},
	{"replay", "", "run again up to this step, and show the first difference",
		"Use it after a save, to see what the change changed. Changes that you made to the world by hand are not repeated.", ":replay"},
	{"reload", "", "load the scripts folder again (a save does this by itself)", "", ":reload"},
	{"view", "", "watch the world full screen", "Press ? there for its keys, and q to come back.", ":view"},
	{"web", "", "watch the world in your browser", "It prints an address that works only on this computer.", ":web"},
	{"export", "FILE", "save a picture: .png, .svg, or .gif for the steps so far", "", ":export world.gif"},
	{"play", "24|dungeon", "play a game", "Escape comes back to the prompt.", ":play 24"},
	{"help", "[NAME]", "explain a command or any Lua name, with an example", "", ":help Bug"},
	{"quit", "", "leave (Ctrl-D does too; Ctrl-C stops a running script)", "", ":quit"},
}

// CommandNames lists the prompt's commands, without their colons.
func CommandNames() []string {
	names := make([]string, len(commands))
	for i, c := range commands {
		names[i] = c.name
	}
	return names
}

func (c command) usage() string {
	if c.argument == "" {
		return ":" + c.name
	}
	return ":" + c.name + " " + c.argument
}

func (c command) explanation() string {
	return strings.TrimSpace(strings.ToUpper(c.brief[:1]) + c.brief[1:] + ". " + c.more)
}
