package download

import (
	"archive/zip"
	"bytes"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"terrarium/runtime/internal/classroom/people"
)

// code is a BoxBug that can be told from others by its last line.
func code(tag string) string { return starter["box_bug.lua"] + "\n" + tag }

// classOf reads "NAME|CANVAS ID|LOGIN|GROUP|SECTION; ...".
func classOf(text string) *people.List {
	if text == "" {
		return nil
	}
	var all []*people.Person
	for row := range strings.SplitSeq(text, "; ") {
		cells := strings.Split(row+"||||", "|")
		all = append(all, &people.Person{Name: cells[0], CanvasID: cells[1], Logins: strings.Fields(cells[2]), Group: cells[3], Section: cells[4]})
	}
	return people.NewList(all)
}

// openDated zips files, each a day after the one before it if dated, and opens that.
func openDated(t testing.TB, names, contents []string, dated bool, class *people.List) *Download {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for at, name := range names {
		header := &zip.FileHeader{Name: name}
		if dated {
			header.Modified = time.Date(2026, 3, 1+at, 10, 0, 0, 0, time.UTC)
		}
		file, _ := archive.CreateHeader(header)
		file.Write([]byte(contents[at]))
	}
	archive.Close()
	path := filepath.Join(write(t, t.TempDir(), tree{"download.zip": data.String()}), "download.zip")
	d, err := Open(path, Options{Starter: starter, Titles: []string{"Box Bug"}, Class: class})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// Each case lists files, oldest first. What follows "=" is the result for the row that must get that
// file: its student, with "?" before it if the mark is withheld from the sheet, or whose it is is in doubt.
func TestWhoseWorkItIs(t *testing.T) {
	for name, c := range map[string]struct {
		class, files string
		dated        bool
	}{
		"versions by number":       {files: "ada/Version 10/box_bug.lua=ada; ada/Version 9/box_bug.lua; ben/v1/box_bug.lua; ben/box_bug.lua=ben; cy/box_bug_v2.lua=cy; cy/box_bug.lua"},
		"versions by written date": {files: "ada/2026-03-10/box_bug.lua=ada; ada/2026-3-9/box_bug.lua; ben/box_bug.lua; ben/box_bug FINAL.lua=ben"},
		"versions by a typed date": {files: "a/Mar 2/box_bug.lua=a; a/Feb 27/box_bug.lua; b/box_bug 01-03-2026.lua=b; b/box_bug 28-02-2026.lua; " +
			"c/20260228/box_bug.lua; c/20260301/box_bug.lua=c; d/20th December/box_bug.lua; d/5th January/box_bug.lua=d; " +
			"e/box_bug_2-28.lua; e/box_bug_3-1.lua=e; f/2月27日/box_bug.lua; f/3月2日/box_bug.lua=f"},
		"dates that read two ways":  {files: "a/box_bug 2-3.lua; a/box_bug 3-2.lua=a; b/box_bug 03.02.2026.lua; b/box_bug 02.03.2026.lua=b", dated: true},
		"versions in words":         {files: "ada/first try/box_bug.lua; ada/second try/box_bug.lua=ada; Copy of box_bug - Cy Wu.lua=Cy Wu"},
		"versions by date":          {files: "ada/box_bug.lua; ada/hopper.lua=ada; ben/box_bug.lua=ben; ben/old/box_bug.lua; ben/test_box_bug.lua; ben/box_bug - Copy.lua", dated: true},
		"flat resubmissions":        {files: "ada (2).lua=ada; ada (1).lua; ada.lua; ben.lua; ben_v2.lua=ben; cy.lua; cy-2.lua=cy; al.lua=al; al2.lua=al2"},
		"numbered students":         {files: "student 1.lua=student 1; student 2.lua=student 2; lab3_1001.lua=1001; lab3_1002.lua=1002"},
		"numbered folders":          {files: "class/1/box_bug.lua=1; class/2/box_bug.lua=2"},
		"no names at all":           {files: "box_bug.lua=?box_bug.lua; box_bug (1).lua=?box_bug (1).lua; box_bug_v2.lua=?box_bug_v2.lua"},
		"Google Classroom":          {files: "Lab/Ada Park - box_bug.lua; Lab/Ada Park - box_bug(1).lua=Ada Park; Lab/Ben Ortiz - bouncy.lua=Ben Ortiz; Lab/box_bug.lua=?box_bug.lua"},
		"Google Forms":              {files: "box_bug - Ada Park.lua=Ada Park; bouncy - Ben Ortiz.lua=Ben Ortiz; bouncy - Cy Wu.lua=Cy Wu"},
		"the class before the name": {files: "CS101 - Ada Park.lua=CS101 - Ada Park; CS101 - Ben Ortiz.lua=CS101 - Ben Ortiz"},
		"a date before the name":    {files: "lab_2026_03_ada.lua=2026_03_ada; lab_2026_03_ben.lua=2026_03_ben"},
		"numbers like Canvas's":     {files: "cs_101_7_ada.lua=cs_101_7_ada; cs_101_7_ben.lua=cs_101_7_ben"},
		"Teams": {files: "Student Work/Submitted files/Ada Park/Box Bug/Version 1/box_bug.lua; Student Work/Submitted files/Ada Park/Box Bug/Version 2/box_bug.lua=Ada Park; " +
			"Student Work/Working files/Ada Park/Box Bug/box_bug.lua; Student Work/Working files/Ben Ortiz/Box Bug/box_bug.lua", dated: true},
		"repositories":           {files: "box-bug-submissions/box-bug-adapark/src/box_bug.lua=adapark; box-bug-submissions/box-bug-b-ortiz/box_bug.lua=b-ortiz"},
		"number and name":        {files: "20301234-张三.lua; 20301234_张三(1).lua=20301234-张三; 20301235-张三.lua=20301235-张三"},
		"two classes of two":     {files: "7a/ada/box_bug.lua=ada (7a); 7a/ben/box_bug.lua=ben; 7b/ada/box_bug.lua=ada (7b); 7b/dev/box_bug.lua=dev"},
		"classes of any name":    {files: "red/ada.lua=ada; red/ben.lua=ben; blue/cleo.lua=cleo; blue/dev.lua=dev"},
		"a class of one":         {files: "Period 1/ada/box_bug.lua=ada; Period 1/ben/box_bug.lua=ben; Period 2/cleo/box_bug.lua=cleo"},
		"a tray for late work":   {files: "ada/box_bug.lua; ben/box_bug.lua=ben; late/ada/box_bug.lua=ada; late/cleo.lua=cleo"},
		"one student, versions":  {files: "ada/Version 1/box_bug.lua; ada/Version 2/box_bug.lua=ada"},
		"one student, a project": {files: "ada/my project/box_bug.lua=ada"},
		"students of odd names":  {files: "Ben Old/box_bug.lua=Ben Old; Li/box_bug.lua=Li; V Rao/box_bug.lua=V Rao; Ada V/box_bug.lua=Ada V; Ada/box_bug.lua=Ada"},

		"any order and separator": {class: "Park, Ada; Ben Ortiz; Cleo Núñez; Jürgen Müller; Sean O'Neil; Mary-Jane Wu",
			files: "AdaParkBoxBug.lua=Park, Ada; lab3_ortiz.ben_final.lua=Ben Ortiz; late/nunez cleo/a.lua=Cleo Núñez; mueller_juergen.lua=Jürgen Müller; oneil-sean.lua=Sean O'Neil; Wu, Mary Jane - a b.lua=Mary-Jane Wu"},
		"never inside a longer name": {class: "Ann Lee; Jun Li; Junjie Li; 张三; Al||al; Bo Roe||broe",
			files: "Ann Lee Smith.lua=?Ann Lee Smith; Joann Lee.lua=?Joann Lee; li_junjie.lua=Junjie Li; 张三丰.lua=?张三丰; al_jones.lua=?al_jones; broe2.lua=?broe2"},
		"middle initials": {class: "Smith, John A.; Jo B Ek; Jo C Ek; Al Wu; Al T. Wu; Ada P.",
			files: "john_smith.lua=Smith, John A.; Jo Ek.lua=?Jo Ek; Al Wu.lua=Al Wu; Ada.lua=?Ada"},
		"the longer name is listed": {class: "Ann Lee; Ann Lee Smith", files: "ann_lee_smith.lua=Ann Lee Smith; ann_lee.lua=Ann Lee"},
		"namesakes": {class: "Wei Li||20301234; Wei Li||20301235; Lin An; Li Nan",
			files: "20301235_Wei Li.lua=?Wei Li (20301235); Wei Li.lua=?Wei Li; Wei Li (1).lua=?Wei Li (1); Li Nan.lua=?Li Nan; linan.lua=?linan"},
		"a number that is another's": {class: "张三||20301234; 李四||20301235; 王五||20301236",
			files: "20301235-张三.lua=?20301235-张三; 20309999-王五.lua=?20309999-王五; 高一3班李四的作业.lua=?李四"},
		"pairs":                    {class: "Ada Park; Ben Ortiz", files: "Ada Park and Ben Ortiz.lua=?Ada Park and Ben Ortiz; Ada Park.lua=?Ada Park"},
		"a friend's name inside":   {class: "ada; ben; cy", files: "ada/box_bug.lua=ada; ada/from ben.txt; cy/ben/box_bug.lua=cy; zed/ben.lua=?zed"},
		"the teacher's own folder": {class: "Ada Park; Ben Ortiz; Cy Wu", files: "Ada Park/Ben Ortiz/box_bug.lua=Ben Ortiz; Ada Park/Cy Wu/box_bug.lua=Cy Wu"},
		"small ids are no versions": {class: "Ada|1; Ben|2; Cy|3",
			files: "Ada/Version 2/box_bug.lua=Ada; zed/1/box_bug.lua; zed/2/box_bug.lua=?zed; lab 2.lua=?lab 2.lua; 3.lua=Cy"},
		"one row for two classes": {class: "ada; ben; cy", files: "7a/ada.lua=?ada (7a); 7a/ben.lua=ben; 7b/ada.lua=?ada (7b); 7b/cy.lua=cy"},
		"sections tell namesakes": {class: "ada||||7a; ada||||7b", files: "7a/ada.lua=ada (7a); 7b/ada.lua=ada (7b)"},
		"a shared prefix":         {class: "Ada Park||ap; Ben Ortiz||bo", files: "fall-cs-ap/box_bug.lua=Ada Park; fall-cs-bo/box_bug.lua=Ben Ortiz; fall-cs-zz/box_bug.lua=?fall-cs-zz"},
		"Canvas goes by id": {class: "Jun Li|101|jli4; Junjie Li|102|lijun; Cy Wu|103; Di Fox|104; Ed Ng|105",
			files: "lijun_101_9001_a.lua=Jun Li; wucy_999_9002_a.lua=?wucy; nged_104_9003_a.lua=?nged"},
		"a school's own ids":      {class: "Ada Park|1; Ben Ortiz|2", files: "parkada_101_9001_a.lua=Ada Park; ortizben_102_9002_a.lua=Ben Ortiz"},
		"an upload and an email":  {class: "Ada Park|101; Ben Ortiz|102", files: "parkada_101_9001_a.lua; ortizben_102_9002_a.lua=Ben Ortiz; Ada Park.lua=Ada Park", dated: true},
		"Canvas's groups":         {class: "Ada|101||Team 2; Ben|102||Team 2; Cy|103", files: "team_2_101_9001_a.lua=team_2; reds_103_9002_a.lua=?reds"},
		"a classmate's file":      {class: "Ada Park; Ben Ortiz", files: "Ada Park/box_bug.lua=Ada Park; Ada Park/Ben Ortiz.lua; Ben Ortiz/box_bug.lua=Ben Ortiz", dated: true},
		"Drive, any file names":   {files: "Ada Park - frog.lua; Ada Park - frog2.lua=Ada Park; Ben Ortiz - hop.lua=Ben Ortiz"},
		"a folder for each topic": {files: "ada/box_bug/box_bug.lua=ada; ada/crab/a.txt; ada/hound/b.txt; ada/solver/c.txt; ben/box_bug.lua=ben"},
		"a Chinese sentence":      {class: "张三; 李四", files: "高一3班李四的作业.lua=李四; 张三最终版.lua=张三"},
		"Blackboard's logins": {class: "Ann||s_1; Bo||s_2; Cy||2",
			files: "Lab_s_1_attempt_2026-03-01-10-00-00_a.lua=Ann; Lab_s_2_attempt_2026-03-01-10-00-00_a.lua=Bo"},
	} {
		t.Run(name, func(t *testing.T) {
			var names, contents []string
			want, got := tree{}, tree{}
			for item := range strings.SplitSeq(c.files, "; ") {
				file, student, isGraded := strings.Cut(item, "=")
				if names, contents = append(names, file), append(contents, code(file)); isGraded {
					want[student] = file
				}
			}
			d := openDated(t, names, contents, c.dated, classOf(c.class))
			defer d.Close()
			for _, s := range d.Submissions {
				if len(s.Doubts) > 0 {
					s.Student = "?" + s.Student
				}
				got[s.Student] = strings.TrimPrefix(s.Read(starter, nil).Files["box_bug.lua"], code(""))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAChoiceBetweenVersionsIsSaid(t *testing.T) {
	d := openDated(t, []string{"ada/a/box_bug.lua", "ada/b/box_bug.lua", "ben_1_5_box_bug.lua", "ben_1_6_fixed.rar", "cy/box_bug.lua", "cy/x/box_bug.lua"},
		[]string{"A", "B", "old", "", "same", "same"}, false, nil)
	defer d.Close()
	ada, ben, cy := d.Submissions[0].Read(starter, nil), d.Submissions[1].Read(starter, nil), d.Submissions[2].Read(starter, nil)
	if len(ada.Choices) != 1 || !strings.Contains(ada.Choices[0], "nothing shows whether b/box_bug.lua is newer") {
		t.Errorf("two versions of one age: %+v", ada)
	}
	if !ben.Unreadable {
		t.Errorf("older work was graded in place of a newer archive: %+v", ben)
	}
	if len(cy.Notes) > 0 {
		t.Errorf("two copies of one text: %+v", cy)
	}
}

func TestAMoodleGroupsIdIsNoParticipants(t *testing.T) {
	class := people.NewList([]*people.Person{
		{Name: "Ada Lee", MoodleID: "5"}, {Name: "Bo Roe", MoodleID: "6", Group: "Blue"}, {Name: "Cy Wu", MoodleID: "7", Group: "Blue"},
		{Name: "Di Ng", MoodleID: "8", Group: "Gold"}, {Name: "Ed Fox", MoodleID: "9"},
	})
	var names []string
	for _, label := range []string{"Blue_5", "Gold-Di Ng_8", "Green_5", "Participant_9", "Red_6"} {
		names = append(names, label+"_assignsubmission_file/box_bug.lua")
	}
	d := openDated(t, names, names, false, class)
	defer d.Close()
	got := tree{}
	for _, s := range d.Submissions {
		got[s.Name] = people.Either(s.People)
	}
	if diff := cmp.Diff(tree{"Blue": "Bo Roe or Cy Wu", "Gold-Di Ng": "Di Ng", "Green": "", "Participant": "Ed Fox", "Red": ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestANewerFileThatOnlyTriesTheClassIsNotGraded(t *testing.T) {
	d := openDated(t, []string{"ada/box_bug.lua", "ada/box_bug_main.lua"}, []string{code("A"), "BoxBug()"}, true, nil)
	defer d.Close()
	if work := d.Submissions[0].Read(starter, nil); work.Files["box_bug.lua"] != code("A") || len(work.Choices) != 1 {
		t.Errorf("%+v", work)
	}
}

func TestLooseFilesKeepTheirHelpers(t *testing.T) {
	d := openDated(t, []string{"Ada Park - box_bug.lua", "Ada Park - turns.lua", "Ben Ortiz - box_bug.lua", "cy_box_bug.lua", "cy_turns.lua"},
		[]string{code(`require("turns")`), "ada's", code(""), code(`require("turns")`), "cy's"}, true, nil)
	defer d.Close()
	var got []string
	for _, s := range d.Submissions {
		got = append(got, s.Student+":"+s.Read(starter, nil).Files["turns.lua"])
	}
	if diff := cmp.Diff([]string{"Ada Park:ada's", "Ben Ortiz:", "cy:cy's"}, got); diff != "" {
		t.Error(diff)
	}
}
