package lint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/diagnose/hint"
	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/words"
)

var (
	namedKeys = strings.Fields("up down left right space enter backspace")
	// otherKeyNames are those of other game libraries.
	otherKeyNames = map[string]string{" ": "space", "spacebar": "space", "return": "enter", "\n": "enter"}
)

// impossibleKey knows key == "Left" in an on_key that only Terrarium calls.
func (l *linter) impossibleKey(n *syntax.Node) *diagnose.Diagnostic {
	method := hint.Method(n)
	if !n.IsOperator("==", "~=") || !n.Right.Is(syntax.String) || !n.Left.Is(syntax.Name) || method == nil || method.Text != "on_key" {
		return nil
	}
	function, text := method.Assigned(), n.Right.Text
	if len(function.Targets) != 2 || function.Targets[1].Variable != n.Left.Variable || len(n.Left.Variable.Writes) > 1 ||
		!l.isWorldClass(method.Left) && !l.usesGameNames() {
		return nil
	}
	meant := strings.Trim(strings.ReplaceAll(strings.ToLower(text), "arrow", ""), "_")
	if other, ok := otherKeyNames[meant]; ok {
		meant = other
	}
	isKey := slices.Contains(namedKeys, meant) || utf8.RuneCountInString(meant) == 1
	switch {
	case isKey && meant == text:
		return nil
	case isKey:
		return l.warn(n.Right, "no key is called "+l.Quote(n.Right), `Write "`+meant+`".`)
	}
	return l.warn(n.Right, "no key is called "+l.Quote(n.Right), `A key is one character such as "a", or one of `+strings.Join(namedKeys, ", ")+".")
}

func (l *linter) isWorldClass(class *syntax.Node) bool {
	return hint.ParentClass(class).Global() == "World"
}

// usesGameNames tells a game from a script that had an on_key of its own before Terrarium did.
func (l *linter) usesGameNames() bool {
	return slices.ContainsFunc([]string{"press", "finish", "set_speed", "set_label", "set_look"}, func(name string) bool {
		return len(l.fields[name]) > 0 && !l.some(l.fields[name], func(use *syntax.Node) bool { return !use.Is(syntax.MethodCall) })
	})
}

// listenerNames has other tools' names for on_key and on_click, in lower case without underscores.
var listenerNames = words.ByWord(map[string]string{
	"onkey onkeys onkeypress onkeypressed onkeydown keypress keypressed keydown":             "on_key",
	"onclick onclicked onmouse onmousedown onmouseclick mousepressed mouseclicked mousedown": "on_click",
})

// misnamedListener knows onKey, keypressed and onClick in a game.
func (l *linter) misnamedListener(n *syntax.Node) *diagnose.Diagnostic {
	name := n.Target()
	if !name.Is(syntax.Field) || hint.ParentClass(name.Left) == nil || len(l.fields[name.Text]) > 1 {
		return nil
	}
	meant := listenerNames[strings.ToLower(strings.ReplaceAll(name.Text, "_", ""))]
	if meant == "" || meant == name.Text || !l.isWorldClass(name.Left) && !l.usesGameNames() {
		return nil
	}
	what := map[string]string{"on_key": "Keys", "on_click": "Clicks"}[meant]
	return l.warn(name, "nothing will call "+l.Quote(name), what+" go to a method called exactly "+meant+".")
}
