package language

import (
	"cmp"
	"slices"
	"strings"

	"terrarium/runtime/internal/lua/syntax"
	"terrarium/runtime/internal/scripts/reference"
)

// mostHops bounds a chain of calls, assignments or parents, which may be a circle.
const mostHops = 12

// scope guesses the types of expressions from the tokens before the cursor. "" is an unknown type.
type scope struct {
	tokens tokenList
	topics []reference.Topic
}

// usualTypes are those of the names that the manual gives to parameters.
var usualTypes = map[string]string{
	"world": "World", "map": "Map", "rng": "Rng", "place": "Location", "location": "Location", "hero": "Hero", "problem": "Problem",
}

func (s scope) global(name string) reference.Topic {
	if at := slices.IndexFunc(s.topics, func(t reference.Topic) bool { return t.Owner == "" && t.Name == name }); at >= 0 {
		return s.topics[at]
	}
	return reference.Topic{}
}

// members lists a type's own members before those that it inherits; the globals for "".
func (s scope) members(owner string) (members []reference.Topic) {
	for range mostHops {
		for _, topic := range s.topics {
			if topic.Owner == owner {
				members = append(members, topic)
			}
		}
		if owner = s.global(owner).Parent; owner == "" {
			break
		}
	}
	return members
}

// typeEndingAt is the type of the expression whose last token is at that index.
func (s scope) typeEndingAt(at, hops int) string {
	if at < 0 || hops == 0 {
		return ""
	}
	switch token := s.tokens[at]; {
	case token.Kind == syntax.Quoted:
		return "string"
	case token.Text == ")":
		return s.typeOfCall(s.opener(at), hops-1)
	case token.Kind != syntax.Word:
		return ""
	case separatorBefore(s.tokens, at) != "":
		return s.resultOfMember(at, hops-1)
	case token.Text == "self":
		return s.typeOfSelf(at, hops-1)
	}
	return s.typeOfName(at, hops-1)
}

// opener finds the ( of a ), or gives -1.
func (s scope) opener(at int) int {
	for depth := 0; at >= 0; at-- {
		if s.tokens.text(at) == ")" {
			depth++
		} else if s.tokens.text(at) == "(" {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return at
}

func (s scope) typeOfCall(opener, hops int) string {
	name := s.tokens.text(opener - 1)
	hasText := opener >= 0 && s.tokens[opener+1].Kind == syntax.Quoted
	switch {
	case name == "require" && hasText:
		return moduleType(s.tokens[opener+1].Value())
	case name == "extend" && hasText:
		return s.tokens[opener+1].Value()
	case separatorBefore(s.tokens, opener-1) != "":
		return s.resultOfMember(opener-1, hops)
	}
	return firstType(s.global(name).Returns)
}

// resultOfMember is what the field or method that is named at an index gives.
func (s scope) resultOfMember(at, hops int) string {
	candidates := s.topics
	if owner := s.typeEndingAt(at-2, hops); owner != "" {
		candidates = s.members(owner)
	} else if s.tokens.text(at-1) == "." {
		return ""
	}
	result := ""
	for _, topic := range candidates {
		if gives := firstType(topic.Returns); topic.Name == s.tokens.text(at) && gives != "" {
			if result = cmp.Or(result, gives); result != gives {
				return ""
			}
		}
	}
	return result
}

// firstType is Actor for "Actor?" or "Actor, string". Any kind of Actor may come where one is
// promised, so that counts as unknown.
func firstType(types string) string {
	first, _, _ := strings.Cut(types, ",")
	if first = strings.TrimSuffix(first, "?"); first == "Actor" || first == "table" {
		return ""
	}
	return first
}

func (s scope) typeOfSelf(at, hops int) string {
	for ; at >= 0; at-- {
		if s.tokens.text(at) == "function" && separatorBefore(s.tokens, at+3) != "" {
			return s.typeOfName(at+1, hops)
		}
	}
	return ""
}

// typeOfName follows the name's last assignment.
func (s scope) typeOfName(at, hops int) string {
	name := s.tokens.text(at)
	for i := at - 1; i >= 0; i-- {
		if s.tokens.text(i) == name && s.tokens.text(i+1) == "=" && separatorBefore(s.tokens, i) == "" {
			if end := s.chainEnd(i + 2); end < at {
				if assigned := s.typeEndingAt(end, hops); assigned != "" {
					return assigned
				}
				break
			}
		}
	}
	return cmp.Or(usualTypes[name], name)
}

// chainEnd finds the last token of an expression such as a:b(c).d.
func (s scope) chainEnd(at int) int {
	for depth := 0; at+1 < len(s.tokens); at++ {
		switch next := s.tokens.text(at + 1); {
		case next == "(":
			depth++
		case depth > 0:
			if next == ")" {
				depth--
			}
		case next == "." || next == ":":
			at++
		default:
			return at
		}
	}
	return at
}
