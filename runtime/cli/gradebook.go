package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/report"
	"terrarium/runtime/internal/classroom/roster"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

func gradebookCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "gradebook RESULTS... --out F.csv",
		Short:   "Join results folders into one sheet for the term",
		Long:    "Join the folders that grade wrote: a row for each student, a column for each assignment, and the total.",
		Example: "  terrarium gradebook week1 week2 week3 --out term.csv",
		Args:    needs("the results folders, such as: terrarium gradebook week1 week2 --out term.csv", cobra.MinimumNArgs(1)),
	}
	out := command.Flags().String("out", "", "write the sheet to this CSV `FILE`")
	command.RunE = func(_ *cobra.Command, folders []string) error {
		if !strings.EqualFold(filepath.Ext(*out), ".csv") {
			return worlds.Usagef("name the sheet to write, with --out FILE.csv")
		}
		for at, folder := range folders {
			if slices.ContainsFunc(folders[:at], func(other string) bool { return sameFile(folder, other) }) {
				return worlds.Usagef("%s is named twice, and would count twice", folder)
			}
			for _, name := range []string{report.GradesFile, report.AdjustmentsFile, report.RosterFile} {
				if sameFile(*out, filepath.Join(folder, name)) {
					return worlds.Usagef("the gradebook would overwrite %s; give it another name", *out)
				}
			}
		}
		book, err := classroom.JoinResults(folders)
		if err != nil {
			return err
		}
		if err := files.Replace(*out, func(w io.Writer) error { return roster.WriteTable(w, book.Table()) }); err != nil {
			return fmt.Errorf("%s cannot be written; close it if it is open (%w)", *out, err)
		}
		sayf("%s: %s, %s, a total out of %.6g\n", *out, words.Count(book.Students(), "student"), words.Count(len(book.Columns), "assignment"), book.OutOf)
		for _, note := range book.Notes {
			fmt.Fprintln(os.Stderr, words.Printable(note))
		}
		return nil
	}
	return command
}
