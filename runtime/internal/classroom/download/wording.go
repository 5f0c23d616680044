package download

import (
	"slices"
	"strconv"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
)

// role is what a word does in the name of a file or folder.
type role int

const (
	personal  role = iota // it may be part of a student's name
	task                  // jumper, lab 3
	version               // v2, (1)
	date                  // 2026-03-01
	final                 // final, resubmission
	aside                 // old, backup
	common                // my, src
	gathering             // class, submissions
)

var roles = func() map[string]role {
	all := map[string]role{}
	for r, list := range map[role]string{
		task:    "lab hw homework assignment exercise task project week unit 作业 的作业 实验 的实验",
		version: "v ver version attempt try rev revision 版本",
		final:   "final fixed updated revised corrected latest resubmit resubmitted resubmission 最终 最终版 修改 修改版",
		aside:   "old older backup bak draft copy kopie copie copia orig original starter template example examples actors test tests spec 副本",
		common: "my mine the of by for from and s new done work code src source script scripts lua file files folder main master " +
			"submission upload answer solution terrarium first second third one two three late " +
			"lib docs support scenarios rules strategies generators puzzles searchers monday tuesday wednesday thursday friday saturday sunday",
		gathering: "class classes period section block submissions resubmissions submitted students klasse classe clase 班 补交",
	} {
		for word := range strings.FieldsSeq(list) {
			all[word] = r
		}
	}
	return all
}()

var (
	writtenDate = lazy.Regexp(`^(?:19|20)\d\d[-_.]\d\d?[-_.]\d\d?(?:[-_ T]\d\d(?:[-_.:]\d\d){1,2})?`)
	className   = lazy.Regexp(`(?i)^(?:(?:year|grade|y) ?)?\d\d? ?[a-z]$`)
	handInTray  = lazy.Regexp(`(?i)^(?:student work|submitted files|working files|late|late work|on time|(?:late |re)?submissions|补交)$`)
)

// vocabulary holds what the assignment and its files are called, as people.Join gives them.
type vocabulary map[string]bool

func newVocabulary(starter map[string]string, titles ...string) vocabulary {
	v := vocabulary{}
	for name := range starter {
		titles = append(titles, stem(name))
	}
	for _, title := range titles {
		v[people.Join(people.Words(title))] = true
	}
	return v
}

// wording is the name of a file or folder, with the role of each word.
type wording struct {
	text  string
	words []people.Word
	roles []role
	// numbers are those of versions, doubled: 3, between the first and the second, stands for none.
	numbers []int
	date    string
}

func (v vocabulary) read(text string) wording {
	words := people.Words(text)
	w := wording{text: text, words: words, roles: make([]role, len(words))}
	for at := 0; at < len(words); {
		r, length := w.roleAt(at, v)
		for end := at + length; at < end; at++ {
			w.roles[at], words[at].Filler = r, r != personal
		}
	}
	return w
}

// roleAt returns the role of the words from a position on, and how many have it.
func (w *wording) roleAt(at int, v vocabulary) (role, int) {
	const longestTitle = 8
	words := w.words[at:]
	for length := min(len(words), longestTitle); length > 0; length-- {
		if v[people.Join(words[:length])] {
			return task, length
		}
	}
	if written := writtenDate().FindString(w.text[words[0].Start:]); written != "" {
		length := 0
		for w.date = ""; length < len(words) && words[length].Start < words[0].Start+len(written); length++ {
			if words[length].IsNumber() {
				w.date += strings.Repeat("0", max(0, 2-len(words[length].Text))) + words[length].Text
			}
		}
		return date, length
	}
	if n, ok := small(words[0]); ok {
		last := at == len(w.words)-1
		follows := at > 0 && w.roles[at-1] != personal && w.roles[at-1] != gathering && w.roles[at-1] != common &&
			(w.roles[at-1] == version || slices.Contains(w.roles[:at], personal))
		if bracketed := strings.ContainsAny(words[0].Gap, "(（"); bracketed || follows || last {
			if !bracketed && words[0].Gap != "-" { // a browser's (1) and Canvas's -1 are the second
				n--
			}
			if w.numbers = append(w.numbers, 2*n+2); bracketed || follows {
				return version, 1
			}
		}
		return personal, 1
	}
	r := roles[words[0].Text]
	if n := slices.Index([]string{"first", "second", "third"}, words[0].Text); n >= 0 {
		w.numbers = append(w.numbers, 2*n+2)
	}
	if len(words) > 1 {
		if n, ok := small(words[1]); ok && r == version {
			w.numbers = append(w.numbers, 2*n)
			return r, 2
		} else if ok && (r == task || r == gathering) && !strings.Contains(words[1].Gap, "(") {
			return r, 2
		}
	}
	if r == version && len(words[0].Text) == 1 {
		return personal, 1 // an initial
	} else if r == version {
		return common, 1
	}
	return r, 1
}

func small(w people.Word) (int, bool) {
	n, err := strconv.Atoi(w.Text)
	return n, err == nil && len(w.Text) <= 2
}

func (w wording) has(r role) bool { return slices.Contains(w.roles, r) }

// owner is the name without what stands at its ends about the assignment or the version.
func (w wording) owner() string {
	kept := func(at int) bool { return w.roles[at] == personal || w.roles[at] == common || w.roles[at] == gathering }
	from, to := 0, len(w.words)
	for from < to && (!kept(from) || from > 0 && w.words[from].Text == "of") { // Copy of
		from++
	}
	for from < to && !kept(to-1) {
		to--
	}
	if from == to {
		return ""
	}
	start, end := 0, len(w.text)
	if from > 0 {
		start = w.words[from].Start
	}
	if to < len(w.words) {
		end = w.words[to-1].End
	}
	owner := w.text[start:end]
	if strings.Count(owner, "(") > strings.Count(owner, ")") {
		owner += ")"
	}
	return owner
}

// isPersonal reports whether the name could be a student's. A lone letter or a small number could
// as well be a version, and counts only if leniently.
func (w wording) isPersonal(leniently bool) bool {
	return slices.ContainsFunc(w.words, func(word people.Word) bool {
		return !word.Filler && (leniently || len(word.Text) > 2 || len(word.Text) == 2 && !word.IsNumber())
	})
}

// gathers reports whether a folder of this name would hold several students' work.
func (w wording) gathers() bool {
	return handInTray().MatchString(w.text) || className().MatchString(w.text) || w.has(gathering) && (!w.isPersonal(false) || w.words[len(w.words)-1].Text == "班") ||
		w.has(date) && !w.isPersonal(true)
}

// isClass tells a class, in which a namesake is somebody else, from a tray or a day.
func (w wording) isClass() bool {
	return !handInTray().MatchString(w.text) && (w.isPersonal(true) || w.has(gathering))
}

// mentions reports whether the words of a file's name are among these.
func (w wording) mentions(file string) bool {
	wanted := people.Join(people.Words(stem(file)))
	for from := range w.words {
		for to := from + 1; to <= len(w.words) && to-from <= len(wanted); to++ {
			if people.Join(w.words[from:to]) == wanted {
				return true
			}
		}
	}
	return false
}
