package reference

import (
	"cmp"
	"strings"

	"terrarium/runtime/internal/words"
)

// Topic is a name as an editor offers it.
type Topic struct {
	Owner, Name string // a global has no owner
	IsMethod    bool
	Usage, Doc  string
	// Returns is the type of a function's result, or of a value.
	Returns string
	// Parent is the class that a class extends.
	Parent string
}

// Topics lists the built-in names.
func Topics() (topics []Topic) {
	for _, entry := range allEntries() {
		owner, name := split(entry.Name)
		topics = append(topics, Topic{
			Owner: owner, Name: name, IsMethod: entry.Type == "" && strings.Contains(entry.Name, ":"),
			Usage: heading(entry), Doc: entry.Doc, Returns: cmp.Or(entry.Returns, entry.Type), Parent: entry.Parent,
		})
	}
	return topics
}

// ScriptTopics returns a script's opening comment and its public functions.
func ScriptTopics(text string) (opening string, topics []Topic) {
	opening, functions := describeScript(text, "")
	for _, function := range functions {
		usage, comment, _ := strings.Cut(function, "\n")
		full, _, _ := strings.Cut(usage, "(")
		if owner, name := split(strings.TrimSpace(full)); words.IsName(name) {
			topics = append(topics, Topic{Owner: owner, Name: name, IsMethod: strings.Contains(full, ":"), Usage: usage, Doc: words.OneLine(comment)})
		}
	}
	return words.OneLine(opening), topics
}
