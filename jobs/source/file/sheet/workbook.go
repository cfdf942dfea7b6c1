package sheet

import (
	"fmt"
	"io"
	"slices"

	"github.com/xuri/excelize/v2"
)

// A workbook is held in memory, where even a small one may unpack to much.
const packedLimit, unpackedLimit = 64 << 20, 256 << 20

// openWorkbook reads the one visible sheet that has the header and rows below it.
func openWorkbook(r io.Reader, columns []Column) (table *Table, err error) {
	allowed := &io.LimitedReader{R: r, N: packedLimit}
	book, err := excelize.OpenReader(allowed, excelize.Options{RawCellValue: true, UnzipSizeLimit: unpackedLimit, UnzipXMLSizeLimit: unpackedLimit})
	if allowed.N == 0 {
		return nil, fmt.Errorf("a workbook must be under %d MB: save it as CSV", packedLimit>>20)
	} else if err != nil {
		return nil, fmt.Errorf("cannot be read as an .xlsx workbook: %w", err)
	}
	defer func() {
		if err != nil {
			_ = book.Close()
		}
	}()

	if err := checkCellCount(book); err != nil {
		return nil, err
	}

	search := headerSearch{columns: columns}
	var filled []string
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		} else if !visible {
			continue
		}
		found, hasRows, err := readSheet(book, name, &search)
		if err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
		if hasRows {
			filled = append(filled, name)
		}
		if hasRows || table == nil {
			table = found
		}
	}
	if table == nil {
		return nil, search.failure()
	} else if len(filled) > 1 {
		return nil, fmt.Errorf("the sheets %q all have such a table: keep one, or hide the others", filled)
	}
	table.close = func() { _ = book.Close() }
	return table, nil
}

func readSheet(book *excelize.File, name string, search *headerSearch) (table *Table, hasRows bool, err error) {
	// GetRows stops without an error at broken XML; asking for a cell parses all of it.
	if _, err := book.GetCellType(name, "A1"); err != nil {
		if rows, _ := book.GetRows(name); len(rows) == 0 {
			return nil, false, nil // a chart sheet
		}
		return nil, false, err
	}
	rows, err := book.GetRows(name, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, false, err
	}
	number := 0
	for ; table == nil; number++ {
		if number == min(len(rows), headerRows) {
			return nil, false, nil
		}
		table = search.try(number+1, rows[number])
	}

	below, err := newGrid(book, name, rows, number)
	table.next = func() (record, error) {
		if number == len(rows) {
			return record{}, io.EOF
		}
		number++
		return below.record(number, rows[number-1]), nil
	}
	return table, slices.ContainsFunc(rows[number:], func(texts []string) bool { return !isBlank(texts) }), err
}
