// Package roster fills marks into the teacher's own Canvas or Moodle sheet.
package roster

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"terrarium/runtime/internal/files"
	"terrarium/runtime/internal/words"
)

const largestSheet = 32 << 20

// Sheet is a class list with one column chosen for the marks.
type Sheet struct {
	rows     [][]string
	header   int
	students []int
	points   int // Canvas's row of points possible, or 0
	columns
}

// columns are positions in a row; -1 is none.
type columns struct {
	canvasID, moodleID int
	name, first, last  int
	maximum, mark      int
	group              int // in Moodle's worksheet for work done in groups
	logins             []int
}

// Read opens a sheet. The marks will go under the heading column, if that is given; otherwise
// under the assignment's title or Moodle's "Grade", or else in a new column.
func Read(path, column string, titles ...string) (*Sheet, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestSheet+1))
	if err != nil {
		return nil, err
	}
	sheet, err := parse(path, data)
	if err == nil {
		err = sheet.chooseColumn(column, titles)
	}
	if err == nil {
		err = sheet.sortRows()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return sheet, nil
}

var separatorLine = regexp.MustCompile(`(?i)\A"?sep=.?"?[,;\t]*\n`)

var errNoHeadings = errors.New(`no row of headings was found; the sheet needs a column such as "Student", "Identifier", "Full name" or "Username"`)

func parse(path string, data []byte) (*Sheet, error) {
	switch {
	case len(data) > largestSheet:
		return nil, fmt.Errorf("the sheet is larger than the limit of %d MiB", largestSheet>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		tables, err := workbookTables(data)
		for _, rows := range tables {
			if sheet := sheetOf(rows); sheet != nil {
				return sheet, nil
			}
		}
		return nil, cmp.Or(err, errNoHeadings)
	}
	text := separatorLine.ReplaceAllString(strings.TrimRight(files.DecodeFile(path, data), "\x1a\x00"), "")
	var best *Sheet
	var bestSeparator rune
	for _, separator := range ",;\t|" {
		rows, _ := split(text, separator, true)
		if sheet := sheetOf(rows); sheet != nil && (best == nil || len(rows[sheet.header]) > len(best.rows[best.header])) {
			best, bestSeparator = sheet, separator
		}
	}
	if best == nil {
		return nil, errNoHeadings
	}
	// An unclosed quote would swallow the students below it without a word.
	if _, err := split(text, bestSeparator, false); errors.Is(err, csv.ErrQuote) {
		return nil, fmt.Errorf("a quotation mark is not closed (%w)", err)
	}
	return best, nil
}

// sheetOf looks for the headings below any title, and returns nil if there are none.
func sheetOf(rows [][]string) *Sheet {
	const mostTitleRows = 50
	for at, row := range rows[:min(len(rows), mostTitleRows)] {
		if found, ok := recognise(row, rows[at+1:]); ok {
			return &Sheet{rows: rows, header: at, columns: found}
		}
	}
	return nil
}

func split(text string, separator rune, lenient bool) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lenient
	// Canvas indents "Points Possible", so spaces stay unless they hide an opening quote.
	reader.TrimLeadingSpace = separator != '\t' && strings.Contains(text, string(separator)+` "`)
	return reader.ReadAll()
}

var participant = regexp.MustCompile(`^\pL[\pL/:*() ]*?\s*(\d+)$`)

// recognise reports whether a row is the row of headings, and what its columns hold.
func recognise(row []string, below [][]string) (columns, bool) {
	find := func(headings ...string) int {
		return slices.IndexFunc(row, func(cell string) bool { return slices.Contains(headings, fold(cell)) })
	}
	c := columns{
		canvasID: -1,
		moodleID: find("identifier"),
		name:     find("student", "studentname", "fullname", "name", "姓名", "全名"),
		first:    find("firstname", "givenname"),
		last:     find("lastname", "surname", "familyname"),
		group:    find("group", "小组", "gruppe", "grupo", "groupe"),
		maximum:  find("maximumgrade", "最高成绩", "最高分", "bestwertung", "calificacionmaxima", "notemaximale"),
	}
	if c.name >= 0 {
		c.canvasID = find("id")
	}
	for _, heading := range []string{"sisloginid", "sisuserid", "username", "idnumber", "studentid", "emailaddress", "email", "学号"} {
		if at := find(heading); at >= 0 {
			c.logins = append(c.logins, at)
		}
	}
	// Moodle translates its headings, but its first column always reads like "Participant 12".
	const worksheetColumns = 5
	if c.moodleID < 0 && c.canvasID < 0 && len(row) >= worksheetColumns && len(below) > 0 && row[1] != "" &&
		!participant.MatchString(row[0]) && participant.MatchString(below[0][0]) && (c.name > 0 || c.name < 0 && len(c.logins) == 0) {
		c.moodleID = 0
	}
	return c, c.moodleID >= 0 || c.name >= 0 || c.first >= 0 && c.last >= 0 || len(c.logins) > 0
}

// decoration is what Canvas and Moodle put around a title: "Jumper (123)", "Assignment: Jumper (Real)".
var decoration = regexp.MustCompile(`(?i)^\s*assignment:|\((\d+|real)\)\s*$|\[[^\]]*\]\s*\|\d+\s*$`)

func (s *Sheet) chooseColumn(column string, titles []string) error {
	headings := s.rows[s.header]
	wanted := titles
	if column != "" {
		wanted = []string{column}
	} else if s.moodleID >= 0 {
		wanted = []string{"grade", "成绩", "bewertung", "calificación", "note"}
	}
	var found []int
	for at, heading := range headings {
		if column != "" && strings.TrimSpace(heading) == column {
			found = []int{at}
			break
		}
		if plain := fold(decoration.ReplaceAllString(norm.NFKC.String(heading), "")); plain != "" && slices.ContainsFunc(wanted, func(title string) bool { return fold(title) == plain }) {
			found = append(found, at)
		}
	}
	switch {
	case len(found) == 1:
		s.mark = found[0]
	case len(found) > 1:
		return fmt.Errorf("the marks could go under %q or %q; choose with --column", headings[found[0]], headings[found[1]])
	case column != "" || s.moodleID >= 0:
		return fmt.Errorf("there is no column %q; name one of these with --column: %s", wanted[0], strings.Join(headings, ", "))
	default:
		for _, row := range s.rows {
			s.mark = max(s.mark, len(row))
		}
		for at := s.header; at < len(s.rows); at++ {
			s.set(at, "")
		}
		s.set(s.header, words.Cell(titles[0]))
	}
	return nil
}

// sortRows tells the students from the rest, and refuses a maximum that would scale the marks wrongly.
func (s *Sheet) sortRows() error {
	for row := s.header + 1; row < len(s.rows); row++ {
		name, maximum := fold(s.nameAt(row)), s.cell(row, s.maximum)
		// In any language, Canvas's row of points is indented and comes before the students.
		indented := s.canvasID >= 0 && s.cell(row, s.canvasID) == "" && len(s.students) == 0 && strings.HasPrefix(s.rows[row][0], "    ")
		switch {
		case name == "pointspossible", name != "" && indented:
			s.points, maximum = row, s.cell(row, s.mark)
		case name == "" || slices.Equal(s.rows[row], s.rows[s.header]):
			continue
		default:
			s.students = append(s.students, row)
		}
		if _, ok := number(maximum); !ok && maximum != "" {
			return fmt.Errorf("the maximum mark in the row of %q should be a number, not %q", s.nameAt(row), maximum)
		}
	}
	return nil
}

func (s *Sheet) cell(row, column int) string {
	if column < 0 || column >= len(s.rows[row]) {
		return ""
	}
	return strings.TrimSpace(s.rows[row][column])
}

func (s *Sheet) set(row int, value string) {
	for len(s.rows[row]) <= s.mark {
		s.rows[row] = append(s.rows[row], "")
	}
	s.rows[row][s.mark] = value
}

// Write saves the sheet as both systems import it: UTF-8 with commas.
func (s *Sheet) Write(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(s.rows)
}

// fold keeps only letters and digits, in lower case and without accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}
