package prompt

import (
	"os"
	"runtime"
	"testing"
	"unicode/utf16"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

func TestInterruptStopsALongRunOfStepsAndKeepsTheWorld(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send another process an interrupt")
	}
	prompt := harness.NewDesk(t).Prompt()
	prompt.Ask("world = World()", "rock = world:add(Rock(), 1, 1)", `function Rock:act() Rock.act = nil print("stepping") end`)
	prompt.Type(":step 1000000000000")
	prompt.AwaitLine("stepping")
	if err := prompt.Command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	prompt.Expect("rock:world() == world", "true")
}

func TestPipedInputMayBeSavedAnyWay(t *testing.T) {
	const typed = "print(\"é\")\r\nprint(2)\r\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(typed)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, input := range map[string]string{"BOM": "\ufeff" + typed, "UTF-16": string(wide)} {
		if got := harness.NewDesk(t).Pipe(input).OK(); got != "é\n2\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
