package prompt

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/words"
)

var keywords = strings.Fields("break else elseif false function local repeat return then true until while")

// complete offers what Tab may put at the cursor.
func (f *frontEnd) complete(line string, cursor int) (head string, completions []string, tail string) {
	if f.answering { // the session is busy, waiting for this line
		return
	}
	runes := []rune(line)
	before, tail := string(runes[:cursor]), string(runes[cursor:])
	word, choices := f.choices(before)
	choices = slices.DeleteFunc(choices, func(choice string) bool { return !strings.HasPrefix(choice, word) })
	slices.Sort(choices)
	return strings.TrimSuffix(before, word), slices.Compact(choices), tail
}

// choices returns the word that is being typed, and all that could stand in its place.
func (f *frontEnd) choices(before string) (word string, choices []string) {
	command, isCommand := strings.CutPrefix(strings.TrimLeft(before, " "), ":")
	if !isCommand {
		return f.luaChoices(before)
	}
	name, argument, hasArgument := strings.Cut(command, " ")
	if !hasArgument {
		return name, f.session.CommandNames()
	}
	argument = strings.TrimLeft(argument, " ")
	return argument, f.session.Arguments(name, argument)
}

func (f *frontEnd) luaChoices(before string) (word string, choices []string) {
	start := strings.LastIndexFunc(before, func(r rune) bool { return r != '.' && r != ':' && !words.IsName("_"+string(r)) })
	expression := strings.TrimLeftFunc(before[start+1:], func(r rune) bool { return r > '~' })
	if joined := strings.LastIndex(expression, ".."); joined >= 0 {
		expression = expression[joined+2:]
	}
	last := strings.LastIndexAny(expression, ".:")
	word = expression[last+1:]
	if last < 0 {
		return word, append(f.session.Members(nil, false), keywords...)
	}
	isMethod := expression[last] == ':'
	if last == 0 { // after a call or an index, whose value only running it would show
		return word, reference.MethodNames("", !isMethod)
	}
	return word, f.session.Members(strings.Split(expression[:last], "."), isMethod)
}
