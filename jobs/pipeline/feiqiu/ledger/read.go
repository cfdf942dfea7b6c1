// Package ledger imports the manual ledger, a file that says which assistants earned a top-up.
package ledger

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"strata/jobs/source/file/sheet"
)

// The columns, in the template's order.
const (
	dateColumn = iota
	memberColumn
	amountColumn
	assistantsColumn
	remarkColumn
)

var columns = []sheet.Column{
	dateColumn:       {Names: []string{"营业日期", "biz_date", "business_day"}},
	memberColumn:     {Names: []string{"会员ID", "member_id"}},
	amountColumn:     {Names: []string{"充值金额", "amount"}},
	assistantsColumn: {Names: []string{"助教ID", "assistant_id"}},
	remarkColumn:     {Names: []string{"备注", "remark"}, Optional: true},
}

var errNotPositive = errors.New("must be above 0")

// firstYear starts the century in which a ledger's dates lie.
const firstYear = 2000

// mostLines bounds a ledger, which is held in memory and sent as one value.
const mostLines = 100_000

// File is a ledger that has been read and found good. It is the input of the task's run.
type File struct {
	Name  string `json:"name"`
	Lines []Line `json:"lines"`
	// ReplaceBuckets replaces each whole 30-day bucket that the lines touch, not only their days.
	ReplaceBuckets bool `json:"replace_buckets"`
	// FirstDay and LastDay, if set, are the period that the lines replace.
	FirstDay string `json:"first_day,omitempty"`
	LastDay  string `json:"last_day,omitempty"`

	// halls and periods are those that the file states, as an export of the console does.
	halls, periods []string
}

// Line is a top-up and the assistants who share it, as dws.replace_ledger takes it.
type Line struct {
	Row        int     `json:"row_no"`
	Date       string  `json:"biz_date"`
	Member     int64   `json:"member_id"`
	Amount     string  `json:"amount"`
	Assistants []int64 `json:"assistant_ids"`
	Remark     string  `json:"remark,omitempty"`
}

// Read reads an xlsx or CSV ledger. Any bad cell refuses the whole file, with
// an error that wraps a [sheet.BadCells] of them all.
func Read(r io.Reader, name string, options sheet.Options) (File, error) {
	options.FirstYear = firstYear
	file := File{Name: name}
	table, err := sheet.Open(r, options, columns)
	if err == nil {
		defer table.Close()
		file.Lines, err = readLines(table)
	}
	if err != nil {
		return File{}, fmt.Errorf("%s was not imported: %w", name, err)
	}
	file.halls, file.periods = table.Stated("Hall", "门店"), table.Stated("Period", "期间")
	return file, nil
}

func readLines(table *sheet.Table) ([]Line, error) {
	var lines []Line
	var remarks []sheet.Cell
	var bad sheet.BadCells
	assistants := map[int64]bool{}
	for row, err := range table.Rows() {
		if err != nil {
			return nil, err
		} else if len(lines) == mostLines {
			return nil, fmt.Errorf("it has over %d rows: split it by date", mostLines)
		}
		line, problems := readLine(row)
		lines, remarks, bad = append(lines, line), append(remarks, row.Cells[remarkColumn]), append(bad, problems...)
		for _, id := range line.Assistants {
			assistants[id] = true
		}
	}
	// In CSV, a second assistant after an unquoted comma lands in the remark, and would lose their share.
	for _, remark := range remarks {
		if id, err := remark.ID(); err == nil && assistants[id] && id > 9999 {
			bad = append(bad, remark.Bad(errors.New("is an assistant's id: put all of a row's assistants in one cell, separated by 、")))
		}
	}

	if len(bad) > 0 {
		slices.SortStableFunc(bad, func(a, b sheet.BadCell) int { return a.Row - b.Row })
		return nil, bad
	} else if len(lines) == 0 {
		return nil, errors.New("it has no rows below its header")
	}
	return lines, nil
}

func readLine(row sheet.Row) (Line, sheet.BadCells) {
	line := Line{Row: row.Number}
	var problems [remarkColumn + 1]error
	line.Date, problems[dateColumn] = readDate(row.Cells[dateColumn])
	line.Member, problems[memberColumn] = readMember(row.Cells[memberColumn])
	line.Amount, problems[amountColumn] = readAmount(row.Cells[amountColumn])
	line.Assistants, problems[assistantsColumn] = readAssistants(row.Cells[assistantsColumn])
	line.Remark, problems[remarkColumn] = row.Cells[remarkColumn].AsText()

	var bad sheet.BadCells
	for column, problem := range problems {
		if problem != nil {
			bad = append(bad, row.Cells[column].Bad(problem))
		}
	}
	return line, append(bad, row.Unreadable...)
}

func readDate(cell sheet.Cell) (string, error) {
	day, err := cell.Date()
	if err == nil && (day.Year() < firstYear || day.Year() >= firstYear+100) {
		err = fmt.Errorf("is a date in the year %d: check it", day.Year())
	}
	return day.Format(time.DateOnly), err
}

func readMember(cell sheet.Cell) (int64, error) {
	id, err := cell.ID()
	if err == nil && id <= 0 {
		err = errNotPositive
	}
	return id, err
}

func readAmount(cell sheet.Cell) (string, error) {
	amount, err := cell.Decimal()
	switch {
	case err != nil:
	case cell.Currency() != "" && cell.Currency() != sheet.Yuan:
		err = errors.New("is not in yuan")
	case !amount.IsPositive():
		err = errNotPositive
	case !amount.Equal(amount.Round(2)):
		err = errors.New("has a fraction of a cent")
	case amount.GreaterThan(decimal.New(1, 9)):
		err = errors.New("is over a billion yuan: check that it is not an id")
	}
	return amount.StringFixed(2), err
}

func readAssistants(cell sheet.Cell) ([]int64, error) {
	ids, err := cell.IDs()
	for i, id := range ids {
		if id <= 0 {
			return nil, errNotPositive
		} else if slices.Contains(ids[:i], id) {
			return nil, fmt.Errorf("names the assistant %d twice", id)
		}
	}
	return ids, err
}
