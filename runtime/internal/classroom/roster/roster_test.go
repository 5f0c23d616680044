package roster

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"terrarium/runtime/internal/classroom/download"
)

func mark(system download.System, name, id string, score float64) Mark {
	return Mark{&download.Submission{Student: name, Name: name, System: system, ID: id}, score, score >= 0}
}

func fill(t *testing.T, content, column string, marks ...Mark) (string, Filling, error) {
	path := filepath.Join(t.TempDir(), "sheet")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	sheet, err := Read(path, column, "Box Bug", "box_bug")
	if err != nil {
		return "", Filling{}, err
	}
	filling := sheet.Fill(marks, 20)
	var out strings.Builder
	err = sheet.Write(&out)
	return strings.TrimPrefix(out.String(), "\ufeff"), filling, err
}

func workbook(parts map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range parts {
		file, _ := archive.Create("xl/" + name)
		file.Write([]byte(text))
	}
	archive.Close()
	return data.String()
}

func TestASheetHoweverItWasSaved(t *testing.T) {
	const clean = "Student,ID,Section,Box Bug (7)\nPoints Possible,,,10\nZoë Ång,1024,007,\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	western, _ := charmap.Windows1252.NewEncoder().String(clean)
	for name, saved := range map[string]string{
		"clean": clean, "Unicode text": utf16, "Windows-1252": western,
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"semicolons":   "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"blank lines":  strings.ReplaceAll(clean, "\n", "\n\n"),
		"xlsx": workbook(map[string]string{
			"workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>`,
			"_rels/workbook.xml.rels": `<Relationships><Relationship Id="b" Target="/xl/b.xml"/><Relationship Id="a" Target="a.xml"/></Relationships>`,
			"sharedStrings.xml":       `<sst><si><t>Student</t></si><si><t>ID</t></si><si><t>Section</t></si><si><r><t>Box </t></r><r><t>Bug (7)</t></r></si></sst>`,
			"a.xml":                   `<worksheet/>`,
			"b.xml": `<worksheet><sheetData>
				<row><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="C1" t="s"><v>2</v></c><c r="D1" t="s"><v>3</v></c></row>
				<row><c r="A2" t="inlineStr"><is><t>Points Possible</t></is></c><c r="D2"><v>10</v></c></row>
				<row><c r="A3" t="str"><v>Zoë Ång</v></c><c r="B3"><v>1.024E3</v></c><c r="C3" t="str"><v>007</v></c></row></sheetData></worksheet>`,
		}),
	} {
		got, _, err := fill(t, saved, "", mark(download.Canvas, "angzoe", "1024", 15))
		if want := strings.TrimSuffix(clean, "\n") + "7.5\n"; got != want {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestFilling(t *testing.T) {
	for name, c := range map[string]struct {
		sheet, column, want string
		marks               []Mark
		unmatched           []string
	}{
		"Canvas goes by id, and spares the excused and the ungraded": {
			sheet: "Student,ID,box_bug\nWei,\"1,001\",\nWei,1002.0,\nAl,3,EX\nBo,4,9\nCy,5,\n",
			marks: []Mark{mark(download.Canvas, "wei", "1002", 2), mark(download.Canvas, "wei", "1001", 1), mark(download.Canvas, "al", "3", 5),
				mark(download.Canvas, "bo", "4", -1), mark(download.Canvas, "cy", "99", 5)},
			want: "Student,ID,box_bug\nWei,\"1,001\",1\nWei,1002.0,2\nAl,3,EX\nBo,4,9\nCy,5,\n", unmatched: []string{"cy"},
		},
		"a new column, under a title": {
			sheet: "Class 7b\nStudent,ID\n    Puntos posibles,\n\"Lovelace, Ada\",1\n", marks: []Mark{mark("", "Ada Lovelace", "", 5)},
			want: "Class 7b\nStudent,ID,Box Bug\n\"    Puntos posibles\",,20\n\"Lovelace, Ada\",1,5\n",
		},
		"Moodle's worksheet": {
			sheet: "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ada,,\"100,00\"\n", marks: []Mark{mark(download.Moodle, "Participant", "11", 13)},
			want: "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ada,65,\"100,00\"\n",
		},
		"a Moodle group's mark goes to its members, and its id is no participant's": {
			sheet:     "Identifier,Full name,Group,Grade\nParticipant 5,Ada,Red,\nParticipant 6,Bo,Blue,\nParticipant 7,Cy,Blue,\nParticipant 8,Di,Gold,\n",
			marks:     []Mark{mark(download.Moodle, "Blue", "5", 13), mark(download.Moodle, "Green", "5", 2), mark(download.Moodle, "Gold-Di", "8", 9)},
			want:      "Identifier,Full name,Group,Grade\nParticipant 5,Ada,Red,\nParticipant 6,Bo,Blue,13\nParticipant 7,Cy,Blue,13\nParticipant 8,Di,Gold,9\n",
			unmatched: []string{"Green"},
		},
		"Moodle in another language": {
			sheet: "Tunniste,Nimi,Tila,Arvosana,Muu\nOsallistuja 11,Ada,,,\n", column: "arvosana", marks: []Mark{mark(download.Moodle, "Ada", "11", 13)},
			want: "Tunniste,Nimi,Tila,Arvosana,Muu\nOsallistuja 11,Ada,,13,\n",
		},
		"logins, and names that are not enough": {
			sheet: "First name,Last name,Email address,Assignment: Box Bug (Real)\nWei,Li,wl1@x.org,-\nWei,Li,wl2@x.org,-\n",
			marks: []Mark{mark(download.Blackboard, "wl2", "", 4), mark("", "Wei Li", "", 6)},
			want:  "First name,Last name,Email address,Assignment: Box Bug (Real)\nWei,Li,wl1@x.org,-\nWei,Li,wl2@x.org,4\n", unmatched: []string{"Wei Li"},
		},
		"two submissions for one row": {
			sheet: "Name,Box Bug\nAda L,\n", marks: []Mark{mark("", "ada l", "", 4), mark("", "L, Ada", "", 6)},
			want: "Name,Box Bug\nAda L,\n", unmatched: []string{"ada l", "L, Ada"},
		},
	} {
		got, filling, err := fill(t, c.sheet, c.column, c.marks...)
		if diff := cmp.Diff(c.want, got); diff != "" || !slices.Equal(filling.NotInSheet, c.unmatched) {
			t.Errorf("%s: %v, unmatched %q\n%s", name, err, filling.NotInSheet, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for sheet, cause := range map[string]string{
		"":                                     "no row of headings",
		"\xd0\xcf\x11\xe0":                     "choose CSV or .xlsx",
		"Student,ID\n\"Ada,1\nBob,2\n":         "not closed",
		"Student,Box Bug (1),Box Bug (2)\n":    "--column",
		"Identifier,Full name\n":               "--column",
		"Student,Box Bug\nPoints Possible,n/a": "should be a number",
	} {
		if _, _, err := fill(t, sheet, ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", sheet, err, cause)
		}
	}
}
