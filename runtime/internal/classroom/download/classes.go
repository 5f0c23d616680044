package download

import (
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/people"
)

// census is the evidence of whether a folder is one student's, or holds several students.
type census struct {
	labelled int // students whom a learning system names
	listed   int // other students of the class list, at any depth
	// personal are the names that could each be a student with work, and lenient counts letters and numbers too.
	personal map[string]bool
	lenient  int
	// ownWork is set by a file to hand in that has been worked on, and has no student's name over it.
	ownWork bool
}

func (r *reader) census(nodes []*node, owner *people.Person) census {
	c := census{personal: map[string]bool{}}
	labels, lenient, listed := map[[2]string]bool{}, map[string]bool{}, map[*people.Person]bool{}
	c.ownWork = slices.ContainsFunc(nodes, func(n *node) bool {
		if n.isFolder { // such as src, or Version 2
			return !n.isNamed() && !n.wording.isPersonal(true) && !n.wording.gathers() && !n.wording.has(aside) &&
				slices.ContainsFunc(n.entries, func(e entry) bool {
					return strings.Count(e.path[len(n.path):], "/") == 1 && wantedAs(e.path, r.Starter) != ""
				})
		}
		return wantedAs(n.name, r.Starter) != "" && !r.isStarter(n)
	})
	for at, name := range ownersOf(nodes, r.vocabulary) {
		switch n := nodes[at]; {
		case n.label.system != "":
			labels[[2]string{n.label.name, n.label.id}] = true
		case n.wording.isPersonal(true) && wantedAs(n.name, r.Starter) == "" && r.holdsWork(n, c.ownWork):
			if lenient[people.Fold(name)] = true; n.wording.isPersonal(false) {
				c.personal[people.Fold(name)] = true
			}
		}
	}
	r.collectListed(nodes, listed)
	delete(listed, owner)
	c.labelled, c.lenient, c.listed = len(labels), len(lenient), len(listed)
	return c
}

func (r *reader) collectListed(nodes []*node, listed map[*people.Person]bool) {
	for _, n := range nodes {
		if n.match.Person != nil && !n.match.Slight {
			listed[n.match.Person] = true
		} else if r.Class != nil && !n.isNamed() {
			r.collectListed(r.inside(n), listed)
		}
	}
}

// holdsWork reports whether a file or folder could be a whole submission. Beside a file to hand in,
// a script is a helper unless its name or its text says otherwise.
func (r *reader) holdsWork(n *node, besideWork bool) bool {
	return slices.ContainsFunc(n.entries, func(e entry) bool {
		if !besideWork || !mayHoldCode(e.path) || !isScript(e.path) {
			return mayHoldCode(e.path) && (n.isFolder || extension(e.path) != ".txt" || scriptEnding().MatchString(e.path))
		}
		for name, starter := range r.Starter {
			if wanted := definedNames(starter); sameScript(e.path, name) || len(wanted) == 0 && n.wording.mentions(name) ||
				len(wanted) > 0 && slices.Contains(definedNames(e.peek()), wanted[0]) {
				return true
			}
		}
		return false
	})
}

func (r *reader) isStarter(n *node) bool {
	return n.entries[0].problem == nil && isUnchanged(n.entries[0].peek(), r.Starter[wantedAs(n.name, r.Starter)])
}

// classesAmong picks the folders and zips that hold students, from those that are students.
func (r *reader) classesAmong(nodes []*node) map[*node]bool {
	nodes = slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool {
		return !n.isFolder && !n.mayHoldCode() && n.label.system == "" || n.isFolder && !n.mayHoldCode() && n.wording.gathers()
	})
	if len(nodes) == 1 {
		return map[*node]bool{nodes[0]: r.wraps(nodes[0])}
	}
	classes := map[*node]bool{}
	amongStudents := slices.ContainsFunc(nodes, func(n *node) bool { return n.isNamed() && !n.match.Slight })
	allAlike, smallest, largest, names, distinct := len(nodes) <= mostClasses, 2, 0, 0, map[string]bool{}
	for _, n := range nodes {
		if n.label.system != "" || n.match.Person != nil && !n.match.Slight {
			allAlike = false
			continue
		}
		if len(nodes) <= mostClasses {
			r.openZip(n)
		}
		c := r.census(r.inside(n), nil)
		switch {
		case c.listed >= 3, c.listed == 2 && !amongStudents, c.listed == 1 && !amongStudents && !c.ownWork && !n.isNamed():
			classes[n] = true
		case n.wording.gathers(), n.wording.has(task) && !n.wording.isPersonal(true) && len(c.personal) >= 2:
			classes[n] = r.wraps(n)
		case n.isFolder && !n.isNamed():
			classes[n] = !c.ownWork && (len(c.personal) >= 3 || c.labelled >= 2)
		}
		size := len(c.personal) + c.labelled
		allAlike, smallest, largest, names = allAlike && !c.ownWork && !n.isNamed(), min(smallest, size), max(largest, size), names+len(c.personal)
		for name := range c.personal {
			distinct[name] = true
		}
	}
	if 4*len(distinct) < 3*names && len(distinct) == largest && !slices.ContainsFunc(nodes, func(n *node) bool { return n.wording.gathers() || !n.wording.isPersonal(true) || r.Class != nil }) {
		return nil // the same folders in each: these are students, who all began from one layout
	}
	if allAlike && (smallest == 2 || smallest == 1 && largest >= 3) {
		for _, n := range nodes {
			classes[n] = true
		}
	}
	return classes
}

// wraps reports whether a folder or zip that stands alone, or is named like a class, holds students.
func (r *reader) wraps(n *node) bool {
	if n.label.system != "" {
		return false
	}
	r.openZip(n)
	inside := r.inside(n)
	c := r.census(inside, n.match.Person)
	// A lone student's folder looks like a wrapper. Zips mostly have one, and folders mostly do not.
	likely := n.wording.gathers() || !n.wording.isPersonal(true) || r.isArchive && n.depth == 0 && n.isFolder
	switch {
	case c.labelled >= 2, c.listed >= 2:
		return true
	case n.match.Person != nil && !n.match.Slight:
		return false
	case c.labelled == 1 && (n.isFolder || likely), c.lenient >= 2:
		return true
	case c.ownWork:
		return false
	case c.listed == 1, len(c.personal) == 1 && likely:
		return true
	}
	for _, isClass := range r.classesAmong(inside) {
		if isClass {
			return true
		}
	}
	return false
}
