package classroom

import (
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/download"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/files"
)

var (
	//go:embed gradescope/setup.sh
	setupScript string
	//go:embed gradescope/run_autograder
	runScript string
)

// InspectBinary refuses a program that Gradescope's machines cannot run, and reports whether it
// depends on their C library.
func InspectBinary(binary []byte) (dynamic bool, err error) {
	program, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil || program.Machine != elf.EM_X86_64 || program.OSABI != elf.ELFOSABI_NONE && program.OSABI != elf.ELFOSABI_LINUX {
		return false, errors.New("is not a program for Linux on amd64")
	}
	return slices.ContainsFunc(program.Progs, func(part *elf.Prog) bool { return part.Type == elf.PT_INTERP }), nil
}

// WriteAutograder writes the zip for Gradescope. flags are passed on to `terrarium grade`.
func WriteAutograder(w io.Writer, teacherFiles assignment.Files, linuxBinary []byte, flags ...string) error {
	// A checkout on Windows may have given the scripts CRLF, which Bash cannot read.
	script := func(text string) []byte {
		return []byte(strings.NewReplacer("\r", "", "FLAGS", strings.Join(flags, " ")).Replace(text))
	}
	all := assignment.Files{"terrarium": linuxBinary, "setup.sh": script(setupScript), "run_autograder": script(runScript)}
	for name, data := range teacherFiles {
		all["assignment/"+name] = data
	}
	return all.Zip(w, "terrarium", "setup.sh", "run_autograder")
}

// GradeForGradescope grades a folder as one student's work, and writes out/results.json.
func (g *Grader) GradeForGradescope(ctx context.Context, folder, out string) error {
	submission, err := download.One(folder)
	if err != nil {
		return err
	}
	worker := g.newWorker()
	defer worker.Close()
	student := result.Student{Name: submission.Student, Late: wasLate(filepath.Join(folder, "..", "submission_metadata.json"))}
	g.check(ctx, worker, &student, g.read(submission))
	var fault error
	if student.Late {
		student.Notes = append(student.Notes, "This was handed in after the due date.")
	}
	for _, outcome := range student.Outcomes {
		if outcome.Status == result.GraderError {
			fault = fmt.Errorf("the check %q could not be run: %s", outcome.Name, outcome.Message)
		}
	}
	results, err := report.Gradescope(student)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	return errors.Join(fault, files.ReplaceBytes(filepath.Join(out, "results.json"), results))
}

// wasLate goes by the time of handing in, never the clock, so that a regrade changes nothing. A
// student's own due date replaces the assignment's, and a group has the latest of its members'.
func wasLate(metadataPath string) bool {
	type dates struct {
		Due time.Time `json:"due_date"`
	}
	var metadata struct {
		CreatedAt  time.Time `json:"created_at"`
		Assignment dates
		Users      []struct{ Assignment dates }
	}
	data, err := os.ReadFile(metadataPath)
	if err != nil || json.Unmarshal(data, &metadata) != nil {
		return false
	}
	var due time.Time
	for _, user := range metadata.Users {
		if own := cmp.Or(user.Assignment.Due, metadata.Assignment.Due); own.After(due) {
			due = own
		}
	}
	due = cmp.Or(due, metadata.Assignment.Due)
	return !due.IsZero() && metadata.CreatedAt.After(due)
}
