// Package roster reads the teacher's own sheet of students, and fills marks into a copy of it.
package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
	"terrarium/runtime/internal/files"
)

const largestSheet = 32 << 20

// Sheet is a class list with one column chosen for the marks.
type Sheet struct {
	Class *people.List
	Notes []string // what was chosen in reading it

	rows   [][]string
	header int
	columns
	isNewColumn bool
	rowOf       map[*people.Person]int
	points      int // the row that states each column's maximum, or -1
	outOf       maximum
	book        *workbook // nil for CSV
	changed     map[int]bool
}

// Options say where the marks go.
type Options struct {
	// Column is the heading that the teacher named, or "".
	Column string
	// Titles are what the assignment is called. The first heads a new column.
	Titles []string
	// OutOf replaces the sheet's own maximum, unless it is 0.
	OutOf float64
}

// Read opens a CSV or .xlsx file.
func Read(path string, options Options) (*Sheet, error) {
	data, err := readWithinLimit(path)
	if err != nil {
		return nil, err
	}
	var sheet *Sheet
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		sheet, err = readWorkbook(data, options)
	} else {
		sheet, err = readText(files.DecodeFile(path, data))
	}
	if err == nil {
		err = sheet.chooseColumn(options)
	}
	if err == nil {
		sheet.listStudents()
		err = sheet.checkLaterHeadings()
	}
	if err == nil {
		err = sheet.findMaximum(options)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return sheet, nil
}

func readWithinLimit(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestSheet+1))
	if len(data) > largestSheet {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, largestSheet>>20)
	}
	return data, err
}

var errNoHeadings = errors.New(`no row of headings was found; the sheet needs a column such as "Student", "Full name", "Username" or "姓名"`)

func readText(text string) (*Sheet, error) {
	rows, err := table(text, func(rows [][]string) int {
		if sheet := sheetOf(rows); sheet != nil {
			return len(rows[sheet.header])
		}
		return 0
	})
	if err != nil {
		return nil, err
	} else if rows == nil {
		return nil, errNoHeadings
	}
	return sheetOf(rows), nil
}

var separatorLine = lazy.Regexp(`(?i)\A"?sep=.?"?[,;\t]*\n`)

// table splits text by the separator that gives the most headings, or returns nil if none gives any.
func table(text string, headings func(rows [][]string) int) (best [][]string, err error) {
	text = separatorLine().ReplaceAllString(strings.TrimRight(text, "\x1a\x00"), "")
	most := 0
	for _, separator := range ",;\t|" {
		if rows, _ := split(text, separator, true); headings(rows) > most {
			best, most = rows, headings(rows)
			_, err = split(text, separator, false)
		}
	}
	// An unclosed quote would swallow the students below it without a word.
	if errors.Is(err, csv.ErrQuote) {
		return nil, fmt.Errorf("a quotation mark is not closed (%w)", err)
	}
	return best, nil
}

func split(text string, separator rune, lenient bool) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lenient
	// Canvas indents "Points Possible", so spaces stay unless they hide an opening quote.
	reader.TrimLeadingSpace = separator != '\t' && regexp.MustCompile(regexp.QuoteMeta(string(separator))+` "[^,;|\n]`).MatchString(text)
	return reader.ReadAll()
}

// sheetOf looks for the headings below any title, and returns nil if there are none.
func sheetOf(rows [][]string) *Sheet {
	const mostTitleRows = 50
	for at, row := range rows[:min(len(rows), mostTitleRows)] {
		if found, ok := recognise(row, rows[at+1:]); ok {
			return &Sheet{rows: rows, header: at, columns: found, points: -1, changed: map[int]bool{}}
		}
	}
	return nil
}

var (
	summaryRows = strings.Fields("date duedate due average classaverage mean median total weight category 平均 平均分 合计 日期")
	// Below the students, and beside one of the statistics, these are the best mark and not the full marks.
	bestMark   = strings.Fields("max maximum maxscore maximumscore maxmark maximummark 最高分 最高成绩")
	statistics = strings.Fields("min minimum minscore minimumscore minmark minimummark avg average classaverage mean median 最低分 最低成绩 平均 平均分")
)

// isAmongStatistics reports whether a row next to this one has the average, the lowest mark or the like.
func (s *Sheet) isAmongStatistics(row int) bool {
	return slices.Contains(statistics, people.Fold(s.labelOf(row-1))) ||
		row+1 < len(s.rows) && slices.Contains(statistics, people.Fold(s.labelOf(row+1)))
}

// listStudents tells the students from the rows that say something about a column.
func (s *Sheet) listStudents() {
	var all []*people.Person
	s.rowOf = map[*people.Person]int{}
	for row := range s.rows {
		p := s.personAt(row)
		label := people.Fold(s.labelOf(row))
		// A student called Max Points has a second name or a number.
		bare := (s.cell(row, s.first) == "" || s.cell(row, s.last) == "") && (p.ID() == "" || people.Fold(p.ID()) == label)
		// In any language, Canvas's row of points is indented and comes before the students.
		indented := s.canvasID >= 0 && p.CanvasID == "" && len(all) == 0 && p.Name != "" && strings.HasPrefix(s.rows[row][0], "    ")
		switch {
		case s.isHeadings(row):
		case bare && len(all) > 0 && s.isAmongStatistics(row) && slices.Contains(bestMark, label):
		case label == "pointspossible", row > s.header && indented, (bare || row < s.header) && slices.Contains(maximumWords, label) &&
			(label != "max" || len(s.logins) > 0 || s.canvasID >= 0 || s.last >= 0):
			if s.points < 0 || len(all) == 0 { // one above the students counts before one below
				s.points = row
			}
		case row > s.header && p.Name != "" && !(bare && slices.Contains(summaryRows, label)):
			all, s.rowOf[p] = append(all, p), row
		}
	}
	s.Class = people.NewList(all)
}

// isHeadings is also true of a row that repeats the headings above another class.
func (s *Sheet) isHeadings(row int) bool {
	return row >= s.header && s.personAt(row).Name == s.personAt(s.header).Name
}

// checkLaterHeadings refuses a sheet whose classes do not all keep these marks in one way.
func (s *Sheet) checkLaterHeadings() error {
	for row := range s.rows {
		if first, later := s.cell(s.header, s.mark), s.cell(row, s.mark); !s.isNewColumn && later != "" && people.Fold(later) != people.Fold(first) && s.isHeadings(row) {
			return fmt.Errorf("the marks' column is headed %q, but %q further down; give each class a sheet of its own", first, later)
		}
	}
	return nil
}

func (s *Sheet) personAt(row int) *people.Person {
	p := &people.Person{
		CanvasID: plainID(s.cell(row, s.canvasID)), Group: s.cell(row, s.group), Section: s.cell(row, s.section),
		MoodleID: strings.TrimLeft(notDigits().ReplaceAllString(people.Fold(s.cell(row, s.moodleID)), ""), "0"),
	}
	for _, column := range s.logins {
		if login := plainID(s.cell(row, column)); people.Fold(login) != "" {
			p.Logins = append(p.Logins, login)
		}
	}
	between := " "
	first, last := s.cell(row, s.first), s.cell(row, s.last)
	if chinese().MatchString(first + last) {
		first, between, last = last, "", first
	}
	parts := strings.TrimSpace(first + between + last)
	if s.first < 0 || s.last < 0 {
		parts = ""
	}
	if preferred := s.cell(row, s.preferred); preferred != "" && parts != "" {
		p.Alias = preferred + " " + s.cell(row, s.last)
	}
	p.Name = firstFilled([]string{s.cell(row, s.name), parts, firstFilled(p.Logins), s.cell(row, s.moodleID), p.CanvasID})
	return p
}

var (
	notDigits   = lazy.Regexp(`\D`)
	chinese     = lazy.Regexp(`^\p{Han}+$`)
	formattedID = lazy.Regexp(`^(\d{1,3}(?:[,. '\x{a0}\x{202f}]\d{3})+|\d+)(?:[.,]00?)?$`)
)

// plainID reads an id that a spreadsheet has formatted as a number, or guarded as text: 1,024, 1024.00 or ="1024".
func plainID(id string) string {
	id = strings.Trim(id, `="'`)
	if m := formattedID().FindStringSubmatch(id); m != nil {
		return notDigits().ReplaceAllString(m[1], "")
	}
	return id
}

// labelOf is what a row says where a student's row has the name.
func (s *Sheet) labelOf(row int) string {
	if row < s.header {
		return firstFilled(s.rows[row])
	}
	return firstFilled(append([]string{s.cell(row, s.name), s.cell(row, s.last), s.cell(row, s.first)}, s.rows[row]...))
}

func firstFilled(cells []string) string {
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			return cell
		}
	}
	return ""
}

func (s *Sheet) cell(row, column int) string {
	if row < 0 || column < 0 || column >= len(s.rows[row]) {
		return ""
	}
	return strings.TrimSpace(s.rows[row][column])
}

// set writes into the column of marks.
func (s *Sheet) set(row int, value string) {
	for len(s.rows[row]) <= s.mark {
		s.rows[row] = append(s.rows[row], "")
	}
	s.rows[row][s.mark], s.changed[row] = value, value != ""
}

// WriteCSV saves the sheet as the learning systems import it: UTF-8 with commas.
func (s *Sheet) WriteCSV(w io.Writer) error { return WriteTable(w, s.rows) }

// WriteTable writes CSV. The byte order mark is how Excel knows that the names are UTF-8.
func WriteTable(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}
