package prompt

import (
	"slices"
	"strings"

	"terrarium/internal/lazy"
)

// commandShape matches `step`, `step()`, `step(5)` and `load jumper`, and no other Lua that runs.
var commandShape = lazy.Regexp(`^([a-z]+)(?:\((\d*)\)| +(\w[\w./]*))?$`)

// tipForCommand answers a command that has lost its colon, or one meant for the shell. It returns
// "" for Lua.
func (f *frontEnd) tipForCommand(entry string) string {
	entry = strings.TrimSpace(entry)
	isGlobal := func(word string) bool { return slices.Contains(f.session.Members(nil, false), word) }
	if rest, ok := strings.CutPrefix(entry+" ", "terrarium "); ok && !strings.Contains(rest, "=") && !isGlobal("terrarium") {
		return "That is a command for your computer's shell, and this is Terrarium's prompt. Leave with  :quit  first, or see  :help"
	}
	match := commandShape().FindStringSubmatch(entry)
	if match == nil || entry == "list" || match[1] == "q" { // more likely a variable that is nil
		return ""
	}
	command, known := f.session.Command(match[1])
	if !known || match[3] == "" && isGlobal(match[1]) { // two words are never Lua
		return ""
	}
	return strings.TrimSpace("Commands start with a colon. Try  :" + command.Name + " " + match[2] + match[3])
}
