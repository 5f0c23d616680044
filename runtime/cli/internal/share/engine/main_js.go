// Engine is Terrarium inside a shared page: a live session in a worker. It has no prompt and no server.
// Its disk is the one that page/shared/worker/disk.js gives to package os.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"maps"
	"os"
	"runtime/debug"
	"syscall/js"
	"time"

	"terrarium/runtime/cli/internal/share/launch"
	"terrarium/runtime/cli/internal/share/work"
	"terrarium/runtime/internal/classroom/assignment"
	"terrarium/runtime/internal/classroom/checks"
	"terrarium/runtime/internal/classroom/practice"
	"terrarium/runtime/internal/diagnose"
	"terrarium/runtime/internal/live"
	"terrarium/runtime/internal/lua/sandbox"
	"terrarium/runtime/internal/scripts/editor"
	"terrarium/runtime/internal/scripts/engine"
	"terrarium/runtime/internal/view/request"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/web"
	"terrarium/runtime/internal/worlds"
	"terrarium/runtime/internal/worlds/all"
)

const (
	// openingPatience is how long the page waits for its first world, before it is shown without one.
	openingPatience = time.Second
	// spareMemory is for the history of steps, and for Terrarium's own use.
	spareMemory = 256 << 20
)

func main() {
	var settings launch.Settings
	if err := json.Unmarshal([]byte(js.Global().Get("launchSettings").String()), &settings); err != nil {
		log.Fatal(err)
	}
	os.Setenv("TERRARIUM_HOME", launch.Home)
	// WebAssembly never gives memory back, so garbage must not pile up in it.
	debug.SetMemoryLimit(int64(settings.MemoryMiB)<<20 + spareMemory)
	if err := serve(settings); err != nil {
		log.Fatal(err)
	}
	select {}
}

func serve(settings launch.Settings) (err error) {
	config, opening := sessionConfig(settings), settings.Name
	var task *assignment.Assignment
	if settings.Assignment {
		if task, err = assignment.OpenCopy(launch.Scripts); err != nil {
			return err
		}
		config.Engine.Withhold, opening = task.Withhold, practice.OpeningScenario(task)
	}
	requests := editor.Requests(editor.Config{Dir: launch.Scripts, Engine: config.Engine})
	maps.Copy(requests, work.Page{Disk: os.DirFS("."), Settings: settings}.Requests())
	if settings.Unloaded {
		config.Engine.Scripts, opening = nil, ""
	}
	session := live.Start(config)
	requests["charts"] = request.To(session.ChartFile)
	if task != nil {
		options := checks.Options{Seed: settings.Seed, MemoryMiB: settings.CheckMemoryMiB}
		maps.Copy(requests, practice.Requests(practice.Config{Dir: launch.Scripts, Assignment: task, Options: options, Show: session.Show}))
		if settings.Unloaded {
			holdChecksUntilASave(requests)
		}
	}
	opened := make(chan struct{})
	go func() {
		defer close(opened)
		session.Open(opening)
		js.Global().Call("postMessage", map[string]any{"kind": "opened"})
	}()
	select {
	case <-opened:
	case <-time.After(openingPatience):
	}
	web.ServeWorker(session, requests)
	return nil
}

// holdChecksUntilASave keeps the checks from killing this engine as they may have killed the last.
func holdChecksUntilASave(requests request.Table) {
	check, save, saved := requests["check"], requests["save"], false
	requests["save"] = func(question []byte) (any, error) {
		defer func() { saved = true }()
		return save(question)
	}
	requests["check"] = func(question []byte) (any, error) {
		if !saved {
			return nil, errors.New("they wait for your next save")
		}
		return check(question)
	}
}

func sessionConfig(settings launch.Settings) live.Config {
	limits := sandbox.Limits{Instructions: settings.Instructions, MemoryMiB: settings.MemoryMiB}
	return live.Config{
		Engine: engine.Config{
			Config: sandbox.Config{Limits: limits, Seed: settings.Seed}, Scripts: os.DirFS(launch.Scripts), ScriptsName: launch.Scripts,
		},
		ScriptsDir:  launch.Scripts,
		Home:        launch.Home,
		Interactive: true,
		Worlds:      all.Worlds(&worlds.Settings{Version: settings.Version, Seed: settings.Seed, SeedGiven: settings.SeedGiven, Generator: settings.Generator}),
		Output:      noTerminal{},
	}
}

// noTerminal drops what a session says. The page has all of it in its log.
type noTerminal struct{}

func (noTerminal) Print(string)                  {}
func (noTerminal) Say(scene.Line)                {}
func (noTerminal) Diagnose(*diagnose.Diagnostic) {}
func (noTerminal) Draw(scene.Scene)              {}

func (noTerminal) Progress(int, string) (advance, finish func()) { return func() {}, func() {} }
