package language

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/stdlib"
)

// Names is what Terrarium and a scripts folder define. One goroutine at a time may use it.
type Names struct {
	config engine.Config
	folder loader.Folder
	topics []reference.Topic
	// places holds each definition in the folder, by its kind and name, such as "class Jumper".
	places map[string]Place

	engine  *engine.Engine
	leftOut string
}

// Place is a line of a file in the scripts folder.
type Place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

// NewNames knows no folder yet.
func NewNames(config engine.Config) *Names { return &Names{config: config} }

var standardScripts = sync.OnceValue(func() map[string]string { return loader.Read(stdlib.Lua()).Scripts })

// Of brings the names up to date with a folder.
func (n *Names) Of(root fs.FS) *Names {
	folder := loader.Read(root)
	if n.places != nil && folder.Same(n.folder) {
		return n
	}
	n.folder, n.engine, n.topics, n.places = folder, nil, reference.Topics(), map[string]Place{}
	for _, file := range slices.Sorted(maps.Keys(standardScripts())) {
		n.topics = append(n.topics, topicsOf(file, standardScripts()[file])...)
	}
	for _, file := range slices.Sorted(maps.Keys(folder.Scripts)) {
		n.topics = append(n.topics, topicsOf(file, folder.Scripts[file])...)
		for _, d := range definitions(syntax.Scan(folder.Scripts[file])) {
			n.places[d.kind+" "+d.name] = Place{file, d.line}
		}
	}
	n.topics = slices.DeleteFunc(n.topics, func(t reference.Topic) bool {
		return slices.ContainsFunc(n.config.Withhold, func(name string) bool {
			return name == t.Owner+"."+t.Name || name == t.Owner || moduleType(name) == t.Owner
		})
	})
	return n
}

// FindClass returns where the folder defines a class, or nil.
func (n *Names) FindClass(name string) *Place {
	if place, ok := n.places["class "+name]; ok {
		return &place
	}
	return nil
}

// Clash refuses a new script that defines a name which is taken.
func (n *Names) Clash(text string) error {
	for _, d := range definitions(syntax.Scan(text)) {
		if place, taken := n.places[d.kind+" "+d.name]; taken {
			return fmt.Errorf("%s already has a %s called %s. Choose another name", place.Path, d.kind, d.name)
		}
		if d.kind == "class" && slices.Contains(reference.Names(), d.name) {
			return fmt.Errorf("%s is one of Terrarium's own names. Choose another, such as My%[1]s", d.name)
		}
	}
	return nil
}

// definition is `variable = Parent:extend("Name")`, or a call at the margin such as `scenario("name",`.
type definition struct {
	kind, name, parent, variable string
	line                         int
}

// definitions reads tokens and not a tree, because a file that is being typed seldom parses.
func definitions(tokens tokenList) (found []definition) {
	for i, token := range tokens {
		if token.Kind != syntax.Word || tokens.text(i+1) != "(" || tokens[i+2].Kind != syntax.Quoted {
			continue
		}
		d := definition{kind: token.Text, name: tokens[i+2].Value(), line: token.Line}
		if token.Text == "extend" && tokens.text(i-1) == ":" {
			if d.kind, d.parent = "class", tokens.text(i-2); tokens.text(i-3) == "=" {
				d.variable = tokens.text(i - 4)
			}
		} else if !token.First || token.Indent > 0 || tokens.text(i+3) != "," {
			continue
		}
		found = append(found, d)
	}
	return found
}

type tokenList []syntax.Token

// text is "" beyond either end.
func (l tokenList) text(at int) string {
	if at < 0 || at >= len(l) {
		return ""
	}
	return l[at].Text
}

// moduleType is the type of what require gives for a name or a path.
func moduleType(name string) string {
	return "module " + strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), "/", ".")
}

// topicsOf lists a script's classes and public functions. A draft has no file name.
func topicsOf(file, text string) []reference.Topic {
	tokens := tokenList(syntax.Scan(text))
	opening, topics := reference.ScriptTopics(text)
	owners := map[string]string{}
	if last := len(tokens) - 2; tokens.text(last-1) == "return" && file != "" {
		owners[tokens.text(last)] = moduleType(file)
	}
	for _, d := range definitions(tokens) {
		if d.kind == "class" {
			owners[d.variable] = d.name
			topics = append(topics, reference.Topic{Name: d.name, Usage: d.name, Doc: opening, Returns: d.name, Parent: d.parent})
		}
	}
	for i, topic := range topics {
		if owner := owners[topic.Owner]; owner != "" && topic.Owner != "" {
			topics[i].Owner = owner
		}
	}
	return topics
}
