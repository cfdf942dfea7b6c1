package sheet

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A workbook is held in memory, where even a small one may unpack to much.
const packedLimit, unpackedLimit = 64 << 20, 256 << 20

// worksheet is a sheet's name and the texts of all its rows.
type worksheet struct {
	name string
	rows [][]string
}

// openWorkbook reads the chosen sheet, or else the one visible sheet that has the header and rows below it.
func (t *Table) openWorkbook(r io.Reader, chosen string, columns []Column) error {
	allowed := &io.LimitedReader{R: r, N: packedLimit}
	limits := excelize.Options{UnzipSizeLimit: unpackedLimit, UnzipXMLSizeLimit: unpackedLimit}
	book, err := excelize.OpenReader(allowed, limits)
	if allowed.N == 0 {
		return fmt.Errorf("a workbook must be under %d MB: save it as CSV", packedLimit>>20)
	} else if err != nil {
		return fmt.Errorf("cannot be read as an .xlsx workbook: %w", err)
	}
	t.closers = append(t.closers, book)
	if err := checkCellCount(book); err != nil {
		return err
	}
	sheets, err := readSheets(book, chosen)
	if err != nil {
		return err
	}
	found, err := findSheetHeader(sheets, columns)
	if err != nil {
		return err
	}
	name, rows := sheets[found.part].name, sheets[found.part].rows
	below, err := newGrid(book, name, rows, found.number)
	t.Header, t.Positions = found.texts, found.positions
	for i, texts := range rows[:max(found.number-1, 0)] {
		t.titles = t.titles.with(record{number: i + 1, texts: texts})
	}
	t.records = func(yield func(record, error) bool) {
		for i := found.number; i < len(rows); i++ {
			if !yield(below.record(i+1, rows[i]), nil) {
				return
			}
		}
	}
	return err
}

// readSheets returns the chosen sheet, or else all that are visible.
func readSheets(book *excelize.File, chosen string) (sheets []worksheet, err error) {
	for _, name := range book.GetSheetList() {
		isWanted := strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(chosen))
		if chosen == "" {
			isWanted, err = book.GetSheetVisible(name)
		}
		if isWanted && err == nil {
			sheet := worksheet{name: name}
			sheet.rows, err = readRows(book, name)
			sheets = append(sheets, sheet)
		}
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
	}
	if chosen != "" && len(sheets) == 0 {
		return nil, fmt.Errorf("%w sheet %q: the workbook has %q", ErrBadOption, chosen, book.GetSheetList())
	}
	return sheets, nil
}

func readRows(book *excelize.File, name string) ([][]string, error) {
	// GetRows stops without an error at broken XML; asking for a cell parses all of it.
	if _, err := book.GetCellType(name, "A1"); err != nil {
		if rows, _ := book.GetRows(name); len(rows) == 0 {
			return nil, nil // a chart sheet
		}
		return nil, err
	}
	return book.GetRows(name, excelize.Options{RawCellValue: true})
}

// findSheetHeader returns the header, whose part is the index of its sheet.
func findSheetHeader(sheets []worksheet, columns []Column) (header, error) {
	openings := make([]opening, len(sheets))
	for part, sheet := range sheets {
		for i, texts := range sheet.rows[:min(len(sheet.rows), headerRows)] {
			openings[part] = openings[part].with(record{number: i + 1, texts: texts})
		}
	}
	headers, err := findHeaders(openings, columns)
	if len(columns) == 0 {
		headers, err = guessHeaders(openings)
	}
	if err != nil {
		return header{}, err
	}
	found := headers[0]
	var filled []string
	for _, h := range headers {
		sheet := sheets[h.part]
		if slices.ContainsFunc(sheet.rows[h.number:], func(texts []string) bool { return !isBlank(texts) }) {
			found, filled = h, append(filled, sheet.name)
		}
	}
	if len(filled) > 1 {
		return header{}, fmt.Errorf("the sheets %q all have such a table: choose one with --sheet, or hide the others",
			filled)
	}
	return found, nil
}

// guessHeaders takes every sheet that is not empty for a table, so that none is passed over in silence.
func guessHeaders(openings []opening) (headers []header, err error) {
	for part, rows := range openings {
		if len(rows) > 0 {
			var found header
			if found, err = rows.guessHeader(part); err != nil {
				found = header{part: part}
			}
			headers = append(headers, found)
		}
	}
	if len(headers) == 0 {
		return nil, errNoHeader
	} else if len(headers) == 1 {
		return headers, err
	}
	return headers, nil
}
