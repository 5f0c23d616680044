package report

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/view/scene"
	"terrarium/runtime/internal/words"
)

// These keep the page of a large class small enough for a browser, and bound its memory here.
const (
	mostCodeBytes    = 10 << 20
	mostPictureBytes = 15 << 20
	mostRunBytes     = 10 << 20 // past this, a failure gets still pictures only
	mostLinesShown   = 1000
	longestLineShown = 300
)

// Work is what the page shows of one student: the code, and its first failure.
type Work struct {
	Files   []codeFile
	Failure *result.Outcome
	Stills  []shownBoard
	Run     []shownMoment
	// NoRoom says that the page was full, so that something is left out.
	NoRoom bool
}

type codeFile struct {
	Name      string
	Lines     []codeLine
	MoreLines int
}

type codeLine struct {
	Text string
	Mark string // "failed", "ran" or ""
}

// shownBoard names a picture by its CSS class, so that the page holds each different one once.
type shownBoard struct {
	Caption, Class string
	Broad          bool
}

type shownMoment struct {
	Step   int
	Boards []shownBoard
}

// gallery holds the pictures of all the students' failures.
type gallery struct {
	classes   map[[sha256.Size]byte]string
	styles    strings.Builder
	codeBytes int
}

func newGallery() *gallery { return &gallery{classes: map[[sha256.Size]byte]string{}} }

func (g *gallery) work(student result.Student) *Work {
	if len(student.Code) == 0 {
		return nil
	}
	work, failure := &Work{}, cmp.Or(student.FirstFailure(), &result.Outcome{})
	for _, name := range slices.Sorted(maps.Keys(student.Code)) {
		if g.codeBytes > mostCodeBytes {
			work.NoRoom = true
			break
		}
		work.Files = append(work.Files, g.codeFile(name, student.Code[name], failure))
	}
	if failure.Status == "" {
		return work
	}
	work.Failure = &result.Outcome{Check: failure.Check, Status: failure.Status, Message: failure.Message, Printed: failure.Printed, Warnings: failure.Warnings, FailedAt: failure.FailedAt}
	if g.styles.Len() > mostPictureBytes {
		work.NoRoom = work.NoRoom || len(failure.Boards) > 0
		return work
	}
	run := failure.Run
	if g.styles.Len() > mostRunBytes {
		run = nil
	}
	for _, moment := range run {
		work.Run = append(work.Run, shownMoment{moment.Step, []shownBoard{g.show("expected", moment.Expected), g.show("yours", moment.Got)}})
	}
	if len(work.Run) == 0 {
		for _, board := range failure.Boards {
			work.Stills = append(work.Stills, g.show(board.Caption, board.Picture))
		}
	}
	return work
}

func (g *gallery) codeFile(name, text string, failure *result.Outcome) codeFile {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	file := codeFile{Name: name, MoreLines: max(0, len(lines)-mostLinesShown)}
	for i, source := range lines[:len(lines)-file.MoreLines] {
		line := codeLine{Text: words.Shorten(words.Printable(strings.TrimSuffix(source, "\r")), longestLineShown, "...")}
		if at := (result.Line{File: name, Number: i + 1}); at == failure.FailedAt {
			line.Mark = "failed"
		} else if slices.Contains(failure.Ran, at) {
			line.Mark = "ran"
		}
		line.Text = strings.Clone(line.Text) // or it would keep the whole file in memory
		file.Lines = append(file.Lines, line)
		g.codeBytes += len(line.Text) + len("<li></li>")
	}
	return file
}

func (g *gallery) show(caption string, board *scene.Board) shownBoard {
	content, _ := json.Marshal(board) // a scene is plain data
	key := sha256.Sum256(content)
	if g.classes[key] == "" {
		address, _ := pictureOf(board) // it writes to memory
		g.classes[key] = fmt.Sprint("p", len(g.classes))
		fmt.Fprintf(&g.styles, ".%s { content: url(%s); %s }\n", g.classes[key], address, frameOf(board))
	}
	return shownBoard{caption, g.classes[key], board.Cols > 16}
}

// style returns the pictures, and a rule for each button of a player that shows its moment.
func (g *gallery) style() template.CSS {
	var buttons strings.Builder
	for i := range result.MostMoments {
		fmt.Fprintf(&buttons, ".run:has(label:nth-child(%d) :checked) .strip { animation: none; translate: %d%%; }\n", i+2, -100*i)
	}
	return template.CSS(buttons.String() + g.styles.String())
}
