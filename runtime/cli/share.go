package cli

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	lua "github.com/yuin/gopher-lua"

	"terrarium/bindings"
	"terrarium/runtime/cli/internal/share"
	"terrarium/runtime/cli/internal/share/launch"
	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

// pageMemoryMiB is less than the usual limit, since a phone closes a tab that takes a gigabyte.
const pageMemoryMiB = 256

func (a *app) shareCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "share [NAME]",
		Short: "Write one HTML file in which your scripts run, with no Terrarium and no network",
		Long: "Write one HTML file that holds the browser view, the scripts folder and the engine.\n" +
			"It opens on NAME: a scenario, a file of the scripts folder, a dungeon generator,\n" +
			"or the game 24 or dungeon.",
		Example:           "  terrarium share jumper --out jumper.html\n  terrarium share dungeon --out dungeon.html",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeScenarios,
		RunE: func(command *cobra.Command, args []string) error {
			return a.share(command, append(args, "")[0], out)
		},
	}
	command.Flags().StringVar(&out, "out", "", "write to `FILE`, which ends in .html (default NAME.html)")
	return command
}

func (a *app) share(command *cobra.Command, name, out string) error {
	title := strings.TrimSuffix(filepath.Base(cmp.Or(name, "Terrarium")), ".lua")
	out = cmp.Or(out, strings.ToLower(title)+".html")
	if err := checkPageFile(out); err != nil {
		return err
	}
	scripts, err := sharedFiles(a.EngineConfig(nil).Scripts)
	if err != nil {
		return err
	}
	page := share.Page{Settings: a.pageSettings(command), Title: title, Scripts: scripts}
	if page.Name, page.Generator, err = a.tryOpening(name, scripts); err != nil {
		return err
	}
	size, err := writePage(page, out)
	if err == nil {
		whose := "the built-in examples"
		if a.ScriptsDir != "" {
			whose = "all of " + a.ScriptsDir
		}
		sayf("wrote %s (%.1f MiB), which any browser opens.\nWhoever has it can read its %s: %s.\n", out, size, words.Count(len(scripts), "file"), whose)
	}
	return err
}

func checkPageFile(out string) error {
	if extension := strings.ToLower(filepath.Ext(out)); extension != ".html" && extension != ".htm" {
		return worlds.Usagef("a page is one HTML file, so --out must end in .html")
	}
	return share.Ready()
}

func (a *app) pageSettings(command *cobra.Command) launch.Settings {
	settings := launch.Settings{Version: a.Version, Seed: a.Seed, SeedGiven: a.SeedGiven, Instructions: a.Limits.Instructions, MemoryMiB: pageMemoryMiB}
	if command.Flags().Changed("max-memory") {
		settings.MemoryMiB = a.Limits.MemoryMiB
	}
	return settings
}

func writePage(page share.Page, out string) (mebibytes float64, err error) {
	html, err := page.HTML()
	if err != nil {
		return 0, err
	}
	return float64(len(html)) / (1 << 20), files.ReplaceBytes(out, html)
}

// sharedFiles returns a folder's scripts, as UTF-8, and its pictures. Whatever else lies there stays private.
func sharedFiles(root fs.FS) (map[string][]byte, error) {
	folder := loader.Read(root)
	shared := map[string][]byte{}
	for name, text := range folder.Scripts {
		shared[name] = []byte(text)
	}
	for name := range folder.Pictures {
		if strings.EqualFold(path.Ext(name), ".png") {
			picture, err := fs.ReadFile(root, name)
			if err != nil {
				return nil, err
			}
			shared[name] = picture
		}
	}
	return shared, nil
}

// tryOpening reports the folder's mistakes, refuses a name that would not open, and returns it as the page knows it.
// A generator opens as the dungeon, unless a scenario has its name.
func (a *app) tryOpening(name string, shared map[string][]byte) (opening, generator string, err error) {
	config := a.EngineConfig(io.Discard)
	scripts := engine.New(config)
	for _, skipped := range scripts.Definitions.Skipped() {
		worlds.PrintDiagnostic(skipped)
	}
	opening = name
	err = live.Try(scripts, func(L *lua.LState) error {
		isGame := slices.ContainsFunc(a.Worlds, func(world live.World) bool { return world.Play != nil && world.Name == name })
		if isScenario := slices.Contains(scripts.Definitions.Names(L, bindings.KindScenario), name); name == "" || isGame && !isScenario {
			return nil
		} else if !isScenario && exists(name) && !isFolder(name) {
			inside := a.withinScripts(name)
			if _, ok := shared[inside]; !ok {
				return worlds.Usagef("a page holds only the scripts folder, and %s is not in it. Move it there, or name its folder with --scripts", name)
			}
			opening = path.Join(launch.Scripts, inside)
		}
		_, err := live.Builder{Scripts: scripts, Worlds: a.Worlds, Say: func(scene.Line) {}}.Build(L, name)
		if _, unknown := errors.AsType[live.UnknownError](err); unknown && slices.Contains(scripts.Definitions.Names(L, bindings.KindGenerator), name) {
			opening, generator = "dungeon", name
			return nil
		}
		return err
	})
	if unknown, ok := errors.AsType[live.UnknownError](err); ok {
		return "", "", worlds.Usage(unknown)
	}
	return opening, generator, err
}

// withinScripts returns a file's path from the user's scripts folder, or "" if there is none.
func (a *app) withinScripts(file string) string {
	folder, _ := filepath.Abs(a.ScriptsDir)
	file, _ = filepath.Abs(file)
	inside, err := filepath.Rel(folder, file)
	if err != nil || a.ScriptsDir == "" {
		return ""
	}
	return filepath.ToSlash(inside)
}
