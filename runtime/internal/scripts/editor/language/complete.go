package language

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/reference"
)

const mostChoices = 100

// Completion is what could stand in place of the word that is being typed.
type Completion struct {
	Word    string   `json:"word"`
	Choices []Choice `json:"choices"`
}

// Choice is a name with its help.
type Choice struct {
	Name  string `json:"name"`
	Usage string `json:"usage,omitempty"`
	Doc   string `json:"doc,omitempty"`
}

// Complete offers names for the cursor. In a comment or a string it offers none.
func (n *Names) Complete(text string, cursor int) Completion {
	// With a letter added, the word at the cursor is always the last token, if a word can be there.
	typed := before(text, cursor) + "x"
	tokens := tokenList(syntax.Scan(typed))
	last := len(tokens) - 2
	if last < 0 || tokens[last].Kind != syntax.Word || tokens[last].End() != len(typed) {
		return Completion{Choices: []Choice{}}
	}
	word := strings.TrimSuffix(tokens[last].Text, "x")
	s := scope{tokens: tokens, topics: slices.Concat(topicsOf("", text), n.topics)}
	separator := separatorBefore(tokens, last)
	topics, isExact := s.offered(separator, last)
	if !isExact || separator == "." {
		topics = append(topics, wordsLike(syntax.Scan(text), tokens, last, isExact)...)
	}
	completion, seen := Completion{Word: word, Choices: []Choice{}}, map[string]bool{}
	for _, topic := range topics {
		if !seen[topic.Name] && strings.HasPrefix(strings.ToLower(topic.Name), strings.ToLower(word)) {
			seen[topic.Name] = true
			completion.Choices = append(completion.Choices, Choice{topic.Name, topic.Usage, topic.Doc})
		}
	}
	otherCase := func(c Choice) int { return len(strings.TrimPrefix(c.Name, word)) - len(c.Name) }
	slices.SortFunc(completion.Choices, func(a, b Choice) int { return cmp.Or(otherCase(a)-otherCase(b), cmp.Compare(a.Name, b.Name)) })
	completion.Choices = completion.Choices[:min(len(completion.Choices), mostChoices)]
	return completion
}

func separatorBefore(tokens tokenList, at int) string {
	if text := tokens.text(at - 1); text == "." || text == ":" {
		return text
	}
	return ""
}

// wordsLike lists the file's other words that are used as the typed one is: after the same
// separator and, if asked, the same name.
func wordsLike(all, typed tokenList, at int, sameOwner bool) (words []reference.Topic) {
	for i, token := range all {
		if token.Kind == syntax.Word && token.Start != typed[at].Start && separatorBefore(all, i) == separatorBefore(typed, at) &&
			(!sameOwner || all.text(i-2) == typed.text(at-2)) {
			words = append(words, reference.Topic{Name: token.Text})
		}
	}
	return words
}

// offered lists what may follow a separator, and whether the type before it is known.
func (s scope) offered(separator string, at int) (topics []reference.Topic, isExact bool) {
	if separator == "" {
		for _, word := range syntax.Keywords {
			topics = append(topics, reference.Topic{Name: word})
		}
		return append(s.members(""), topics...), false
	}
	owner := s.typeEndingAt(at-2, mostHops)
	if owner != "" {
		topics = s.members(owner)
	}
	if isExact = len(topics) > 0; !isExact && separator == ":" {
		topics = slices.Clone(s.topics)
	}
	isClass := s.tokens.text(at-2) == owner // Bug.act(self) calls a method with a dot
	return slices.DeleteFunc(topics, func(t reference.Topic) bool {
		return t.IsMethod != (separator == ":") && !(isClass && separator == ".") && owner != "string"
	}), isExact
}
