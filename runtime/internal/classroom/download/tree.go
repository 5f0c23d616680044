package download

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/people"
)

const (
	// deepestStudent is how many folders may stand around a student's own.
	deepestStudent = 12
	// mostClasses is how many zips side by side are tried as whole classes. More than that are students.
	mostClasses = 12
)

// node is a file or a folder of the download, with all that is below it.
type node struct {
	name, path string
	isFolder   bool
	entries    []entry // with their whole paths
	depth      int
	label      label
	wording    wording
	match      people.Match

	inside []*node
	listed bool
}

// nodesOf groups entries by the first name after prefix.
func (r *reader) nodesOf(entries []entry, prefix string, depth int, class string) []*node {
	var nodes []*node
	folders := map[string]*node{}
	for _, e := range entries {
		name, _, isFolder := strings.Cut(e.path[len(prefix):], "/")
		if name == "" {
			continue
		}
		n := folders[name]
		if n == nil || !isFolder {
			n = &node{name: name, path: prefix + name, isFolder: isFolder, depth: depth, label: readLabel(name, isFolder)}
			if n.wording = r.vocabulary.read(withoutExtension(name, isFolder)); isFolder {
				folders[name] = n
			}
			nodes = append(nodes, n)
		}
		n.entries = append(n.entries, e)
	}
	settleLabels(nodes, r.Class)
	if r.Class != nil {
		r.findInClass(nodes, class)
	}
	return nodes
}

// findInClass takes a word that most of the names share, such as the course's, for part of no name.
func (r *reader) findInClass(nodes []*node, class string) {
	shared := map[string]int{}
	for _, n := range nodes {
		for at, w := range n.wording.words {
			if slices.IndexFunc(n.wording.words, func(other people.Word) bool { return other.Text == w.Text }) == at {
				shared[w.Text]++
			}
		}
	}
	for _, n := range nodes {
		words := slices.Clone(n.wording.words)
		for at, w := range words {
			isShared := shared[w.Text] > 1 && 2*shared[w.Text] > len(nodes) && len(r.Class.WithLogin(w.Text)) == 0
			words[at].Filler = w.Filler || isShared
			if r.Class.IsNameWord(w) && !w.IsNumber() {
				words[at].Filler = w.Filler && n.wording.roles[at] == task
			}
		}
		if n.label.system == "" {
			n.match = r.Class.Find(words, class)
		}
	}
}

// inside lists a folder, or a zip that has been opened.
func (r *reader) inside(n *node) []*node {
	if n.isFolder && !n.listed && n.depth < deepestStudent {
		n.inside, n.listed = r.nodesOf(n.entries, n.path+"/", n.depth+1, n.wording.text), true
	}
	return n.inside
}

// openZip lists a zip that may be a whole class. One that cannot be read stays a student's.
func (r *reader) openZip(n *node) {
	if n.isFolder || n.listed || !isZip(n.name) || n.depth >= deepestStudent || r.zipsOpened == 4*mostClasses {
		return
	}
	n.listed = true
	r.zipsOpened++
	data, err := n.entries[0].read(largestZip)
	if err != nil {
		return
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) || len(archive.File) > mostFilesInDownload/mostClasses {
		return
	}
	entries, note := listZip(archive, r.Class)
	for i := range entries {
		entries[i].path = n.path + "/" + entries[i].path
	}
	r.zipNotes[n] = note
	n.inside = r.nodesOf(entries, n.path+"/", n.depth+1, n.wording.text)
}

func (n *node) isNamed() bool {
	return n.label.system != "" || n.match.Person != nil || n.match.Doubt != ""
}

func (n *node) mayHoldCode() bool {
	return slices.ContainsFunc(n.entries, func(e entry) bool { return mayHoldCode(e.path) })
}

func withoutExtension(name string, isFolder bool) string {
	if bare := scriptEnding().ReplaceAllString(name, ""); isFolder {
		return name
	} else if bare != name {
		return bare
	}
	return strings.TrimSuffix(name[:len(name)-len(extension(name))], ".tar")
}

func mayHoldCode(name string) bool {
	return (isScript(name) || isZip(name) || isOtherArchive(name)) && !isPaperwork(name)
}

func isPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xls", ".xlsx", ".ods", ".md", ".html", ".json", ".xml", ".yml", ".yaml"}, extension(name)) || stem(name) == "readme"
}
