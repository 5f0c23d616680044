package download

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// mostClasses is how many folders or zips are tried as whole classes. More than that are students.
const mostClasses = 12

// shareClasses reads a download that has a folder or a zip for each class, and reports whether it
// was one. Every part must look like a class, so no student can pass for several.
func (d *Download) shareClasses(entries []entry, starter map[string]string) bool {
	parts := map[string][]entry{}
	var skipped []string
	for _, e := range entries {
		top, _, inFolder := strings.Cut(e.path, "/")
		if inFolder || isZip(top) {
			parts[top] = append(parts[top], e)
		} else if isPaperwork(top) {
			skipped = append(skipped, top+" is no student's work")
		} else {
			return false
		}
	}
	if len(parts) == 0 || len(parts) > mostClasses || survey(entries, starter).labelled {
		return false
	}
	var all []*Submission
	classOf, namesakes := map[*Submission]string{}, map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		class := &Download{}
		inside := class.unwrap(entriesInside(parts[name]), starter)
		class.shareStudents(inside, starter)
		if survey(inside, starter).wantedFiles > 0 || !class.looksLikeClass(starter) {
			return false
		}
		for _, s := range class.Submissions {
			classOf[s] = strings.TrimSuffix(name, ".zip")
			namesakes[s.Student]++
		}
		all, skipped = append(all, class.Submissions...), append(skipped, class.Skipped...)
	}
	if 4*len(namesakes) < 3*len(all) {
		return false // the same folders in each part: these are students, who all began from one layout
	}
	taken := map[string]bool{}
	for _, s := range all {
		if namesakes[s.Student] > 1 {
			s.Student = fmt.Sprintf("%s (%s)", s.Student, classOf[s])
		}
		s.takeName(taken)
	}
	slices.SortStableFunc(all, byName)
	d.Submissions, d.Skipped = all, append(d.Skipped, skipped...)
	return true
}

// entriesInside lists what a folder or a zip holds, or nothing if it cannot be read.
func entriesInside(part []entry) (inside []entry) {
	if first := part[0]; !strings.Contains(first.path, "/") {
		data, err := first.read(largestZip)
		if err != nil {
			return nil
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) || len(archive.File) > mostFilesInDownload/mostClasses {
			return nil
		}
		inside, _ = listZip(archive)
		return inside
	}
	for _, e := range part {
		if _, e.path, _ = strings.Cut(e.path, "/"); e.path != "" {
			inside = append(inside, e)
		}
	}
	return inside
}

// looksLikeClass asks for two students that a learning system named, or three others with work.
// One student's folder may well hold two versions.
func (d *Download) looksLikeClass(starter map[string]string) bool {
	labelled, working := 0, 0
	for _, s := range d.Submissions {
		if s.System != "" {
			labelled++
		}
		if slices.ContainsFunc(s.entries, func(e entry) bool {
			isOwnFile := studentOfFile(e.path, starter) == s.Name
			return wantedAs(e.path, starter) != "" || isZip(e.path) || isOwnFile && scriptEnding.MatchString(e.path)
		}) {
			working++
		}
	}
	return labelled >= 2 || working >= 3
}
