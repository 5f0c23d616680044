package report

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"terrarium/runtime/internal/files"
)

func keep(t *testing.T, lines string) string {
	out := t.TempDir()
	err := files.Replace(filepath.Join(out, KeptFile), func(w io.Writer) error {
		packer := gzip.NewWriter(w)
		io.WriteString(packer, lines)
		return packer.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestKeptResultsOfFormat1Open(t *testing.T) {
	sample, err := os.ReadFile("testdata/kept1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	terms, entries, err := ReadKept(keep(t, string(sample)))
	if err != nil || terms.Assignment != "jumper" || terms.LatePercent != 10 || !terms.HasSheet || len(entries) != 1 {
		t.Fatalf("%v: %+v", err, terms)
	}
	bo := entries[0]
	if mark, given := bo.Mark(); mark != 8 || !given || bo.Name != "Bo Roe" || bo.People[0] != "Bo Roe" || !bo.Late {
		t.Errorf("%v for %+v", mark, bo)
	}
	if text := Feedback("Jumper", bo); !strings.Contains(text, "should face east") || bo.FirstFailure().Boards[0].Picture.Rows == 0 {
		t.Errorf("the failure is lost:\n%s", text)
	}
	for lines, cause := range map[string]string{`{"Format": 2, "Checks": 0}`: "newer Terrarium", string(sample[:len(sample)-9]): "damaged"} {
		if _, _, err := ReadKept(keep(t, lines)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want %q", err, cause)
		}
	}
}
