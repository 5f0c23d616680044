package people

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"terrarium/internal/lazy"
)

// Word is a run of letters or of digits. A capital after a small letter starts a new one.
type Word struct {
	Text       string // folded
	Gap        string // what stands between it and the word before
	Start, End int
	// Filler is set by whoever knows that the word is no part of a name, such as "final" or a date.
	Filler bool
	spelt  string // in lower case, with its accents
}

// IsNumber reports whether the word is digits.
func (w Word) IsNumber() bool { return w.Text != "" && strings.Trim(w.Text, "0123456789") == "" }

func (w Word) isChinese() bool {
	return strings.ContainsFunc(w.Text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

var (
	wordPattern = lazy.Regexp(`\p{Nd}+|\p{Han}+|\p{Lu}[\p{Lu}\pM]*[\p{Ll}\pM]*|\p{Ll}[\p{Ll}\pM]*|[^\PL\p{Han}\p{Lu}\p{Ll}](?:[^\PL\p{Han}\p{Lu}\p{Ll}]|\pM)*`)
	// Chinese has no spaces, so the words that often touch a name are cut out by a list.
	chineseFiller = lazy.Regexp(`的?(?:作业|实验)|最终版?|修改版?|副本|版本|补交|班`)
	plainLetters  = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "ς", "σ")
	spelledOut    = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")
)

// Words splits a name or a file's name.
func Words(text string) []Word {
	const most = 60
	var words []Word
	last := 0
	add := func(start, end int) {
		if part := text[start:end]; Fold(part) != "" {
			words = append(words, Word{Text: Fold(part), Gap: text[last:start], Start: start, End: end, spelt: strings.ToLower(norm.NFKC.String(part))})
			last = end
		}
	}
	for _, run := range wordPattern().FindAllStringIndex(text, most) {
		at := run[0]
		for _, filler := range chineseFiller().FindAllStringIndex(text[run[0]:run[1]], most) {
			add(at, run[0]+filler[0])
			at = run[0] + filler[1]
			add(run[0]+filler[0], at)
		}
		add(at, run[1])
	}
	return words
}

// Fold keeps only letters and digits, in lower case and without accents.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, plainLetters.Replace(strings.ToLower(norm.NFKD.String(text))))
}

// Join is alike for words that differ only in their separators. Numbers stay apart, and lose the
// leading zeros that spreadsheets drop.
func Join(words []Word) string {
	var b strings.Builder
	for i, w := range words {
		if w.IsNumber() {
			if i > 0 && words[i-1].IsNumber() {
				b.WriteByte('-')
			}
			w.Text = strings.TrimLeft(w.Text[:len(w.Text)-1], "0") + w.Text[len(w.Text)-1:]
		}
		b.WriteString(w.Text)
	}
	return b.String()
}

// Spellings lists a name as Join gives it, in each order in which its parts are written.
func Spellings(name string) []string {
	const mostParts = 8
	var all []string
	for _, spelling := range []string{name, spelledOut.Replace(strings.ToLower(norm.NFC.String(name)))} {
		parts := strings.FieldsFunc(spelling, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",，_", r) })
		for range 2 {
			for cut := range min(len(parts), mostParts) {
				if key := Join(Words(strings.Join(slices.Concat(parts[cut:], parts[:cut]), " "))); key != "" && !slices.Contains(all, key) {
					all = append(all, key)
				}
			}
			slices.Reverse(parts)
		}
	}
	return all
}

// exactly is alike only for the same words with the same accents, in any order.
func exactly(words []Word) string {
	var spelt []string
	for _, w := range words {
		spelt = append(spelt, w.spelt)
	}
	slices.Sort(spelt)
	return strings.Join(spelt, " ")
}
