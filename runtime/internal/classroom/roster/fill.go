package roster

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"terrarium/runtime/internal/classroom/download"
)

// Mark is one student's result.
type Mark struct {
	*download.Submission
	Score  float64
	Graded bool // false leaves the student's cell as it is
}

// Filling tells the teacher what was done to the sheet.
type Filling struct {
	Column string  `json:"column"`
	Filled int     `json:"filled"`
	OutOf  float64 `json:"out_of"` // the sheet's own maximum, to which the marks were scaled
	// NotInSheet lists submissions that match no row, or more than one.
	NotInSheet []string `json:"not_in_sheet"`
	// NoSubmission lists rows that match no submission.
	NoSubmission []string `json:"no_submission"`
	// LeftAlone lists students who are excused, or whose work could not be graded.
	LeftAlone []string `json:"left_alone"`
}

// Fill writes marks that are out of maximum into their column, and touches no other.
func (s *Sheet) Fill(marks []Mark, maximum float64) Filling {
	filling := Filling{Column: s.cell(s.header, s.mark), OutOf: maximum, NotInSheet: []string{}, NoSubmission: []string{}, LeftAlone: []string{}}
	if s.points > 0 && s.cell(s.points, s.mark) == "" {
		s.set(s.points, format(maximum))
	} else if points, _ := number(s.cell(s.points, s.mark)); s.points > 0 {
		filling.OutOf = cmp.Or(points, maximum)
	}
	index := index{}
	for _, row := range s.students {
		s.addTo(index, row)
	}
	claims := map[int][]Mark{}
	for _, mark := range marks {
		rows := s.rowsOf(index, mark)
		for _, row := range rows {
			claims[row] = append(claims[row], mark)
		}
		if len(rows) == 0 {
			filling.NotInSheet = append(filling.NotInSheet, mark.Student)
		}
	}
	for _, row := range s.students {
		switch claim := claims[row]; {
		case len(claim) != 1:
			filling.NoSubmission = append(filling.NoSubmission, s.nameAt(row))
			for _, mark := range claim {
				filling.NotInSheet = append(filling.NotInSheet, mark.Student)
			}
		case !claim[0].Graded || strings.EqualFold(s.cell(row, s.mark), "EX"):
			filling.LeftAlone = append(filling.LeftAlone, claim[0].Student)
		default:
			own, _ := number(s.cell(row, s.maximum))
			filling.OutOf = cmp.Or(own, filling.OutOf)
			s.set(row, format(claim[0].Score*filling.OutOf/maximum))
			filling.Filled++
		}
	}
	return filling
}

func (s *Sheet) nameAt(row int) string {
	name := cmp.Or(s.cell(row, s.name), strings.TrimSpace(s.cell(row, s.first)+" "+s.cell(row, s.last)), s.cell(row, s.moodleID), s.cell(row, s.canvasID))
	for _, column := range s.logins {
		name = cmp.Or(name, s.cell(row, column))
	}
	return name
}

// index finds rows by an id, a login or a name.
type index map[[2]string][]int

func (i index) add(kind, value string, row int) {
	if key := [2]string{kind, value}; value != "" && !slices.Contains(i[key], row) {
		i[key] = append(i[key], row)
	}
}

func (s *Sheet) addTo(i index, row int) {
	i.add(string(download.Canvas), digits(s.cell(row, s.canvasID)), row)
	i.add(string(download.Moodle), digits(s.cell(row, s.moodleID)), row)
	i.add("group", fold(s.cell(row, s.group)), row)
	for _, column := range s.logins {
		login, _, _ := strings.Cut(s.cell(row, column), "@")
		i.add("login", fold(login), row)
		i.add("login", fold(s.cell(row, column)), row)
	}
	// A folder may be called "Ada Lovelace" or "lovelaceada", whichever way round the sheet has it.
	words := strings.Fields(strings.ReplaceAll(s.nameAt(row), ",", " "))
	for cut := range words {
		i.add("name", fold(strings.Join(slices.Concat(words[cut:], words[:cut]), "")), row)
	}
}

// rowsOf finds a student's row, or the row of each member of a Moodle group.
func (s *Sheet) rowsOf(i index, mark Mark) []int {
	inWorksheet, name := mark.System == download.Moodle && s.moodleID >= 0, fold(mark.Name)
	if members := i[[2]string{"group", name}]; inWorksheet && len(members) > 0 {
		return members
	}
	row, ok := s.find(i, mark)
	if !ok {
		return nil
	}
	// The id of a group that the sheet leaves out may also be some participant's.
	if group := fold(s.cell(row, s.group)); inWorksheet && !strings.HasPrefix(name, group) && !slices.Contains(i[[2]string{"name", name}], row) {
		return nil
	}
	return []int{row}
}

// find trusts an id where both sides have one: two students may share a name.
func (s *Sheet) find(i index, mark Mark) (row int, ok bool) {
	rows := i[[2]string{string(mark.System), digits(mark.ID)}]
	if byID := mark.System == download.Canvas && s.canvasID >= 0 || mark.System == download.Moodle && s.moodleID >= 0; !byID || mark.ID == "" {
		for _, key := range [][2]string{{"login", fold(mark.Name)}, {"name", fold(mark.Name)}, {string(download.Canvas), mark.Name}} {
			if rows = i[key]; len(rows) > 0 {
				break
			}
		}
	}
	if len(rows) != 1 {
		return 0, false
	}
	return rows[0], true
}

var (
	emptyDecimals = regexp.MustCompile(`[.,]00?$`)
	notDigits     = regexp.MustCompile(`\D`)
)

// digits reads an id that a spreadsheet has formatted as a number: 1,024 or 1024.00.
func digits(id string) string {
	return strings.TrimLeft(notDigits.ReplaceAllString(fold(emptyDecimals.ReplaceAllString(id, "")), ""), "0")
}

// number reads a maximum mark, with a decimal point or comma.
func number(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.ReplaceAll(strings.Trim(norm.NFKC.String(text), `="' `), ",", "."), 64)
	if err != nil || !(value >= 0) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

func format(score float64) string { return fmt.Sprint(math.Round(score*100) / 100) }
