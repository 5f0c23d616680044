package download

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
)

// reader is the state of sharing out one download.
type reader struct {
	*Download
	Options
	vocabulary vocabulary
	isArchive  bool
	zipsOpened int
	zipNotes   map[*node]string
	owners     []*owner
	byKey      map[ownerKey]*owner
}

// owner is a student as the download names them.
type owner struct {
	ownerKey
	name  string
	nodes []*node
	match people.Match
}

type ownerKey struct {
	system         System
	key, id, class string
}

// share gives each entry to its student.
func (r *reader) share(entries []entry, downloadName string) {
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		ownerless := e.problem == errEscapes && strings.HasPrefix(e.path, "../")
		if ownerless {
			r.Skipped = append(r.Skipped, fmt.Sprintf("%s %v", e.path, e.problem))
		}
		return ownerless
	})
	top := r.nodesOf(entries, "", 0, "")
	if r.isOneStudent(top) {
		whole := &node{isFolder: true, entries: entries}
		r.owners = []*owner{{name: downloadName, nodes: []*node{whole}, match: r.Class.Find(r.vocabulary.read(downloadName).words, "")}}
		r.saw("one student's files")
	} else {
		r.shareLevel(top, "")
	}
	r.Submissions = r.submissions()
}

// isOneStudent recognises the files to hand in, with nothing beside them that could be somebody else's.
func (r *reader) isOneStudent(top []*node) bool {
	copies := map[string]int{}
	for _, n := range top {
		switch wanted := wantedAs(n.name, r.Starter); {
		case n.name == "checks.json":
			return !slices.ContainsFunc(top, func(n *node) bool { return n.isFolder && n.wording.isPersonal(false) && r.holdsWork(n, true) })
		case n.isFolder || wanted == "":
		default:
			copies[wanted]++
		}
	}
	for _, count := range copies {
		if count > 1 {
			return false
		}
	}
	return len(copies) > 0 && !slices.ContainsFunc(top, func(n *node) bool {
		return n.isNamed() || wantedAs(n.name, r.Starter) == "" && (n.isFolder || n.wording.isPersonal(true)) && r.holdsWork(n, false) && !r.isRequired(n, top)
	})
}

// isRequired reports whether a script beside this one loads it.
func (r *reader) isRequired(helper *node, beside []*node) bool {
	return slices.ContainsFunc(beside, func(n *node) bool {
		return !n.isFolder && wantedAs(n.name, r.Starter) != "" && slices.ContainsFunc(requiredFiles(n.entries[0].peek()), func(file string) bool {
			return sameScript(helper.name, file) || strings.HasPrefix(file, helper.name+"/")
		})
	})
}

// shareLevel takes each of the files and folders that stand side by side for a student or a class.
func (r *reader) shareLevel(nodes []*node, class string) {
	nodes = r.withoutWorkingFiles(nodes)
	classes := r.classesAmong(nodes)
	labelled := slices.ContainsFunc(nodes, func(n *node) bool { return n.label.system != "" })
	var students []*node
	for _, n := range nodes {
		switch {
		case classes[n]:
			r.Inside = append(r.Inside, n.path)
			r.noteNames(n.path, r.zipNotes[n])
			if len(classes) > 1 && n.wording.isClass() || len(nodes) > 1 && n.wording.gathers() && n.wording.isClass() {
				r.shareLevel(r.inside(n), strings.TrimPrefix(class+"/"+n.wording.text, "/"))
			} else {
				r.shareLevel(r.inside(n), class)
			}
		case n.label.system != "":
			r.saw(string(n.label.system) + "'s names")
			r.give(n, ownerKey{system: n.label.system, key: n.label.name, id: n.label.id}, n.label.name)
		case !n.isFolder && (isPaperwork(n.name) || !n.isNamed() && !n.mayHoldCode() && (labelled || !n.wording.isPersonal(true))),
			n.isFolder && n.wording.gathers() && !slices.ContainsFunc(n.entries, func(e entry) bool { return !e.isFolder() }):
			r.Skipped = append(r.Skipped, n.path+" is no student's work")
		case !n.isFolder && !n.isNamed() && !n.wording.isPersonal(true) && wantedAs(n.name, r.Starter) != "" && r.isStarter(n):
			r.Skipped = append(r.Skipped, n.path+" has no student's name and no work in it")
		default:
			students = append(students, n)
		}
	}
	r.shareStudents(students, class)
}

// withoutWorkingFiles leaves out what Teams keeps of work that has not been handed in.
func (r *reader) withoutWorkingFiles(nodes []*node) []*node {
	called := func(name string) func(*node) bool {
		return func(n *node) bool { return n.isFolder && strings.EqualFold(n.name, name) }
	}
	at := slices.IndexFunc(nodes, called("Working files"))
	if at < 0 || !slices.ContainsFunc(nodes, called("Submitted files")) {
		return nodes
	}
	r.saw("Teams' folders")
	r.Skipped = append(r.Skipped, nodes[at].path+" holds work that was not handed in")
	return slices.Delete(slices.Clone(nodes), at, at+1)
}

var (
	numberAndName = lazy.Regexp(`^(\d+)[-_ +.]*\pL\PN*$|^\pL\PN*?[-_ +.]*(\d{5,})$`)
	fullName      = lazy.Regexp(`^\p{Lu}[\pL'-]+,? [\pL '-]+$`)
	numberedAgain = lazy.Regexp(`^(.*\pL)[-_ ]\d$`)
)

// shareStudents joins the files and folders that differ only in what they say of the version.
func (r *reader) shareStudents(nodes []*node, class string) {
	names := ownersOf(nodes, r.vocabulary)
	keyOf := func(name string) string { return cmp.Or(people.Join(people.Words(name)), name) }
	keys, bareFolders := map[string]int{}, map[string]int{}
	for at, n := range nodes {
		if keys[keyOf(names[at])]++; names[at] == n.name {
			bareFolders[keyOf(n.name)]++
		}
	}
	for at, n := range nodes {
		name := names[at]
		if n.isFolder && keys[keyOf(name)] == 1 && !n.wording.has(task) && !n.wording.has(version) && !n.wording.has(date) {
			name = n.name // Old may be a surname
		}
		if m := numberedAgain().FindStringSubmatch(name); m != nil && keys[keyOf(m[1])] > 0 && !n.isFolder {
			name = m[1]
		}
		if at := slices.IndexFunc(nodes, func(other *node) bool { return n.isHelperOf(other) }); at >= 0 {
			name, n.match = names[at], nodes[at].match
		}
		key := ownerKey{key: keyOf(name), class: class}
		if m := numberAndName().FindStringSubmatch(name); m != nil && !className().MatchString(name) && (m[2] != "" || len(m[1]) > 1 && !className().MatchString(name[:min(len(name), 3)]) || len(m[1]) > 3) {
			key.id = m[1] + m[2]
		}
		switch {
		case n.match.Person != nil:
			key.key = "listed " + n.match.Person.Label
		case !n.isFolder && !n.wording.isPersonal(true) || !n.isFolder && wantedAs(n.name, r.Starter) != "":
			name, key.key, n.match.Doubt = n.name, n.path, "nothing in its name says whose work this is"
		case len(n.match.Maybe) > 1:
			name, key.key = n.wording.text, n.path
		case bareFolders[key.key] > 1:
			key.key = name
		}
		if n.isFolder {
			r.saw("a folder for each student")
		} else {
			r.saw("a file for each student")
		}
		r.give(n, key, name)
	}
}

// isHelperOf recognises cy_turns.lua beside a cy_jumper.lua that requires "turns".
func (n *node) isHelperOf(other *node) bool {
	if n.isFolder || other.isFolder || n == other || n.match.Person != nil || !other.wording.has(task) || n.wording.has(task) {
		return false
	}
	owner := other.wording.owner()
	rest, ok := strings.CutPrefix(n.name, owner)
	return ok && owner != "" && strings.IndexAny(rest, "_- ") == 0 &&
		slices.ContainsFunc(requiredFiles(other.entries[0].peek()), func(file string) bool { return sameScript(rest, file) })
}

// ownersOf returns the student's name in each of the names that stand side by side. Google
// Classroom puts it before " - " and the file's own name, and Google Forms after.
func ownersOf(nodes []*node, v vocabulary) []string {
	const dash = " - "
	ownerFirst, ownerLast, befores := 0, 0, map[string]int{}
	for _, n := range nodes {
		before, _, _ := strings.Cut(n.wording.text, dash)
		befores[before]++
	}
	for _, n := range nodes {
		if before, after, ok := strings.Cut(n.wording.text, dash); ok {
			first, last := v.read(before), v.read(after)
			nameThenFile := fullName().MatchString(before) && !first.has(task) && !first.has(gathering) && befores[before] < len(nodes) && after == strings.ToLower(after)
			if nameThenFile || first.isPersonal(false) && !last.isPersonal(true) && last.has(task) {
				ownerFirst++
			} else if last.isPersonal(false) && !first.isPersonal(true) {
				ownerLast++
			}
		}
	}
	var names []string
	for _, n := range nodes {
		w := n.wording
		if before, _, ok := strings.Cut(w.text, dash); ok && ownerFirst > ownerLast && !n.isFolder && v.read(before).isPersonal(false) {
			w = v.read(before)
		} else if ok && ownerLast > ownerFirst && !n.isFolder {
			if last := v.read(w.text[strings.LastIndex(w.text, dash)+len(dash):]); last.isPersonal(false) {
				w = last
			}
		}
		if name := w.owner(); v.read(name).isPersonal(!w.has(task) && !w.has(version)) {
			names = append(names, name)
		} else {
			names = append(names, cmp.Or(n.wording.text, n.name))
		}
	}
	return names
}

func (r *reader) give(n *node, key ownerKey, name string) {
	o := r.byKey[key]
	if o == nil {
		o = &owner{ownerKey: key, name: name, match: n.match}
		r.byKey[key], r.owners = o, append(r.owners, o)
	}
	o.nodes = append(o.nodes, n)
}

func (d *Download) saw(layout string) {
	if !slices.Contains(d.Layouts, layout) {
		d.Layouts = append(d.Layouts, layout)
	}
}
