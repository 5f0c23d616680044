package roster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// workbook is an .xlsx file, and the tab of it that holds the class.
type workbook struct {
	file *excelize.File
	tab  string
}

// readWorkbook takes a visible tab with students: one that has a column for the marks if there is
// any, and among equals the one that was open.
func readWorkbook(data []byte, options Options) (*Sheet, error) {
	const unpacked = 4 * largestSheet // as both limits, so that nothing is unpacked to disk
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: unpacked, UnzipXMLSizeLimit: unpacked})
	if err != nil || file.SheetCount == 0 {
		return nil, errors.New("this workbook is of another kind, locked, damaged or too large; use File > Save As, choose CSV or .xlsx, and name that file")
	}
	var chosen *Sheet
	var others []string
	best := -1
	for at, tab := range file.GetSheetList() {
		if visible, _ := file.GetSheetVisible(tab); !visible {
			continue
		}
		rows, err := valuesIn(file, tab)
		if err != nil {
			return nil, fmt.Errorf("the tab %q cannot be read (%w); save it as CSV", tab, err)
		}
		sheet := sheetOf(rows)
		if sheet == nil {
			continue
		}
		rank := 2 * min(1, len(sheet.columnsFor(options)))
		if at == file.GetActiveSheetIndex() {
			rank++
		}
		if others = append(others, tab); rank > best {
			chosen, best, sheet.book = sheet, rank, &workbook{file, tab}
		}
	}
	if chosen == nil {
		return nil, errNoHeadings
	}
	if others = slices.DeleteFunc(others, func(tab string) bool { return tab == chosen.book.tab }); len(others) > 0 {
		chosen.Notes = append(chosen.Notes, fmt.Sprintf("the tab %q was read, and not %s; for another, save the workbook with that tab open",
			chosen.book.tab, strings.Join(others, " or ")))
	}
	return chosen, nil
}

// valuesIn returns a tab's cells as the spreadsheet shows them, in rows of one length.
func valuesIn(file *excelize.File, tab string) ([][]string, error) {
	const mostCells = 1 << 22
	cursor, err := file.Rows(tab)
	if err != nil {
		return nil, err
	}
	defer cursor.Close()
	var rows [][]string
	widest, filled := 1, 0
	for cursor.Next() {
		row, err := cursor.Columns()
		if err != nil {
			return nil, err
		}
		if rows, widest = append(rows, row), max(widest, len(row)); len(row) > 0 {
			filled = len(rows)
		}
		if widest*filled > mostCells {
			return nil, fmt.Errorf("it has more than %d cells", mostCells)
		}
	}
	for at, row := range rows[:filled] {
		rows[at] = append(row, make([]string, widest-len(row))...)
	}
	return rows[:filled], cursor.Error()
}

// showsPercent reports whether a cell's format shows 1 as 100%.
func (w *workbook) showsPercent(row, column int) bool {
	if w == nil {
		return false
	}
	const wholePercent, decimalPercent = 9, 10 // among the built-in formats
	cell, _ := excelize.CoordinatesToCellName(column+1, row+1)
	id, _ := w.file.GetCellStyle(w.tab, cell)
	style, err := w.file.GetStyle(id)
	return err == nil && (style.NumFmt == wholePercent || style.NumFmt == decimalPercent ||
		style.CustomNumFmt != nil && strings.HasSuffix(*style.CustomNumFmt, "%") && !strings.HasSuffix(*style.CustomNumFmt, `\%`))
}

// IsWorkbook reports whether the sheet came from an .xlsx file.
func (s *Sheet) IsWorkbook() bool { return s.book != nil }

// WriteWorkbook saves the whole workbook, with only the cells of the marks changed.
func (s *Sheet) WriteWorkbook(w io.Writer) error {
	for row := range s.rows {
		if !s.changed[row] {
			continue
		}
		var value any = s.rows[row][s.mark]
		if points, ok := number(s.rows[row][s.mark]); ok && s.outOf.points > 0 && s.book.showsPercent(row, s.mark) {
			value = points / s.outOf.points
		} else if ok {
			value = points
		}
		cell, err := excelize.CoordinatesToCellName(s.mark+1, row+1)
		if err = errors.Join(err, s.book.file.SetCellValue(s.book.tab, cell, value)); err != nil {
			return err
		}
	}
	// Totals that the teacher's formulas have stored are out of date.
	return errors.Join(s.book.file.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}), s.book.file.Write(w))
}
