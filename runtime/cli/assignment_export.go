package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"terrarium/runtime/cli/internal/share"
	"terrarium/runtime/internal/classroom"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/reference"
	"terrarium/runtime/internal/worlds"
)

const linuxBinaryAdvice = "Take the file named terrarium out of this version's release archive for linux_amd64, " +
	"and name it with --linux-binary FILE. You need not be able to run it"

func (a *app) assignmentExportCommand() *cobra.Command {
	var out, linuxBinary string
	var gradescope, page bool
	command := &cobra.Command{
		Use:   "export NAME|DIR",
		Short: "Write a copy for students, or an autograder for Gradescope",
		Long: "Write a copy for students, with no solution and no hidden check, or an autograder for Gradescope.\n\n" +
			"Gradescope runs Linux, so the autograder holds a Terrarium for Linux. On Windows or macOS:\n" + linuxBinaryAdvice + ".",
		Example:           "  terrarium assignment export lab1\n  terrarium assignment export lab1 --page\n  terrarium assignment export lab1 --gradescope",
		Args:              needs("an assignment or its folder", cobra.MaximumNArgs(1)),
		ValidArgsFunction: completeAssignment,
		RunE: func(command *cobra.Command, args []string) error {
			if linuxBinary != "" && !gradescope {
				return worlds.Usagef("--linux-binary goes with --gradescope")
			}
			if page && gradescope {
				return worlds.Usagef("--page is for students and --gradescope for the autograder; export them one at a time")
			}
			chosen, options, err := a.findAssignment(command, args[0])
			if err == nil && page {
				out = cmp.Or(out, chosen.Name+".html")
				err = checkPageFile(out)
			}
			if err != nil {
				return err
			}
			if err := classroom.Verify(chosen, options, io.Discard); err != nil {
				return err
			}
			if page {
				return a.exportPage(command, chosen, options, out)
			}
			if gradescope {
				return exportAutograder(command, args[0], cmp.Or(out, chosen.Name+"-gradescope.zip"), linuxBinary)
			}
			return exportForStudents(chosen, options, cmp.Or(out, chosen.Name+"-student.zip"))
		},
	}
	command.Flags().StringVar(&out, "out", "", "write to `PATH`: a .zip, for students a new folder, or with --page an .html (default NAME-student.zip, NAME-gradescope.zip or NAME.html)")
	command.Flags().BoolVar(&page, "page", false, "write one HTML file in which students work, with only a browser")
	command.Flags().BoolVar(&gradescope, "gradescope", false, "write an autograder zip for Gradescope")
	command.Flags().StringVar(&linuxBinary, "linux-binary", "", "put this Terrarium for Linux on amd64 in the autograder (default: the running `FILE`)")
	return command
}

func namesZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func studentFiles(chosen *assignment.Assignment, options checks.Options) (assignment.Files, error) {
	recording, err := checks.Record(chosen, options, true)
	if err != nil {
		return nil, err
	}
	return chosen.StudentFiles(recording)
}

func (a *app) exportPage(command *cobra.Command, chosen *assignment.Assignment, options checks.Options, out string) error {
	content, err := studentFiles(chosen, options)
	if err != nil {
		return err
	}
	page := share.Page{Settings: a.pageSettings(command), Title: chosen.Title, Scripts: content, Withhold: chosen.Withhold}
	page.Name, page.Assignment, page.CheckMemoryMiB = chosen.Name, true, options.MemoryMiB
	page.Instructions = sandbox.DefaultLimits.Instructions // the flag is for the checks here
	size, err := writePage(page, out)
	if err == nil {
		sayf("wrote %s (%.1f MiB), with no solution and no hidden check.\nStudents open it in a browser, and hand in the zip that \"Download my work\" gives them.\n", out, size)
	}
	return err
}

func exportForStudents(chosen *assignment.Assignment, options checks.Options, out string) error {
	content, err := studentFiles(chosen, options)
	if err != nil {
		return err
	}
	maps.Copy(content, reference.EditorFiles())
	if strings.EqualFold(filepath.Ext(out), ".html") {
		err = worlds.Usagef("to write a page, add --page")
	} else if namesZip(out) {
		err = files.Replace(out, func(w io.Writer) error { return content.Zip(w) })
	} else if entries, _ := os.ReadDir(out); len(entries) > 0 {
		// Whatever is there, perhaps the solution, would be handed out too.
		err = fmt.Errorf("%s is not empty; name a new folder, or a .zip", out)
	} else {
		_, _, err = content.Create(out)
	}
	if err == nil {
		sayf("wrote %s, with no solution and no hidden check.\nStudents run `terrarium check` in its folder, and hand in %s.\n", out, strings.Join(chosen.HandIn(), " and "))
	}
	return err
}

func exportAutograder(command *cobra.Command, nameOrFolder, out, linuxBinary string) error {
	if !namesZip(out) {
		return worlds.Usagef("Gradescope takes a zip, so --out must end in .zip")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(cmp.Or(linuxBinary, self))
	if err != nil {
		return err
	}
	dynamic, err := classroom.InspectBinary(binary)
	if err != nil {
		return worlds.Usagef("%s %v, which is what Gradescope runs. %s", cmp.Or(linuxBinary, "this Terrarium"), err, linuxBinaryAdvice)
	}
	if dynamic {
		fmt.Fprintln(os.Stderr, "warning: this Terrarium needs the C library it was built with, and Gradescope's may be older. A release, or a build with CGO_ENABLED=0, needs none.")
	}
	content, err := assignment.TeacherFiles(nameOrFolder)
	if err != nil {
		return err
	}
	var numbers []string
	for _, name := range []string{"seed", "max-instructions", "max-memory"} {
		if flag := command.Flag(name); flag.Changed {
			numbers = append(numbers, "--"+name, flag.Value.String())
		}
	}
	if err := files.Replace(out, func(w io.Writer) error { return classroom.WriteAutograder(w, content, binary, numbers...) }); err != nil {
		return err
	}
	sayf("wrote %s. Upload it under Configure Autograder.\nIt holds the solution and the hidden checks, so keep it from the students.\n", out)
	return nil
}
