package twentyfour

import (
	"bufio"
	"io"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/scripts/loader"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/view/text"
)

// PlayLines plays with no view. It deals at once, answers each line as it arrives, and says when
// time runs out. It closes the game when the input ends or the player quits.
func (g *Game) PlayLines(in io.Reader, out io.Writer, saves <-chan loader.Folder) error {
	defer g.Close()
	lines := readLines(in)
	told := 0
	next := func(L *lua.LState) {
		if g.round == nil {
			g.handle(L, scene.Event{Kind: scene.Do, ID: "new"})
		}
	}
	for {
		if err := g.scripts.Run(next); err != nil {
			g.say(scene.Line{Tone: scene.Bad, Text: err.Error()})
		}
		if _, err := io.WriteString(out, g.untold(told)); err != nil {
			return err
		}
		told = g.told
		if g.ended {
			return nil
		}

		var tick <-chan time.Time
		if wait, ticking := g.Wait(); ticking {
			tick = time.After(wait)
		}
		select {
		case <-tick:
			next = func(*lua.LState) { g.settle() }
		case folder := <-saves:
			g.reload(folder)
			next = func(*lua.LState) {}
		case text, more := <-lines:
			if !more {
				return nil
			}
			next = func(L *lua.LState) { g.handle(L, scene.Event{Kind: scene.Submit, Text: text}) }
		}
	}
}

func (g *Game) reload(folder loader.Folder) {
	if folder.Missing {
		return
	}
	outcome := g.scripts.Definitions.Reload(folder, false)
	if len(outcome.Loaded) > 0 {
		g.say(line(scene.Good, "Reloaded %s.", strings.Join(outcome.Loaded, ", ")))
	}
	for _, note := range outcome.Notes {
		g.say(line(scene.Bad, "%s", note))
	}
}

// untold returns what is new since the count of news was told, and takes the remarks away.
func (g *Game) untold(told int) string {
	fresh := scene.Scene{Message: g.remarks}
	if told != g.told {
		s := g.Scene()
		fresh.Message, fresh.Table = s.Message, s.Table
	}
	g.remarks = nil
	if len(fresh.Message) == 0 {
		return ""
	}
	return strings.TrimRight(text.Scene(fresh, false), "\n") + "\n"
}

// readLines delivers lines until the input ends. Of a huge one it keeps enough to have it refused.
func readLines(in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(files.NewReader(in))
		for {
			data, cut, err := reader.ReadLine()
			if err != nil {
				return
			}
			text := files.Decode(data)
			for cut && err == nil {
				_, cut, err = reader.ReadLine()
			}
			lines <- text
		}
	}()
	return lines
}
