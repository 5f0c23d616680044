package reference

import "strings"

// Command is the help of one of the prompt's commands.
type Command struct{ Name, Argument, Brief, More, Example string }

func (c Command) usage() string { return strings.TrimSpace(":" + c.Name + " " + c.Argument) }

func (c Command) explanation() string {
	return strings.TrimSpace(strings.ToUpper(c.Brief[:1]) + c.Brief[1:] + ". " + c.More)
}
