package download

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	moodleName      = regexp.MustCompile(`^(.*?)(?:_(\d+))?_+assignsubmission_[a-z]+_?(.*)$`)
	blackboardName  = regexp.MustCompile(`^(.+_.+)_[\pL ]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	canvasAnonymous = regexp.MustCompile(`(?i)^(late_)?anon_([a-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasName      = regexp.MustCompile(`(?i)^([^ ]*?)(_late)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	numberedFile    = regexp.MustCompile(`^(\d+)_(.+)$`)
)

// label is what a name at the top of a download says.
type label struct {
	system   System
	name, id string
	late     bool
	attempt  string
	file     string // the name that the student gave the file
}

func readLabel(top string) (label, bool) {
	if m := moodleName.FindStringSubmatch(top); m != nil {
		return label{system: Moodle, name: m[1], id: m[2], file: m[3]}, true
	}
	if m := blackboardName.FindStringSubmatch(top); m != nil {
		return label{system: Blackboard, name: m[1], attempt: m[2], file: m[3]}, true
	}
	if m := canvasAnonymous.FindStringSubmatch(top); m != nil {
		return label{Canvas, "anon_" + m[2], "", m[1] != "", fmt.Sprintf("%020s", m[3]), m[4] + m[5]}, true
	}
	if m := canvasName.FindStringSubmatch(top); m != nil {
		return label{Canvas, cmp.Or(m[1], m[3]), m[3], m[2] != "", fmt.Sprintf("%020s", m[4]), m[5] + m[6]}, true
	}
	return label{}, false
}

// idWidths are how many digits Canvas's user id and file id have.
type idWidths [2]int

func (l label) widths() idWidths { return idWidths{len(l.id), len(strings.TrimLeft(l.attempt, "0"))} }

// canvasWidths collects the widths from the names that can be read in only one way.
func canvasWidths(entries []entry) map[idWidths]bool {
	widths := map[idWidths]bool{}
	for _, e := range entries {
		if l, _ := readLabel(e.path); l.system == Canvas && !numberedFile.MatchString(l.file) {
			widths[l.widths()] = true
		}
	}
	return widths
}

// withNumberInName tells the group "team_2" in team_2_111_9012_a.lua from the user 2 and the file
// "9012_a.lua", by which reading gives ids as wide as the rest of the class has.
func (l label) withNumberInName(usual map[idWidths]bool) label {
	m := numberedFile.FindStringSubmatch(l.file)
	if m == nil || l.system != Canvas || l.id == "" || l.late || usual[l.widths()] {
		return l
	}
	other := label{Canvas, l.name + "_" + l.id, strings.TrimLeft(l.attempt, "0"), false, fmt.Sprintf("%020s", m[1]), m[2]}
	if usual[other.widths()] {
		return other
	}
	return l
}

// share gives each entry to its student.
func (d *Download) share(entries []entry, downloadName string, starter map[string]string) {
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		ownerless := e.problem == errEscapes && strings.HasPrefix(e.path, "../")
		if ownerless {
			d.Skipped = append(d.Skipped, fmt.Sprintf("%s %v", e.path, e.problem))
		}
		return ownerless
	})
	if survey(entries, starter).isOneStudent() {
		d.Submissions = []*Submission{{Student: downloadName, Name: downloadName, entries: entries}}
		return
	}
	if entries = d.unwrap(entries, starter); !d.shareClasses(entries, starter) {
		d.shareStudents(entries, starter)
	}
}

// shareStudents takes each name at the top of the entries as a student's.
func (d *Download) shareStudents(entries []entry, starter map[string]string) {
	labelled, widths := survey(entries, starter).labelled, canvasWidths(entries)
	students := map[label]*Submission{}
	for _, e := range entries {
		top, rest, inFolder := strings.Cut(e.path, "/")
		l, ok := readLabel(top)
		l = l.withNumberInName(widths)
		switch {
		case ok && inFolder:
			e.path = strings.TrimPrefix(l.file+"/"+rest, "/")
		case ok:
			e.path = l.file
		case inFolder:
			l.name, e.path = top, rest
		case isPaperwork(top) || labelled && !mayHoldCode(top):
			d.Skipped = append(d.Skipped, top+" is no student's work")
			continue
		default:
			l.name = studentOfFile(top, starter)
		}
		key := label{system: l.system, name: l.name, id: l.id}
		if students[key] == nil {
			students[key] = &Submission{Name: l.name, System: l.system, ID: l.id}
		}
		s := students[key]
		s.Late = s.Late || l.late
		if e.attempt = l.attempt; e.path != "" || e.problem != nil {
			s.entries = append(s.entries, e)
		}
	}
	d.Submissions = nameApart(slices.Collect(maps.Values(students)))
}

// level sums up the names at the top of some entries.
type level struct {
	folders     map[string]bool
	codeFiles   int  // scripts and archives that could each be a student's
	wantedFiles int  // files named as the assignment asks
	labelled    bool // some name is a learning system's
	studentCopy bool
}

func survey(entries []entry, starter map[string]string) level {
	l := level{folders: map[string]bool{}}
	for _, e := range entries {
		top, _, inFolder := strings.Cut(e.path, "/")
		named, labelled := readLabel(top)
		switch {
		case labelled && (!inFolder || named.system == Moodle): // a folder such as lab_2026_03_01 only looks like Canvas's
			l.labelled = true
		case inFolder:
			l.folders[top] = true
		case top == "checks.json":
			l.studentCopy = true
		case wantedAs(top, starter) != "":
			l.wantedFiles++
		case mayHoldCode(top):
			l.codeFiles++
		}
	}
	return l
}

func (l level) isOneStudent() bool {
	return !l.labelled && l.wantedFiles > 0 && len(l.folders) == 0 && (l.codeFiles == 0 || l.studentCopy)
}

// unwrap removes the folders that wrap a whole class.
func (d *Download) unwrap(entries []entry, starter map[string]string) []entry {
	outer := survey(entries, starter)
	if outer.labelled || len(outer.folders) != 1 || outer.codeFiles+outer.wantedFiles > 0 {
		return entries
	}
	var inside []entry
	var beside []string
	for _, e := range entries {
		top, rest, inFolder := strings.Cut(e.path, "/")
		if !inFolder && !isPaperwork(top) {
			return entries
		} else if !inFolder {
			beside = append(beside, top+" is no student's work")
		} else if e.path = rest; rest != "" {
			inside = append(inside, e)
		}
	}
	inside = d.unwrap(inside, starter)
	inner := survey(inside, starter)
	// A lone student's folder looks like a wrapper. Zips mostly have one, and folders mostly do not.
	lone := d.archive != nil && len(inner.folders) == 1
	if inner.labelled || inner.wantedFiles == 0 && (lone || len(inner.folders)+inner.codeFiles > 1) {
		d.Skipped = append(d.Skipped, beside...)
		return inside
	}
	return entries
}

func mayHoldCode(name string) bool { return isScript(name) || isZip(name) || isOtherArchive(name) }

func isPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".ods", ".md", ".html", ".json", ".xml"}, extension(name)) ||
		strings.EqualFold(name, "readme.txt")
}

// studentOfFile reads "ada.lua", "ada.lee.lua.txt" and "ada_jumper.lua".
func studentOfFile(file string, starter map[string]string) string {
	name := scriptEnding.ReplaceAllString(file, "")
	if name == file {
		name = file[:len(file)-len(extension(file))]
	}
	for _, wanted := range slices.Sorted(maps.Keys(starter)) {
		stem := regexp.QuoteMeta(strings.TrimSuffix(wanted, ".lua"))
		name = regexp.MustCompile(`(?i)[-_ ]+`+stem+`$|^`+stem+`[-_ ]+`).ReplaceAllString(name, "")
	}
	return cmp.Or(name, file)
}

// nameApart sorts the submissions and gives each a name of its own.
func nameApart(submissions []*Submission) []*Submission {
	dropBlackboardTitle(submissions)
	slices.SortFunc(submissions, byName)
	namesakes, taken := map[string]int{}, map[string]bool{}
	for _, s := range submissions {
		namesakes[s.Name]++
	}
	for _, s := range submissions {
		s.Student = s.Name
		if namesakes[s.Name] > 1 && s.ID != "" {
			s.Student = fmt.Sprintf("%s (%s)", s.Name, s.ID)
		}
		s.takeName(taken)
	}
	return submissions
}

func (s *Submission) takeName(taken map[string]bool) {
	for n := 2; taken[s.Student]; n++ {
		s.Student = fmt.Sprintf("%s (%d)", s.Name, n)
	}
	taken[s.Student] = true
}

func byName(a, b *Submission) int {
	return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name),
		cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID), cmp.Compare(a.System, b.System))
}

// dropBlackboardTitle cuts TITLE_USERNAME. Both may hold underscores, but all share the title.
func dropBlackboardTitle(submissions []*Submission) {
	var all []*Submission
	var title string
	for _, s := range submissions {
		if s.System != Blackboard {
			continue
		}
		if all = append(all, s); len(all) == 1 {
			title = s.Name[:strings.LastIndex(s.Name[:len(s.Name)-1], "_")+1]
		}
		for !strings.HasPrefix(s.Name[:len(s.Name)-1], title) {
			title = title[:strings.LastIndex(title[:len(title)-1], "_")+1]
		}
	}
	for _, s := range all {
		s.Name = s.Name[len(title):]
	}
}
