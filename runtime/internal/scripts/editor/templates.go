package editor

import (
	"embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"terrarium/internal/lazy"
)

//go:embed templates
var templateFiles embed.FS

// template is a kind of new file. Its text is templates/KIND.lua, which calls itself MyName and my_name.
type template struct {
	Kind    string `json:"kind"`
	Summary string `json:"summary"`
	folder  string
}

var templates = []template{
	{"actor", "Something that acts once in each step", "actors"},
	{"robot", "An actor that follows a program from top to bottom", "robots"},
	{"scenario", "A world to start from", "scenarios"},
	{"game", "A world that takes keys, with a score and an end", "games"},
	{"model", "A world with a layer, a slider and a chart", "models"},
	{"strategy", "A solver for the 24 game", "strategies"},
	{"generator", "A way to dig a dungeon", "generators"},
	{"puzzle", "A start, moves and a goal", "puzzles"},
	{"searcher", "A way to solve any puzzle", "searchers"},
	{"module", "Functions for other scripts to require", "."},
}

var (
	plainName = lazy.Regexp(`^[A-Za-z][A-Za-z0-9 _-]{0,59}$`)
	nameWord  = lazy.Regexp(`[A-Z]?[a-z0-9]+|[A-Z]`)
)

// create writes a new file, and returns its path. "shy bug", "ShyBug" and "shy_bug.lua" are one name.
func (e *editor) create(f folder, wanted struct{ Kind, Name string }) (string, error) {
	at := slices.IndexFunc(templates, func(t template) bool { return t.Kind == wanted.Kind })
	if at < 0 {
		return "", fmt.Errorf("there is no template called %.40q", wanted.Kind)
	}
	name := strings.TrimSuffix(strings.TrimSpace(wanted.Name), ".lua")
	if !plainName().MatchString(name) {
		return "", errors.New("a name is made of the letters a to z, digits and _, and starts with a letter. Try one such as shy_bug")
	}
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	parts, class := nameWord().FindAllString(name, -1), ""
	for _, part := range parts {
		class += strings.ToUpper(part[:1]) + part[1:]
	}
	name = strings.ToLower(strings.Join(parts, "_"))
	file := path.Join(templates[at].folder, name+".lua")
	if err := f.vacant(file, ""); err != nil {
		return "", err
	}
	model, err := templateFiles.ReadFile("templates/" + wanted.Kind + ".lua")
	if err != nil {
		return "", err
	}
	text := strings.NewReplacer("MyName", class, "my_name", name).Replace(string(model))
	if err := e.names.Of(f).Clash(text); err != nil {
		return "", err
	}
	return file, f.write(file, []byte(text))
}
