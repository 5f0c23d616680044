package twentyfour

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	numberToken = 'n'
	endToken    = '$'

	openers = "([{"
	closers = ")]}"
)

// token is a number or a sign in a typed answer.
type token struct {
	kind   rune   // numberToken, endToken, or the sign in ASCII
	text   string // the digits, or the sign as typed
	column int    // counts characters from 1
}

func (t token) opens() bool  { return strings.ContainsRune(openers, t.kind) }
func (t token) closes() bool { return strings.ContainsRune(closers, t.kind) }

func (t token) String() string { return fmt.Sprintf("the %.20q at character %d", t.text, t.column) }

// plainSign returns the ASCII sign that a character stands for, or 0.
func plainSign(r rune) rune {
	switch r {
	case '+', '-', '*', '/', '=', '(', ')', '[', ']', '{', '}':
		return r
	case '×', 'x', 'X', '·', '⋅', '∗', '✕', '✖':
		return '*'
	case '÷', '∕':
		return '/'
	case '−', '–', '—':
		return '-'
	case '【':
		return '['
	case '】':
		return ']'
	}
	return 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func tokenize(text string) ([]token, error) {
	var tokens []token
	characters := []rune(strings.Map(narrow, text))
	for i, r := range characters {
		face, isFace := faceValue(r)
		switch {
		case isDigit(r) && i > 0 && isDigit(characters[i-1]):
			tokens[len(tokens)-1].text += string(r)
		case isDigit(r):
			tokens = append(tokens, token{numberToken, string(r), i + 1})
		case isFace:
			tokens = append(tokens, token{numberToken, strconv.Itoa(face), i + 1})
		case plainSign(r) != 0:
			tokens = append(tokens, token{plainSign(r), string(r), i + 1})
		case !isBlank(r):
			return nil, fmt.Errorf("%s is not allowed: %s", token{text: string(r), column: i + 1}, whyRefused(r))
		}
	}
	if len(tokens) == 0 {
		return nil, errors.New("the answer is empty")
	}
	return tokens, nil
}

const noPowers = "there are no powers or roots, only + - * / and brackets"

func whyRefused(r rune) string {
	switch {
	case r == '^', r == '√', unicode.Is(unicode.No, r):
		return noPowers
	case r == '!':
		return "there are no factorials, only + - * / and brackets"
	case r == '.':
		return "there are no decimals; make a fraction by dividing one card by another"
	case r == ',', r == ';':
		return "write one expression, not a list of steps"
	case r == ':', r == '\\':
		return "divide with /"
	}
	return "use the cards, + - * / and brackets"
}

// withoutClaim drops one "=24" or "=" from the end, or else "24=" from the start.
func withoutClaim(tokens []token, target int) []token {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.kind == '=' })
	switch {
	case at < 0:
		return tokens
	case at == len(tokens)-1 || spells(tokens[at+1:], target):
		return tokens[:at]
	case spells(tokens[:at], target):
		return tokens[at+1:]
	}
	return tokens
}

func spells(tokens []token, number int) bool {
	sign := ""
	if len(tokens) == 2 && tokens[0].kind == '-' {
		sign, tokens = "-", tokens[1:]
	}
	return len(tokens) == 1 && sign+tokens[0].text == strconv.Itoa(number)
}

// SaysNoSolution reports whether an answer is the claim that the hand cannot be solved.
func SaysNoSolution(answer string) bool {
	if len(answer) > longestAnswer {
		return false
	}
	words := strings.Map(func(r rune) rune {
		if r = narrow(r); isBlank(r) || strings.ContainsRune(`.!。"-`, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, answer)
	switch words {
	case "nosolution", "nosolutions", "none", "impossible", "unsolvable", "无解", "無解":
		return true
	}
	return false
}
