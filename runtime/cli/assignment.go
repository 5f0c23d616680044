package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

func (a *app) assignmentCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "assignment",
		Short: "Take the bundled course, or write an assignment of your own",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(assignmentListCommand(), a.assignmentStartCommand(), assignmentNewCommand(), a.assignmentVerifyCommand(), a.assignmentExportCommand())
	return command
}

// findAssignment opens a bundled assignment or a teacher's folder, under the shared flags.
func (a *app) findAssignment(command *cobra.Command, nameOrFolder string) (*assignment.Assignment, checks.Options, error) {
	found, err := assignment.Find(nameOrFolder)
	if err != nil {
		return nil, checks.Options{}, unknownIsUsage(err)
	}
	options, err := a.checkOptions(command, found)
	return found, options, err
}

func unknownIsUsage(err error) error {
	if _, unknown := errors.AsType[assignment.UnknownError](err); unknown {
		return worlds.Usage(err)
	}
	return err
}

// checkOptions applies the shared flags. An assignment has limits of its own, far below their defaults.
func (a *app) checkOptions(command *cobra.Command, to *assignment.Assignment) (checks.Options, error) {
	const usualMemory = 128
	options := checks.Options{Seed: a.Seed, MemoryMiB: usualMemory}
	if command.Flags().Changed("max-memory") {
		options.MemoryMiB = a.Limits.MemoryMiB
	}
	if command.Flags().Changed("max-instructions") {
		if to.Instructions = a.Limits.Instructions; to.Instructions < 1 || to.Instructions > assignment.MostInstructions {
			return options, worlds.Usagef("checks need a limit, so --max-instructions must be from 1 to %d here", assignment.MostInstructions)
		}
	}
	return options, nil
}

func completeAssignment(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return assignment.Names(), cobra.ShellCompDirectiveDefault
}

func assignmentListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "Show the bundled course, in order",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			number := 0
			for _, unit := range assignment.Course() {
				fmt.Println(unit.Title)
				for _, name := range unit.Names {
					bundled, err := assignment.Bundled(name)
					if err != nil {
						return err
					}
					number++
					fmt.Printf("%4d  %-14s %s\n", number, name, bundled.Summary)
				}
				fmt.Println()
			}
			fmt.Println("Begin with: terrarium assignment start", assignment.Names()[0])
			return nil
		},
	}
}

func (a *app) assignmentStartCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "start NAME [DIR]",
		Short:             "Write an assignment's text and starter files into a folder (never overwrites)",
		Example:           "  terrarium assignment start jumper\n  terrarium check jumper --watch",
		Args:              needs("an assignment; `terrarium assignment list` shows them", cobra.RangeArgs(1, 2)),
		ValidArgsFunction: completeAssignment,
		RunE: func(command *cobra.Command, args []string) error {
			chosen, options, err := a.findAssignment(command, args[0])
			if err != nil {
				return err
			}
			folder := append(args, chosen.Name)[1]
			if exists(filepath.Join(folder, assignment.SettingsFile)) {
				return worlds.Usagef("%s is a teacher's folder; name another folder for the student's copy", folder)
			}
			if present, err := assignment.OpenCopy(folder); err == nil && present.Name != chosen.Name {
				return fmt.Errorf("%s already holds the assignment %s; give each assignment a folder of its own", folder, present.Name)
			}
			var recording *assignment.Recording
			if !chosen.IsBundled {
				if recording, err = checks.Record(chosen, options, true); err != nil {
					return err
				}
			}
			content, err := chosen.StudentFiles(recording)
			if err != nil {
				return err
			}
			if err := createFiles(content, folder); err != nil {
				return err
			}
			if _, _, err := assignment.Files(reference.EditorFiles()).Create(folder); err != nil {
				return err
			}
			sayf("\nRead %s, and fill in %s.\nThis checks your work at every save: terrarium check %s --watch\nOr do it all in the browser:         terrarium check %[3]s --web\n",
				filepath.Join(folder, assignment.TextFile), strings.Join(chosen.HandIn(), " and "), shellWord(folder))
			return nil
		},
	}
}

func createFiles(content assignment.Files, folder string) error {
	written, kept, err := content.Create(folder)
	for _, name := range written {
		sayf("wrote %s\n", filepath.Join(folder, name))
	}
	for _, name := range kept {
		sayf("kept  %s (it was there already)\n", filepath.Join(folder, name))
	}
	return err
}

func assignmentNewCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Write a working assignment for you to edit",
		Example: "  terrarium assignment new lab1\n  terrarium assignment new lab2 --from jumper",
		Args:    needs("a folder for the new assignment", cobra.MaximumNArgs(1)),
		RunE: func(_ *cobra.Command, args []string) error {
			folder := args[0]
			content, err := assignment.TeacherFiles(from)
			if err != nil {
				return unknownIsUsage(err)
			}
			for name := range content {
				// Half of one assignment beside half of another would work as neither.
				if path := filepath.Join(folder, name); exists(path) || exists(filepath.Join(folder, assignment.CopyFile)) {
					return fmt.Errorf("%s already holds files of an assignment, and nothing was written; name a new folder", folder)
				}
			}
			if err := createFiles(content, folder); err != nil {
				return err
			}
			if _, _, err := assignment.Files(reference.TeacherEditorFiles()).Create(folder); err != nil {
				return err
			}
			sayf("\nEdit these, and then prove that they work: terrarium assignment verify %s\n", shellWord(folder))
			return nil
		},
	}
	command.Flags().StringVar(&from, "from", "", "copy the bundled assignment `NAME`, to vary it")
	return command
}

func (a *app) assignmentVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "verify NAME|DIR",
		Short:             "Prove that the solution passes, the starter fails and the result repeats, and find what the checks miss",
		Args:              needs("an assignment or its folder", cobra.MaximumNArgs(1)),
		ValidArgsFunction: completeAssignment,
		RunE: func(command *cobra.Command, args []string) error {
			chosen, options, err := a.findAssignment(command, args[0])
			if err != nil {
				return err
			}
			if err := classroom.Verify(chosen, options, os.Stdout); err != nil {
				return err
			}
			if err := classroom.Advise(chosen, options, os.Stdout); err != nil {
				return err
			}
			sayf("%s is ready to hand out.\n", chosen.Title)
			return nil
		},
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// sayf prints text that may hold names from students or teachers.
func sayf(format string, args ...any) { fmt.Print(words.Printable(fmt.Sprintf(format, args...))) }
