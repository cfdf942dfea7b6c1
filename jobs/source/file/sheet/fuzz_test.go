package sheet_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"strata/jobs/source/file/sheet"
)

// FuzzCells wants a cell's readings to agree with each other, with the standard library, and with their own plain spelling.
func FuzzCells(f *testing.F) {
	for _, rows := range []string{
		"2026年3月1日;(¥1.234,50);\"11、12\"", "1 Mar 2026 6:30 PM;'9007199254740993;-1e3", "46082.5;=\"007\";２０２６/３/１ 18:30+08", "20260301;1 000;.5", "00000101;0",
	} {
		f.Add(";", rows)
	}
	f.Fuzz(func(t *testing.T, delimiter, text string) {
		rows, _ := readRows(fmt.Sprintf("day%[1]smember_id%[1]snote\n%s", delimiter, text), "") // A refusal gives no rows.
		for _, row := range rows {
			for _, cell := range row.Cells {
				checkCell(t, cell)
			}
		}
	})
}

func checkCell(t *testing.T, cell sheet.Cell) {
	number, numberErr := cell.Decimal()
	id, idErr := cell.ID()
	if want, err := strconv.ParseInt(cell.Text, 10, 64); err == nil && (idErr != nil || id != want) {
		t.Errorf("%q is the id %d, %v", cell.Text, id, idErr)
	}
	if idErr == nil && numberErr == nil && number.String() != strconv.FormatInt(id, 10) {
		t.Errorf("%q is the id %d but the number %s", cell.Text, id, number)
	}
	if ids, err := cell.IDs(); idErr == nil && (err != nil || len(ids) != 1 || ids[0] != id) {
		t.Errorf("%q is the id %d but the ids %v, %v", cell.Text, id, ids, err)
	}
	if day, err := cell.Date(); err == nil {
		if again, _, err := (sheet.Cell{Text: day.Format(time.DateOnly)}).Time(); err != nil || !again.Equal(day) || day.Year() < 1 {
			t.Errorf("%q is the date %v, and that reads as %v, %v", cell.Text, day, again, err)
		}
	}
}
