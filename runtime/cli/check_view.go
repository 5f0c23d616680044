package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/term"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/practice"
	"terrarium/runtime/internal/classroom/result"
	"terrarium/runtime/internal/words"
	"terrarium/runtime/internal/worlds"
)

// Terminal styles.
const styleBold, styleRed, styleGreen = "1", "1;31", "32"

// checkView prints a run of the checks for a student.
type checkView struct {
	folder string
	width  int
	color  bool
}

func newCheckView(folder string) checkView {
	view := checkView{folder: folder, width: 100, color: worlds.WantsColor(os.Stdout)}
	if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width >= 40 {
		view.width = width
	}
	return view
}

func (v checkView) styled(style, text string) string {
	if text = words.Printable(text); v.color {
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	return text
}

func (v checkView) begin(title string) { fmt.Println(v.styled(styleBold, title)) }

func (v checkView) add(number int, outcome result.Outcome) {
	word := v.styled(styleRed, "FAILED")
	if outcome.Status == result.Passed {
		word = v.styled(styleGreen, "passed")
	}
	fmt.Printf("  %s %2d  %s\n", word, number, words.Printable(outcome.Name))
}

// explain shows one failure. One at a time is enough, and the rest often go with it.
func (v checkView) explain(number int, outcome result.Outcome) {
	heading := fmt.Sprintf("Check %d: %s", number, outcome.Name)
	switch outcome.Status {
	case result.Broken:
		heading = "Your code does not load yet"
	case result.GraderError:
		heading = fmt.Sprintf("Check %d could not be run. That is not your mistake; please tell your teacher", number)
	}
	fmt.Printf("\n%s\n\n%s\n", v.styled(styleBold, heading), words.Indent(outcome.Explain(v.width-3), "  "))
	if outcome.World == "" {
		return
	}
	path, err := practice.WriteFailingWorld(v.folder, outcome)
	if err != nil {
		fmt.Fprintln(os.Stderr, "note: the failing world could not be saved:", err)
		return
	}
	sayf("\n  Open this world at the prompt:\n    terrarium --scripts %s --load %s\n", shellWord(v.folder), shellWord(path))
}

func (v checkView) end(outcomes []result.Outcome) {
	passed := 0
	for _, outcome := range outcomes {
		if outcome.Status == result.Passed {
			passed++
		}
	}
	style, more := styleBold, ""
	if passed == len(outcomes) {
		style = styleGreen
	} else if passed < len(outcomes)-1 {
		more = " To see another failure, add --only and its number."
	}
	fmt.Printf("\n%s%s\n", v.styled(style, fmt.Sprintf("%d of %s passed.", passed, words.Count(len(outcomes), "visible check"))), more)
}

var plainWord = lazy.Regexp(`^[\pL\pN_./:+-]+$`)

// shellWord writes a path so that a command that holds it can be pasted.
func shellWord(path string) string {
	switch path = filepath.ToSlash(path); {
	case plainWord().MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
