package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
)

var errOtherWorkbook = errors.New("this kind of workbook cannot be read; use File > Save As, choose CSV or .xlsx, and name that file")

// richText is a string of a workbook, whole or in runs of one font.
type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return t.Plain + strings.Join(t.Runs, "") }

// workbookTables returns the values in each sheet of an .xlsx file, in the order of its tabs.
func workbookTables(data []byte) ([][][]string, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errOtherWorkbook
	}
	room := int64(4 * largestSheet)
	read := func(name string, into any) error {
		file, err := archive.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		limited := &io.LimitedReader{R: file, N: room}
		err = xml.NewDecoder(limited).Decode(into)
		room = limited.N
		return err
	}
	var book struct {
		Sheets []struct {
			ID string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	var parts struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	var shared struct {
		Strings []richText `xml:"si"`
	}
	if read("xl/workbook.xml", &book) != nil || read("xl/_rels/workbook.xml.rels", &parts) != nil {
		return nil, errOtherWorkbook
	}
	_ = read("xl/sharedStrings.xml", &shared) // a workbook may have none; a cell that needs one says so
	var tables [][][]string
	for _, tab := range book.Sheets {
		for _, part := range parts.Relationship {
			if part.ID != tab.ID {
				continue
			}
			name, absolute := strings.CutPrefix(part.Target, "/")
			if !absolute {
				name = path.Join("xl", name)
			}
			var sheet worksheet
			err := read(name, &sheet)
			table, cellErr := sheet.values(shared.Strings)
			if err = errors.Join(err, cellErr); err != nil {
				return nil, fmt.Errorf("the workbook is damaged or too large (%w); save it as CSV", err)
			}
			tables = append(tables, table)
		}
	}
	return tables, nil
}

type worksheet struct {
	Rows []struct {
		Cells []struct {
			Name   string   `xml:"r,attr"`
			Type   string   `xml:"t,attr"`
			Value  string   `xml:"v"`
			Inline richText `xml:"is"`
		} `xml:"c"`
	} `xml:"sheetData>row"`
}

func (w worksheet) values(shared []richText) ([][]string, error) {
	const mostColumns, mostCells = 1 << 14, 1 << 22
	var rows [][]string
	widest := 1
	for _, row := range w.Rows {
		var values []string
		for _, cell := range row.Cells {
			value := cell.Value + cell.Inline.String()
			if cell.Type == "s" {
				at, err := strconv.Atoi(value)
				if err != nil || at < 0 || at >= len(shared) {
					return nil, fmt.Errorf("the text of cell %s is missing", cell.Name)
				}
				value = shared[at].String()
			} else if number, err := strconv.ParseFloat(value, 64); err == nil && (cell.Type == "" || cell.Type == "n") {
				value = strconv.FormatFloat(number, 'f', -1, 64)
			}
			column := 0
			for _, letter := range strings.TrimRight(cell.Name, "0123456789") {
				column = min(26*column+int(letter-'A')+1, mostColumns)
			}
			if value != "" || cell.Name == "" {
				values = append(append(values, make([]string, max(0, column-1-len(values)))...), value)
			}
		}
		if widest = max(widest, len(values)); widest*len(rows) > mostCells {
			return nil, fmt.Errorf("it has more than %d cells", mostCells)
		}
		if len(values) > 0 {
			rows = append(rows, values)
		}
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, widest-len(row))...)
	}
	return rows, nil
}
