package classroom

import (
	"bufio"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestCheckRunsAgainAtEachSave(t *testing.T) {
	t.Parallel()
	right, wrong := jumpers(t)
	desk := harness.NewDesk(t)
	desk.Run("assignment", "start", "jumper", "mine").OK()
	command := desk.Command("check", "mine", "--watch")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer command.Wait()
	defer command.Process.Kill()
	lines := bufio.NewScanner(output)
	await := func(text string) {
		t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("the output ended without %q", text)
	}
	await("0 of 8 visible checks passed")
	for _, save := range [][2]string{{wrong, "7 of 8"}, {"if then", "does not load"}, {right, "8 of 8"}} {
		desk.Write("mine/jumper.lua", save[0])
		await(save[1])
	}
}
