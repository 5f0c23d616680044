package report

import (
	"archive/zip"
	"io"
	"path"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/download"
)

// HandBackFile names the zip of feedback that a system takes back.
func HandBackFile(system download.System) string {
	return "feedback-" + strings.ToLower(string(system)) + ".zip"
}

// handBack is such a zip in the making.
type handBack struct {
	*zip.Writer
	draft *draft
}

var moodleFolder = lazy.Regexp(`^[^_]*_\d+_assignsubmission_`)

// handBackName returns the name by which the system finds the student, or "" if there is none.
// Moodle reads the id in the name of a folder. Canvas reads two ids in a file's name, and shows the
// file under the name that the student gave it, so that must be a kind of file that can hold text.
func handBackName(e Entry) string {
	switch kind := strings.ToLower(path.Ext(e.Upload)); {
	case e.System == download.Moodle && moodleFolder().MatchString(e.Upload):
		return moodleFolder().FindString(e.Upload) + "file_/feedback.txt"
	case e.System == download.Canvas && (kind == ".lua" || kind == ".txt" || kind == ".zip"):
		return e.Upload
	}
	return ""
}

func (r *Report) handBack(e Entry, feedback string) error {
	name := handBackName(e)
	if name == "" {
		if e.System == download.Moodle || e.System == download.Canvas {
			r.NotHandedBack = append(r.NotHandedBack, e.Name)
		}
		return nil
	}
	archive, begun := r.handBacks[e.System]
	if !begun {
		d, err := r.begin(HandBackFile(e.System))
		if err != nil {
			return err
		}
		archive = handBack{zip.NewWriter(d), d}
		r.handBacks[e.System], r.HandedBack = archive, append(r.HandedBack, e.System)
	}
	return addFeedback(archive.Writer, name, feedback)
}

func addFeedback(archive *zip.Writer, name, feedback string) error {
	file, err := archive.Create(name)
	if err != nil {
		return err
	}
	if !strings.EqualFold(path.Ext(name), ".zip") {
		_, err = io.WriteString(file, feedback)
		return err
	}
	inner := zip.NewWriter(file)
	if err := addFeedback(inner, "feedback.txt", feedback); err != nil {
		return err
	}
	return inner.Close()
}
