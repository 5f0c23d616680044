package roster

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/words"
)

// columns are positions in a row; -1 is none.
type columns struct {
	canvasID, moodleID int
	name, first, last  int
	preferred          int
	group, section     int
	mark               int
	logins             []int
}

func (c columns) identifies(column int) bool {
	return slices.Contains(append([]int{c.name, c.first, c.last, c.canvasID, c.moodleID}, c.logins...), column)
}

var participant = lazy.Regexp(`^\pL[\pL/:*() ]*?\s*(\d+)$`)

// headed finds the column under the first of some folded headings that the row has.
func headed(row []string, headings string) int {
	for heading := range strings.FieldsSeq(headings) {
		if at := slices.IndexFunc(row, func(cell string) bool { return people.Fold(cell) == heading }); at >= 0 {
			return at
		}
	}
	return -1
}

// recognise reports whether a row is the row of headings, and what its columns hold.
func recognise(row []string, below [][]string) (columns, bool) {
	c := columns{
		canvasID: -1, moodleID: -1,
		name:      headed(row, "studentname fullname 姓名 学生姓名 全名 學生姓名 vollstandigername nombrecompleto nomcomplet name student pupil learner 学生"),
		first:     headed(row, "firstname givenname forename first vorname prenom nombre 名 名字"),
		last:      headed(row, "lastname surname familyname last nachname nom nomdefamille apellido apellidos 姓 姓氏"),
		preferred: headed(row, "preferredname preferredfirstname knownas nickname"),
		group:     headed(row, "group groupname team 小组 gruppe grupo groupe"),
		section:   headed(row, "section class period 班级 klasse"),
	}
	if c.name >= 0 && people.Fold(row[c.name]) == "name" && (c.first < 0) != (c.last < 0) { // Name beside Vorname, or beside Surname
		if c.first < 0 {
			c.first, c.name = c.name, -1
		} else {
			c.last, c.name = c.name, -1
		}
	}
	hasNames := c.name >= 0 || c.first >= 0 && c.last >= 0
	if hasNames {
		c.canvasID = headed(row, "id")
	}
	for heading := range strings.FieldsSeq(`sisloginid sisuserid 学号 学号工号 學號 工号 studentid studentnumber studentno sid idnumber matrikelnummer
		username login userid netid githubusername github 用户名 账号 emailaddress email emailadresse 邮箱 电子邮件地址`) {
		if at := headed(row, heading); at >= 0 {
			c.logins = append(c.logins, at)
		}
	}
	// Moodle translates its headings, but its first column always reads like "Participant 12".
	const worksheetColumns = 5
	if at := headed(row, "identifier"); at >= 0 && headed(row, "githubusername") >= 0 {
		c.logins = append([]int{at}, c.logins...)
	} else if at >= 0 {
		c.moodleID = at
	} else if len(row) >= worksheetColumns && len(below) > 0 && len(below[0]) > 0 && row[1] != "" && !participant().MatchString(row[0]) &&
		participant().MatchString(below[0][0]) && !slices.Contains([]int{c.name, c.first, c.last, c.group, c.section}, 0) && !slices.Contains(c.logins, 0) &&
		(c.canvasID < 0 || strings.Contains(below[0][0], "/")) && len(strings.TrimRight(below[0][0], "0123456789")) > 5 {
		c.moodleID, c.canvasID = 0, -1
		if !hasNames && len(c.logins) == 0 {
			c.name = 1
		}
	}
	return c, c.moodleID >= 0 || hasNames || len(c.logins) > 0
}

// decoration is what stands around a title: "Jumper (123)", "Assignment: Jumper (Real)", "Lab 3: Jumper /50".
var decoration = lazy.Regexp(`(?i)^\s*(?:assignment|aufgabe|作业|lab|hw|homework)\s*\d*\s*[:.-]|` +
	`\((?:\d+|real|percentage|%|百分制)\)\s*$|\(due\b[^)]*\)|points grade <.*>|%\s*$|\[[^\]]*\]\s*(?:\|\d+)?\s*$`)

func plainHeading(heading string) string {
	heading = decoration().ReplaceAllString(norm.NFKC.String(heading), "")
	return people.Fold(statedMaximum().ReplaceAllString(heading, ""))
}

// columnsFor lists the columns that could take the marks. "Grade" may also be the school year, and
// "Note" a remark, so outside Moodle's worksheet those count only while they are empty.
func (s *Sheet) columnsFor(options Options) []int {
	headings := s.rows[s.header]
	under := func(onlyIfEmpty bool, titles ...string) (found []int) {
		for at, heading := range headings {
			plain := plainHeading(heading)
			if plain != "" && slices.ContainsFunc(titles, func(title string) bool {
				return people.Fold(title) == plain || people.Fold(title) == people.Fold(heading)
			}) &&
				!(onlyIfEmpty && slices.ContainsFunc(s.rows[s.header+1:], func(row []string) bool {
					return at < len(row) && isMark(row[at]) && !slices.Contains(maximumWords, people.Fold(firstFilled(row)))
				})) {
				found = append(found, at)
			}
		}
		return found
	}
	if options.Column != "" {
		if at := slices.IndexFunc(headings, func(heading string) bool { return strings.TrimSpace(heading) == options.Column }); at >= 0 {
			return []int{at}
		}
		return under(false, options.Column)
	} else if s.moodleID >= 0 {
		return under(false, "grade", "成绩", "bewertung", "calificación", "note")
	} else if found := under(false, options.Titles...); found != nil || s.canvasID >= 0 && s.section >= 0 && headed(headings, "sisuserid") >= 0 {
		return found
	}
	return append(under(false, "score", "mark", "marks", "成绩", "分数", "得分", "作业成绩", "成績"), under(true, "grade", "points", "punkte")...)
}

func (s *Sheet) chooseColumn(options Options) error {
	headings := s.rows[s.header]
	switch found := s.columnsFor(options); {
	case len(found) == 1:
		s.mark = found[0]
		if s.identifies(s.mark) {
			return fmt.Errorf("the column %q tells the students apart, so it cannot take the marks", headings[s.mark])
		}
	case len(found) > 1:
		return fmt.Errorf("the marks could go under %q or %q; choose with --column", headings[found[0]], headings[found[1]])
	case options.Column != "" || s.moodleID >= 0:
		return fmt.Errorf("there is no column %q; name one of these with --column: %s", firstFilled([]string{options.Column, "Grade"}), strings.Join(headings, ", "))
	default:
		for _, row := range s.rows {
			s.mark = max(s.mark, len(row))
		}
		for at := s.header; at < len(s.rows); at++ {
			s.set(at, "")
		}
		s.set(s.header, words.Cell(options.Titles[0]))
		s.isNewColumn = true
	}
	return nil
}

// isMark tells a mark from what the systems put where there is none yet.
func isMark(cell string) bool {
	return !slices.Contains([]string{"", "needsgrading", "inprogress", "na", "未批阅", "待批阅"}, people.Fold(cell))
}
