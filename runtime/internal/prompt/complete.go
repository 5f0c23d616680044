package prompt

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/words"
)

var keywords = strings.Fields("break else elseif false function local repeat return then true until while")

// complete offers what Tab may put at the cursor.
func (d *desk) complete(line string, cursor int) (head string, completions []string, tail string) {
	runes := []rune(line)
	before, tail := string(runes[:cursor]), string(runes[cursor:])
	word, choices := d.choices(before)
	choices = slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, word) })
	slices.Sort(choices)
	return strings.TrimSuffix(before, word), slices.Compact(choices), tail
}

// choices returns the word that is being typed, and all that could stand in its place.
func (d *desk) choices(before string) (word string, choices []string) {
	command, isCommand := strings.CutPrefix(strings.TrimLeft(before, " "), ":")
	if !isCommand {
		return d.luaChoices(before)
	}
	name, argument, hasArgument := strings.Cut(command, " ")
	switch argument = strings.TrimLeft(argument, " "); {
	case !hasArgument:
		return name, reference.CommandNames()
	case name == "load":
		return argument, append(d.session.Scenarios(), luaFiles(argument)...)
	case name == "play":
		return argument, d.session.Games()
	case name == "help":
		return argument, append(reference.Names(), d.session.Members(nil, false)...)
	}
	return "", nil
}

func (d *desk) luaChoices(before string) (word string, choices []string) {
	start := strings.LastIndexFunc(before, func(r rune) bool { return r != '.' && r != ':' && !words.IsName("_"+string(r)) })
	expression := strings.TrimLeftFunc(before[start+1:], func(r rune) bool { return r > '~' })
	if joined := strings.LastIndex(expression, ".."); joined >= 0 {
		expression = expression[joined+2:]
	}
	last := strings.LastIndexAny(expression, ".:")
	word = expression[last+1:]
	if last < 0 {
		return word, append(d.session.Members(nil, false), keywords...)
	}
	isMethod := expression[last] == ':'
	if last == 0 { // after a call or an index, whose value only running it would show
		return word, reference.MethodNames("", !isMethod)
	}
	return word, d.session.Members(strings.Split(expression[:last], "."), isMethod)
}

// luaFiles lists the scripts and folders that a half-typed path could lead to.
func luaFiles(typed string) (paths []string) {
	folder, _ := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // no folder, no choices
	for _, entry := range entries {
		switch name := entry.Name(); {
		case name[0] == '.':
		case entry.IsDir() && typed != "":
			paths = append(paths, folder+name+"/")
		case filepath.Ext(name) == ".lua":
			paths = append(paths, folder+name)
		}
	}
	return paths
}
