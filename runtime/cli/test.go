package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/scripts/usertest"
	"terrarium/runtime/internal/worlds"
)

func (a *app) testCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "test [WORDS]",
		Short:   "Run the scripts folder's own tests",
		Example: "  terrarium test\n  terrarium test edge    only the tests with \"edge\" in their names",
		RunE: func(command *cobra.Command, args []string) error {
			config := a.EngineConfig(nil)
			results, err := usertest.Run(command.Context(), config, loader.Read(config.Scripts), strings.Join(args, " "), func(result usertest.Result) {
				if fmt.Println(result.Line()); result.Failure != nil {
					worlds.PrintDiagnostic(result.Failure)
				}
			})
			if err != nil {
				return err
			}
			if fmt.Println(results); len(results.Failures()) > 0 {
				return worlds.ErrReported
			}
			return nil
		},
	}
}
