// Package twentyfour tests the 24 game through the real binary.
package twentyfour

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStories(t *testing.T) { harness.Stories(t, "testdata") }

type recorded struct {
	Player, Answer, Result string
	Cards                  []int
	Paused                 bool
}

// history returns the rounds, newest first.
func history(t *testing.T, desk *harness.Desk, flags ...string) []recorded {
	t.Helper()
	var rounds []recorded
	if err := json.Unmarshal([]byte(desk.Run(append([]string{"24", "history", "--json"}, flags...)...).OK()), &rounds); err != nil {
		t.Fatal(err)
	}
	return rounds
}

// winner is a game that is fed so many rounds to win.
func winner(t *testing.T, desk *harness.Desk, player string, rounds int) (*exec.Cmd, *bufio.Scanner) {
	game := desk.Command("24", "--player", player, "--cards", "3 3 8 8")
	game.Stdin = strings.NewReader("8/(3-8/3)\n" + strings.Repeat("3 3 8 8\n8/(3-8/3)\n", rounds-1))
	out, err := game.StdoutPipe()
	if err != nil || game.Start() != nil {
		t.Fatal("cannot start the game")
	}
	return game, bufio.NewScanner(out)
}

// countWins reads until it has seen so many wins, or to the end.
func countWins(out *bufio.Scanner, most int) int {
	wins := 0
	for wins != most && out.Scan() {
		if strings.HasPrefix(out.Text(), "Correct") {
			wins++
		}
	}
	return wins
}

func TestAKillLosesNoFinishedRound(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	for kill := range 20 {
		// The game does little but record, so the kill falls at all stages of a write.
		player := fmt.Sprint("player ", kill)
		game, out := winner(t, desk, player, 100_000)
		wins := countWins(out, kill)
		if err := game.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		wins += countWins(out, -1)
		_ = game.Wait() // it reports the kill
		if kept := len(history(t, desk, "--player", player)); kept < wins || kept > wins+1 {
			t.Fatalf("%d wins were confirmed, and %d kept", wins, kept)
		}
	}
}

func TestTwoGamesAtOnceBothRecord(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	first, firstOut := winner(t, desk, "Ada", 30)
	second, secondOut := winner(t, desk, "Bo", 30)
	if wins := countWins(firstOut, -1) + countWins(secondOut, -1); first.Wait() != nil || second.Wait() != nil || wins != 60 {
		t.Fatalf("%d wins", wins)
	}
	if all, ada := history(t, desk), history(t, desk, "--player", "ada"); len(all) != 60 || len(ada) != 30 {
		t.Errorf("%d rounds, %d of them Ada's", len(all), len(ada))
	}
}

func TestEachPipedLineIsAnsweredAsItArrives(t *testing.T) {
	t.Parallel()
	game := harness.NewDesk(t).Command("24", "--cards", "3 3 8 8")
	in, _ := game.StdinPipe()
	out, _ := game.StdoutPipe()
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	replies := bufio.NewScanner(out)
	for _, turn := range [][2]string{
		{"", "Make 24 from 3 3 8 8"},
		{"\ufeffhint\r\n", "Hint 1"},
		{strings.Repeat("1+", 1<<20) + "\n", "longer than"},
		{"\xce\xde\xbd\xe2\n", "there is a way"}, // "no solution" in Chinese, as GBK
		{"8/(3-8/3)\n", "Correct"},
	} {
		if _, err := io.WriteString(in, turn[0]); err != nil || !replies.Scan() || !strings.Contains(replies.Text(), turn[1]) {
			t.Fatalf("%.20q got %q, want %q", turn[0], replies.Text(), turn[1])
		}
	}
	if in.Close() != nil || game.Wait() != nil {
		t.Error("the game did not end well")
	}
}

type score struct {
	Name                          string
	Solved, Missed, Wrong, Failed int
}

func race(t *testing.T, desk *harness.Desk, args ...string) string {
	var scores []score
	if err := json.Unmarshal([]byte(desk.Run(append([]string{"24", "race", "--json"}, args...)...).OK()), &scores); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(scores)
}

func TestTheBundledStrategies(t *testing.T) {
	t.Parallel()
	for _, want := range []score{
		{"enumerate", 1362, 0, 0, 0}, {"pairs", 1362, 0, 0, 0}, {"subsets", 1362, 0, 0, 0},
		{"factors", 1070, 292, 0, 0}, {"truncating", 1094, 7, 526, 0},
	} {
		t.Run(want.Name, func(t *testing.T) {
			t.Parallel()
			if got := race(t, harness.NewDesk(t), want.Name); got != fmt.Sprint([]score{want}) {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestAFailureCostsOneHand(t *testing.T) {
	t.Parallel()
	desk := harness.NewDesk(t)
	desk.Write("scripts/mine.lua", `
strategy("looper", function(cards, target)
  local answer = twentyfour.solve(cards, target)
  while not answer do pcall(function() while true do end end) end
  return answer
end)
strategy("crasher", function(cards, target)
  assert(table.concat(cards, " ") ~= "3 3 8 8")
  return twentyfour.solve(cards, target) or "no solution"
end)
strategy("forger", function(cards) cards[1], cards[2], cards[3], cards[4] = 6, 6, 6, 6 return "6+6+6+6" end)
strategy("count" .. "er", function() return 24 end)`)
	want := "[{counter 0 0 1820 0} {crasher 1361 1 0 1} {forger 1 0 1819 0} {looper 1362 0 0 458}]"
	if got := race(t, desk, "--max-instructions", "20000"); got != want {
		t.Errorf("got %s", got)
	}
}
