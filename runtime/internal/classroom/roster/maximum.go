package roster

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"terrarium/internal/lazy"
	"terrarium/runtime/internal/classroom/people"
)

// maximum is what the sheet's marks are out of. Its points are 0 if nothing states that.
type maximum struct {
	points float64
	source string
	column int // where each student has their own, or -1
}

// maximumWords name a row or a column of maximums.
var maximumWords = strings.Fields(`pointspossible possiblepoints points maxpoints maximumpoints totalpoints max maximum maxscore maximumscore
	maxmark maxmarks maximummark maximummarks fullmarks totalmarks possible possiblemarks markspossible marksavailable pointsavailable
	maxgrade maximumgrade outof 满分 最高成绩 最高分 bestwertung calificacionmaxima notemaximale`)

const amount = `(\d+(?:[.,]\d+)?)`

var (
	// statedMaximum is in a heading or a title: "Total Pts: 100", "out of 50", "/50", "(50 points)", "满分100".
	statedMaximum = lazy.Regexp(`(?i)(?:total pts:(?: up to)?|(?:total|max\.?|maximum) (?:points|marks|score)|points possible|maxpoints|\(0\s*[-–]|\(sur|\bout of|\bmax\b\.?|\bmaximum|满分)[\s:=]*` +
		amount + `\s*(?:points|pts|marks|分)?|/\s*` + amount + `\)?\s*$|` + amount + `\s*(?:(?:points|pts|marks|punkte)\b|分制?)`)
	slashedDate      = lazy.Regexp(`\d+/\d+(?:/\d+)?`)
	percentHeading   = lazy.Regexp(`(?i)(?:%|\(percentage\)|\(%\)|百分制\)?)\s*$`)
	numberInBrackets = lazy.Regexp(`[(\[]` + amount + `[)\]]\s*$`)
)

func stated(text string) string {
	if m := statedMaximum().FindStringSubmatch(slashedDate().ReplaceAllString(norm.NFKC.String(text), "")); m != nil {
		return strings.Join(m[1:], "")
	}
	return ""
}

var errScale = errors.New("this Moodle assignment is marked on a scale, whose labels cannot be worked out from points; " +
	"set its grade type to Point and download the worksheet again, or grade without --roster")

// findMaximum looks everywhere that a sheet may state it, and refuses what would scale the marks wrongly.
func (s *Sheet) findMaximum(options Options) error {
	s.outOf.column = s.maximumColumn(options)
	if s.moodleID >= 0 && s.outOf.column < 0 && (headed(s.rows[s.header], "scale skala escala bareme 等级 量表") >= 0 || s.listsLabels(s.mark+1)) {
		return errScale
	}
	if options.OutOf > 0 {
		s.outOf = maximum{options.OutOf, "--out-of", -1}
		return nil
	}
	for _, statement := range s.statements() {
		points, ok := number(statement.text)
		switch {
		case statement.text == "" || ok && points == 0:
		case !ok:
			return fmt.Errorf("the maximum mark in %s should be a number, not %q; correct it, or give --out-of", statement.source, statement.text)
		case s.outOf.points == 0:
			s.outOf.points, s.outOf.source = points, statement.source
		case s.outOf.points != points && s.outOf.source != statement.source:
			return fmt.Errorf("%s says that the marks are out of %v, but %s says %v; choose with --out-of", s.outOf.source, s.outOf.points, statement.source, points)
		}
	}
	return nil
}

type statement struct{ source, text string }

func (s *Sheet) statements() (all []statement) {
	heading := norm.NFKC.String(s.cell(s.header, s.mark))
	if s.points >= 0 {
		all = append(all, statement{fmt.Sprintf("the row %q", s.labelOf(s.points)), s.cell(s.points, s.mark)})
	}
	for _, p := range s.Class.All {
		all = append(all, statement{fmt.Sprintf("the column %q", s.cell(s.header, s.outOf.column)), s.cell(s.rowOf[p], s.outOf.column)})
	}
	if s.isNewColumn {
		return all
	}
	all = append(all, statement{"the heading", stated(heading)}, statement{fmt.Sprintf("row %d", s.header+2), stated(s.belowHeading())})
	if len(s.Class.All) > 0 && s.book.showsPercent(s.rowOf[s.Class.All[0]], s.mark) {
		all = append(all, statement{"the format of the cells", "100"})
	}
	if percentHeading().MatchString(heading) {
		all = append(all, statement{"the heading", "100"})
	}
	if slices.ContainsFunc(all, func(st statement) bool { return st.text != "" }) {
		return all
	}
	// In Canvas's sheet, a number in brackets is the assignment's id.
	if m := numberInBrackets().FindStringSubmatch(heading); m != nil && s.points < 0 && (s.canvasID < 0 || s.section < 0) && len(m[1]) < 4 {
		return []statement{{"the heading", m[1]}}
	}
	for at, row := range s.rows[:s.header] {
		// A title is about the whole sheet, unless it stands over another column or names one.
		text := s.cell(at, s.mark)
		if stated(text) == "" && s.cell(at, 0) != "" && len(statedMaximum().FindAllString(strings.Join(row, " "), 2)) == 1 {
			text = strings.Join(row, " ")
		}
		if !s.namesOnlyOthers(statedMaximum().ReplaceAllString(text, "")) {
			all = append(all, statement{fmt.Sprintf("row %d", at+1), stated(text)})
		}
	}
	return all
}

// belowHeading is the marks' cell in a second row of headings, or "".
func (s *Sheet) belowHeading() string {
	if row := s.header + 1; row < len(s.rows) && row != s.points && s.personAt(row).Name == "" {
		return s.cell(row, s.mark)
	}
	return ""
}

// namesOnlyOthers reports whether a title speaks of another column of marks, and not of ours.
func (s *Sheet) namesOnlyOthers(title string) (others bool) {
	for at, heading := range s.rows[s.header] {
		if plain := plainHeading(heading); plain != "" && strings.Contains(people.Fold(title), plain) {
			if at == s.mark {
				return false
			}
			others = others || s.holdsOtherMarks(at)
		}
	}
	return others
}

// holdsOtherMarks reports whether a column has numbers, or nothing yet, and is not about who the students are.
func (s *Sheet) holdsOtherMarks(column int) bool {
	if column < 0 || column == s.mark || s.identifies(column) || column == s.section || column == s.group {
		return false
	}
	hasText := false
	for _, p := range s.Class.All {
		cell := s.cell(s.rowOf[p], column)
		if _, ok := number(cell); ok {
			return true
		}
		hasText = hasText || cell != ""
	}
	return !hasText
}

// maximumColumn finds "Jumper - Max Points", or "Maximum Grade". Moodle puts that after the grade, in any language.
func (s *Sheet) maximumColumn(options Options) int {
	headings := s.rows[s.header]
	for _, title := range append(slices.Clone(options.Titles), s.cell(s.header, s.mark), "") {
		for at, heading := range headings {
			rest, ok := strings.CutPrefix(people.Fold(heading), people.Fold(title))
			isAnothers := title == "" && s.moodleID < 0 && s.holdsOtherMarks(at-1) // as in "Quiz, Out of"
			if ok && at != s.mark && slices.Contains(maximumWords, rest) && rest != "points" && !strings.HasPrefix(rest, "total") && !isAnothers {
				return at
			}
		}
	}
	if s.moodleID >= 0 && len(s.Class.All) > 0 {
		if _, ok := number(s.cell(s.rowOf[s.Class.All[0]], s.mark+1)); ok {
			return s.mark + 1
		}
	}
	return -1
}

// listsLabels recognises Moodle's column for a scale, which has every label in each cell, one to a line.
func (s *Sheet) listsLabels(column int) bool {
	return len(s.Class.All) > 0 && strings.Contains(s.cell(s.rowOf[s.Class.All[0]], column), "\n")
}

// number reads a mark, with a decimal point or comma.
func number(text string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.ReplaceAll(strings.Trim(norm.NFKC.String(text), `="' `), ",", "."), 64)
	if err != nil || !(value >= 0) || math.IsInf(value, 0) {
		return 0, false
	}
	return value, true
}

func format(score float64) string { return strconv.FormatFloat(math.Round(score*100)/100, 'f', -1, 64) }
