package roster

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func mark(label string, score float64) Mark { return Mark{label, []string{label}, score, score >= 0} }

func read(t *testing.T, content, column string) (*Sheet, error) {
	path := filepath.Join(t.TempDir(), "sheet")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return Read(path, Options{Column: column, Titles: []string{"Box Bug", "box_bug"}})
}

func fill(t *testing.T, content, column string, marks ...Mark) (string, Filling, error) {
	sheet, err := read(t, content, column)
	if err != nil {
		return "", Filling{}, err
	}
	filling := sheet.Fill(marks, 20, false)
	var out strings.Builder
	err = sheet.WriteCSV(&out)
	return strings.TrimPrefix(out.String(), "\ufeff"), filling, err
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
	} {
		got, _, err := fill(t, saved, "", mark("Zoë Ång", 15))
		if want := strings.TrimSuffix(clean, "\n") + "7.5\n"; got != want {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

// In each sheet, Ada Park has full marks, and they belong where WANT=N stands.
func TestTheColumnAndItsMaximum(t *testing.T) {
	for _, sheet := range []string{
		"Name,Box Bug\nAda Park,WANT=20\n",
		"Name,Box Bug (out of 50)\nAda Park,WANT=50\n",
		"Name,Box Bug /50,Quiz /10\nAda Park,WANT=50,3\n",
		"Name,Lab 3: Box Bug (12.5 pts)\nAda Park,WANT=12.5\n",
		"Name,Box Bug (100)\nAda Park,WANT=100\n",
		"Name,Box Bug (%)\nAda Park,WANT=100\n",
		"Name,Box Bug [max 30]\nAda Park,WANT=30\n",
		"Name,Grade,Score,Out of\nAda Park,9,WANT=40,40\n",
		"Name,Quiz - Max Points,Box Bug,Box Bug - Max Points\nAda Park,5,WANT=8,8\n",
		"Name,Box Bug\nAda Park,WANT=60\nMax Points,60\nAverage,3\n",
		"Box Bug,ID,Student\n10,,Points Possible\nWANT=10,1,Ada Park\n",
		"Name,Box Bug\nMax,7\nAda Park,WANT=20\n",
		"Out of,10,25\nName,Quiz,Box Bug\nAda Park,3,WANT=25\n",
		"Class 7b 3/10,Total points: 80\nName,Box Bug\nAda Park,WANT=80\n",
		",Quiz out of 5,\nName,Quiz,Box Bug\nAda Park,3,WANT=20\n",
		"Quiz 1 is out of 30\nName,Quiz 1,Box Bug\nAda Park,3,WANT=20\n",
		"Box Bug after the quiz: out of 30\nName,Quiz,Box Bug\nAda Park,3,WANT=30\n",
		"Class 7b: out of 30\nName,Class,Box Bug\nAda Park,7,WANT=30\n",
		"Name,Quiz,Out of,Box Bug,Out of\nAda Park,3,30,WANT=50,50\n",
		"Name,Quiz,Max Points,Box Bug\nAda Park,,30,WANT=20\n",
		"Name,ID,Max Points,Box Bug\nAda Park,1,30,WANT=30\n",
		"Name,Box Bug,Total marks\nAda Park,WANT=20,140\n",
		"Name,Box Bug\n,/50\nAda Park,WANT=50\n",
		"Name,Box Bug\nMarks available,50\nAda Park,WANT=50\n",
		"Name,ID,Box Bug\nAda Park,1,WANT=20\nBo,2,17\nAverage,,17\nMax,,17\n",
		"Name,ID,Box Bug\nOut of,,25\nAda Park,1,WANT=25\nBo,2,17\nMaximum,,17\n",
		"Name,Box Bug (0-50)\nAda Park,WANT=50\n",
		"Name,Box Bug (due 3/14)\nAda Park,WANT=20\n",
		"姓名,成绩（百分制）\nAda Park,WANT=100\n",
		"Username,Name,Box Bug Points Grade <Numeric MaxPoints:50 Weight:10>\nap,Ada Park,WANT=50\n",
		"Student,ID,Section,Box Bug (77)\nAda Park,1,A,WANT=20\n",
		"LastName,FirstName,ID,Section,Box Bug (77)\n,,,,Manual Posting\nPoints Possible,,,,10.00\nPark,Ada,1,A,WANT=10\n",
		"Last Name,First Name,Email Address,Box Bug\nDate,,,1/10\nPoints,,,100\nPoints,Max,m@x.example,\nPark,Ada,a@x.example,WANT=100\n",
		"Last Name,First Name,Username,Box Bug [Total Pts: up to 100 Score] |123456\nPark,Ada,ap,WANT=100\n",
		"First name,Last name,Assignment: Box Bug (Percentage)\nAda,Park,WANT=100\n",
		"学号/工号,学生姓名,成绩（满分100）\n1,Ada Park,WANT=100\n",
		"学号,姓名,成绩(50分)\n1,Ada Park,WANT=50\n",
		"Name,Vorname,Punkte\nPark,Ada,WANT=20\n",
		"Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ada Park,WANT=100,\"100,00\"\n",
		"ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Ada Park,,WANT=30,30\n",
		"Identifiant,Nom complet,Statut,Note,Autre mot\nParticipant11,Ada Park,,WANT=30,30\n",
	} {
		before, after, _ := strings.Cut(sheet, "WANT=")
		got, _, err := fill(t, before+strings.TrimLeft(after, "0123456789."), "", mark("Ada Park", 20))
		if got != before+after {
			t.Errorf("%v, got\n%swant\n%s", err, got, before+after)
		}
	}
}

func TestFilling(t *testing.T) {
	const sheet = "Class 7b\nStudent,ID,box_bug\nWei,\"1,001\",\nWei,1002.0,2.00\nAl,3,EX\nBo,4,9\nCy,5,Needs Grading\nDi,6,17.25\nEd,7,85\n"
	marks := []Mark{mark("Wei (1001)", 1), mark("Wei (1002)", 2), mark("Al", 5), mark("Bo", -1), mark("Cy", 3), mark("Di", 4), {Student: "zed", Graded: true}}
	got, filling, err := fill(t, sheet, "", marks...)
	if want := "Class 7b\nStudent,ID,box_bug\nWei,\"1,001\",1\nWei,1002.0,2\nAl,3,EX\nBo,4,9\nCy,5,3\nDi,6,4\nEd,7,85\n"; got != want {
		t.Errorf("%v\n%s", err, got)
	}
	if diff := cmp.Diff(Filling{
		Column: "box_bug", Filled: 4, OutOf: 20, NotInSheet: []string{"zed"}, NoSubmission: []string{"Ed"}, LeftAlone: []string{"Al", "Bo"},
		Replaced: []Change{{"Di", "17.25", "4"}}, Kept: []Change{}, Warning: "Ed had 85, so the column may not be out of 20; give --out-of if it is not",
	}, filling); diff != "" {
		t.Error(diff)
	}
	again, _ := read(t, sheet, "")
	if kept := again.Fill(marks, 20, true); kept.Filled != 3 || !slices.Equal(kept.Kept, filling.Replaced) || again.rows[7][2] != "17.25" {
		t.Errorf("keeping marks: %+v", kept)
	}
}

func TestANewColumnStatesItsMaximum(t *testing.T) {
	got, _, err := fill(t, "Class 7b\nStudent,ID\n    Puntos posibles,\n\"Lovelace, Ada\",1\n", "", mark("Lovelace, Ada", 5))
	if got != "Class 7b\nStudent,ID,Box Bug\n\"    Puntos posibles\",,20\n\"Lovelace, Ada\",1,5\n" {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestMoodlesWorksheetInAnotherLanguage(t *testing.T) {
	sheet, err := read(t, "Tunniste,Nimi,Tila,Arvosana,Last modified (submission)\nOsallistuja 11,Ada,,,\"Monday, 2 March 2026, 6:05 PM\"\n", "arvosana")
	if err != nil {
		t.Fatal(err)
	}
	if ada := sheet.Class.All[0]; ada.Name != "Ada" || ada.MoodleID != "11" || sheet.HandedIn(ada).Format(time.DateTime) != "2026-03-02 18:05:00" {
		t.Errorf("%+v at %v", ada, sheet.HandedIn(ada))
	}
}

func TestAWorkbookComesBackWhole(t *testing.T) {
	book := excelize.NewFile()
	book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "Box Bug"})
	tab, _ := book.NewSheet("7b")
	book.SetActiveSheet(tab)
	book.SetSheetVisible("Sheet1", false)
	book.SetSheetRow("7b", "A3", &[]any{"Name", "Student ID", "学号", "Born", "Box Bug /10", "Twice"})
	book.SetSheetRow("7b", "A5", &[]any{"Ada", 123, 202030401234, time.Date(2011, 5, 4, 0, 0, 0, 0, time.UTC)})
	for cell, code := range map[string]string{"B5": "000000", "D5": "yyyy-mm-dd"} {
		style, _ := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
		book.SetCellStyle("7b", cell, cell, style)
	}
	book.SetCellFormula("7b", "F5", "2*E5")
	saved, _ := book.WriteToBuffer()
	sheet, err := read(t, saved.String(), "")
	if err != nil {
		t.Fatal(err)
	}
	if logins := sheet.Class.All[0].Logins; !slices.Equal(logins, []string{"202030401234", "000123"}) {
		t.Errorf("the ids are %q", logins)
	}
	sheet.Fill([]Mark{mark("Ada", 15)}, 20, false)
	saved.Reset()
	if err := sheet.WriteWorkbook(saved); err != nil {
		t.Fatal(err)
	}
	back, _ := excelize.OpenReader(saved)
	rows, _ := back.GetRows("7b")
	twice, _ := back.CalcCellValue("7b", "F5")
	if !slices.Equal(rows[4][:5], []string{"Ada", "000123", "202030401234", "2011-05-04", "7.5"}) || twice != "15" || back.SheetCount != 2 {
		t.Errorf("%q, and the formula gives %s", rows, twice)
	}
}

func TestCellsThatShowPercentages(t *testing.T) {
	book := excelize.NewFile()
	book.SetSheetCol("Sheet1", "A1", &[]any{"Name", "Ada", "Bo"})
	book.SetSheetCol("Sheet1", "B1", &[]any{"Box Bug", nil, 0.5})
	style, _ := book.NewStyle(&excelize.Style{NumFmt: 9})
	book.SetCellStyle("Sheet1", "B2", "B3", style)
	saved, _ := book.WriteToBuffer()
	sheet, err := read(t, saved.String(), "")
	if err != nil {
		t.Fatal(err)
	}
	filling := sheet.Fill([]Mark{mark("Ada", 15), mark("Bo", 10)}, 20, false)
	saved.Reset()
	sheet.WriteWorkbook(saved)
	back, _ := excelize.OpenReader(saved)
	if columns, _ := back.GetCols("Sheet1"); !slices.Equal(columns[1], []string{"Box Bug", "75%", "50%"}) || len(filling.Replaced) > 0 {
		t.Errorf("%q after %+v", columns, filling)
	}
}

func TestAPreferredNameFindsItsStudent(t *testing.T) {
	sheet, err := read(t, "Last name,First name,Preferred name\nPark,Alexandra,Alex\nWu,Samuel,Sam\nLast name,First name,\nWu,Sam,\n", "")
	if err != nil {
		t.Fatal(err)
	}
	all := sheet.Class.All
	if len(all) != 3 || !slices.Equal(sheet.Class.Named("park_alex"), all[:1]) || !slices.Equal(sheet.Class.Named("Sam Wu"), all[2:]) {
		t.Errorf("%+v", all)
	}
}

func TestWhatMayBeAMaximumIsPointedOut(t *testing.T) {
	for row, warning := range map[string]string{",50": "50 stands below", "Max,10": "Max had 10"} {
		if _, filling, err := fill(t, "Name,Box Bug\n"+row+"\nAda,\n", "", mark("Ada", 5)); !strings.HasPrefix(filling.Warning, warning) {
			t.Errorf("%v, %+v", err, filling)
		}
	}
}

func TestAdjustmentsAsTeachersWriteThem(t *testing.T) {
	for _, text := range []string{
		"student,score,comment\nben,17.5,\"Good, clear\"\n", "student,score,comment\nben,17.5,Good, clear\n,,\nada,,\n", "Comment;Student;Score\nGood, clear; ben ;17,5\n",
	} {
		got, err := parseAdjustments(text)
		if diff := cmp.Diff([]Adjustment{{"ben", new(17.5), "Good, clear"}}, got); diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
	for text, cause := range map[string]string{
		"ben,17\n": "headings", "student,score\nben,+2": "whole mark", "student,score\nben,80%": "whole mark", "student,score\n,3": "no student",
		"student,score,comment\nben,17,5,good": "quotes", "student,score,comment\nben,17,5": "quotes", "student,mark,comment\nben,3,x": "ignored",
	} {
		if _, err := parseAdjustments(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", text, err, cause)
		}
	}
}

func TestRefusals(t *testing.T) {
	for sheet, cause := range map[string]string{
		"":                                  "no row of headings",
		"\xd0\xcf\x11\xe0":                  "choose CSV or .xlsx",
		"Student,ID\n\"Ada,1\nBob,2\n":      "not closed",
		"Student,Box Bug (1),Box Bug (2)\n": "--column",
		"Name,Box Bug /50\nAda,\nName,Box Bug /10\nBo,\n":             "further down",
		"Name,Quiz,Box Bug\nAda,,\nName,Box Bug,Quiz\nBo,,\n":         "further down",
		"Identifier,Full name\n":                                      "--column",
		"Student,Box Bug\nPoints Possible,n/a":                        "should be a number",
		"Name,Box Bug /50\nOut of,10\n":                               "choose with --out-of",
		"Identifier,Full name,Grade,Scale\nParticipant 1,Ada,,Pass\n": "on a scale",
	} {
		if _, _, err := fill(t, sheet, ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", sheet, err, cause)
		}
	}
}
