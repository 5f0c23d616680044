package download

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
)

var (
	moodleName      = lazy.Regexp(`^(.*?)(?:_(\d+))?_+assignsubmission_[a-z]+_?(.*)$`)
	blackboardName  = lazy.Regexp(`^(.+_.+)_[\pL ]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	canvasAnonymous = lazy.Regexp(`(?i)^(late_)?anon_([a-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasName      = lazy.Regexp(`(?i)^([^ ]*?)(_late)?_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$`)
	numberedFile    = lazy.Regexp(`^(\d+)_(.+)$`)
	yearAndMonth    = lazy.Regexp(`^20\d\d_1?\d$`)
)

// label is what a learning system's name for a file or folder says.
type label struct {
	system   System
	name, id string
	late     bool
	attempt  string
	file     string // the name that the student gave the file
}

// readLabel gives a label with no system for any other name.
func readLabel(name string, isFolder bool) label {
	if m := moodleName().FindStringSubmatch(name); m != nil {
		return label{system: Moodle, name: m[1], id: m[2], file: m[3]}
	}
	if m := blackboardName().FindStringSubmatch(name); m != nil {
		return label{system: Blackboard, name: m[1], attempt: m[2], file: m[3]}
	}
	if m := canvasAnonymous().FindStringSubmatch(name); m != nil {
		return label{Canvas, "anon_" + m[2], "", m[1] != "", fmt.Sprintf("%020s", m[3]), m[4] + m[5]}
	}
	if m := canvasName().FindStringSubmatch(name); m != nil && !yearAndMonth().MatchString(m[3]+"_"+m[4]) && (!isFolder || len(m[4]) > 3) {
		return label{Canvas, cmp.Or(m[1], m[3]), m[3], m[2] != "", fmt.Sprintf("%020s", m[4]), m[5] + m[6]}
	}
	return label{}
}

// settleLabels reads each label again in the light of those beside it.
func settleLabels(nodes []*node, class *people.List) {
	usual, uploads := map[idWidths]bool{}, map[[3]string]int{}
	var blackboard []*label
	for _, n := range nodes {
		if l := &n.label; l.system == Canvas && !numberedFile().MatchString(l.file) {
			usual[l.widths()] = true
		} else if l.system == Blackboard {
			blackboard = append(blackboard, l)
		}
	}
	upload := func(l label) [3]string { return [3]string{l.name, l.id, l.attempt} }
	for _, n := range nodes {
		n.label = n.label.withNumberInName(usual, class)
		uploads[upload(n.label)]++
	}
	// Canvas numbers each file once, so lab_3_1_ada.lua and lab_3_1_ben.lua are not from there.
	for _, n := range nodes {
		if n.label.system == Canvas && uploads[upload(n.label)] > 1 && strings.Trim(n.label.attempt, "0") != "" {
			n.label = label{}
		}
	}
	dropBlackboardTitle(blackboard, class)
}

// idWidths are how many digits Canvas's user id and file id have.
type idWidths [2]int

func (l label) widths() idWidths { return idWidths{len(l.id), len(strings.TrimLeft(l.attempt, "0"))} }

// withNumberInName tells the group "team_2" in team_2_111_9012_a.lua from the user 2 and the file
// "9012_a.lua", by which reading gives ids as wide as the rest of the class has, or one of the list.
func (l label) withNumberInName(usual map[idWidths]bool, class *people.List) label {
	m := numberedFile().FindStringSubmatch(l.file)
	if m == nil || l.system != Canvas || l.id == "" || l.late || usual[l.widths()] {
		return l
	}
	other := label{Canvas, l.name + "_" + l.id, strings.TrimLeft(l.attempt, "0"), false, fmt.Sprintf("%020s", m[1]), m[2]}
	listed := class.Where(func(p *people.Person) bool { return p.CanvasID == other.id })
	if usual[other.widths()] || len(usual) == 0 && (len(listed) > 0 || len(l.id) < 3 && len(other.id) > 2 && len(m[1]) > 3) {
		return other
	}
	return l
}

// dropBlackboardTitle cuts TITLE_USERNAME. Both may hold underscores, but all share the title. User
// names may share a beginning too, which only the class list can show.
func dropBlackboardTitle(labels []*label, class *people.List) {
	if len(labels) == 0 {
		return
	}
	shorten := func(title string) string { return title[:strings.LastIndex(title[:len(title)-1], "_")+1] }
	title := shorten(labels[0].name)
	for _, l := range labels {
		for !strings.HasPrefix(l.name[:len(l.name)-1], title) {
			title = shorten(title)
		}
	}
	for shorter := title; class != nil && shorter != ""; shorter = shorten(shorter) {
		if slices.ContainsFunc(labels, func(l *label) bool { return len(class.WithLogin(l.name[len(shorter):])) > 0 }) {
			title = shorter
		}
	}
	for _, l := range labels {
		l.name = l.name[len(title):]
	}
}
