package prompt

import (
	"strings"
	"testing"

	"terrarium/internal/harness"
)

func TestAGuessedEncodingEarnsOneNoteAndCanBeOverridden(t *testing.T) {
	desk := harness.NewDesk(t)
	desk.Write("main.lua", "print('M\xfcller')")
	if got := desk.Run("run", "main.lua"); got.OK() != "Müller\n" || strings.Count(got.Err, "windows-1252") != 1 {
		t.Errorf("guessed: %+v", got)
	}
	if got := desk.Run("run", "--encoding", "windows-1251", "main.lua"); got.OK() != "Mьller\n" || got.Err != "" {
		t.Errorf("named: %+v", got)
	}
	if got := desk.Run("run", "--encoding", "klingon", "main.lua"); got.Status != 2 || !strings.Contains(got.Err, "klingon") {
		t.Errorf("unknown: %+v", got)
	}
}
