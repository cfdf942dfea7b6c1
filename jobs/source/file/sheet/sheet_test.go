package sheet_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"strata/jobs/source/file/sheet"
)

var columns = []sheet.Column{{Names: []string{"day", "日期"}}, {Names: []string{"member_id"}}, {Names: []string{"note"}, Optional: true}}

func readRows(content, encoding string) (rows []sheet.Row, err error) {
	table, err := sheet.Open(strings.NewReader(content), sheet.Options{Encoding: encoding}, columns)
	if err != nil {
		return nil, err
	}
	defer table.Close()
	for row, err := range table.Rows() {
		if err != nil {
			return nil, err
		} else if len(row.Unreadable) > 0 {
			return nil, row.Unreadable
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// check compares a result with want, or an error with what follows "!" in want.
func check(t *testing.T, input, got any, err error, want string) {
	t.Helper()
	if problem, ok := strings.CutPrefix(want, "!"); ok && err != nil && strings.Contains(err.Error(), problem) {
		return
	}
	if err != nil || fmt.Sprint(got) != want {
		t.Errorf("%.80q: got %v, %v; want %s", fmt.Sprint(input), got, err, want)
	}
}

func workbook(t *testing.T, fill func(*excelize.File) error) string {
	t.Helper()
	book := excelize.NewFile()
	var content bytes.Buffer
	if err := fill(book); err != nil {
		t.Fatal(err)
	} else if err := book.Write(&content); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	sheets := func(hide bool, rows ...int) string {
		return workbook(t, func(book *excelize.File) error {
			for i, count := range rows {
				name := fmt.Sprint("S", i)
				_, _ = book.NewSheet(name)
				_ = book.SetSheetRow(name, "B2", &[]any{"day", "member_id"})
				if count > 0 {
					_ = book.SetSheetRow(name, "B3", &[]any{name, 7})
				}
			}
			return book.SetSheetVisible("S0", !hide)
		})
	}
	for _, c := range []struct{ content, encoding, want string }{
		{"day,member_id,note\na,b,\"c,\n\"\"d\"\"\"\ne,f\n", "", "[2 a b c,\n\"d\" 4 e f ]"},
		{"\ufeffDAY;Member ID;\r\na;b;\r\n;;\r\n\r\n", "", "[2 a b ]"},
		{"sep=;\n5\" cues, March\n\n,,\nmember-id\tother\t日期\nb\tx\ta", "", "[6 a b ]"},
		{"day, member_id\ra, \"b\"\rc,d\r", "", "[2 a b  3 c d ]"},
		{"\xc8\xd5\xc6\xda,member_id\n\xc8\xd5,b", "GB18030", "[2 日 b ]"},
		{"\xff\xfe" + strings.Join(strings.Split("day\tmember_id\na\tb", ""), "\x00") + "\x00", "", "[2 a b ]"},
		{sheets(false, 0, 1, 0), "", "[3 S1 7 ]"},
		{sheets(true, 1, 1), "", "[3 S1 7 ]"},

		{sheets(false, 1, 1), "", `!sheets ["S0" "S1"]`},
		{"\xc8\xd5\xc6\xda,member_id\n", "", "!row 1 is not UTF-8 text: name the file's encoding with --encoding"},
		{"day,member_id\na,b\n\xc8\xd5,b", "", "!row 3 is not UTF-8"},
		{"day,member_id\n", "klingon", "!unknown encoding"},
		{"title\nday,member\n", "", "!header in row 2 lacks the column member_id"},
		{"day,member_id,日期\n", "", "!two columns for day"},
		{"", "", "!found no header"},
		{"day,member_id\na,b,c", "", `!row 2, cell C2: "c" is under no heading`},
		{"day,member_id,note\na,b,\"c\nd,e,f\n", "", "!row 2 has a stray or unclosed quote"},
		{"\xd0\xcf\x11\xe0", "", "!old .xls"},
		{sheets(false, 1)[:500], "", "!cannot be read as an .xlsx"},
	} {
		rows, err := readRows(c.content, c.encoding)
		var got []any
		for _, row := range rows {
			got = append(got, row.Number, row.Cells[0].Text, row.Cells[1].Text, row.Cells[2].Text)
		}
		check(t, c.content, got, err, c.want)
	}
}

func TestNumberSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"1234.50": "1234.5", " 1,234.5 ": "1234.5", "1.234,50": "1234.5", "1 234,5": "1234.5", "1\u00a0234.5": "1234.5", "1'234.5": "1234.5",
		"¥1,234.50": "1234.5", "￥１２３４．５": "1234.5", "1234.5元": "1234.5", "1.2345E+3": "1234.5", "+.5": "0.5", "1,000": "1000", "1.000": "1",
		"-¥5": "-5", "(5.00)": "-5", "0,125": "0.125", "9007199254740993.01": "9007199254740993.01",
		"": "!empty", "1,23,4": "!not a number", "5万": "!not a number", "NaN": "!not a number", "1e999999": "!not a number", "12%": "!not a number",
	} {
		got, err := sheet.Cell{Text: text}.Decimal()
		check(t, text, got, err, want)
	}

	rows, err := readRows("day;member_id\n1.000;1,000\n", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range rows[0].Cells[:2] {
		got, err := cell.Decimal()
		check(t, cell.Text, got, err, "!thousands separator")
	}
}

func TestIDSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"9007199254740993": "[9007199254740993]", `="0012"`: "[12]", "'12": "[12]", "\t12.0": "[12]", "1、2， 3;4\n5,": "[1 2 3 4 5]",
		"9.0072E+15": "!Excel has rounded", "1.5": "!not an id", "1 2": "!not an id", "99999999999999999999": "!too long", "、": "!empty",
	} {
		got, err := sheet.Cell{Text: text}.IDs()
		check(t, text, got, err, want)
	}
}

func TestDateSpellings(t *testing.T) {
	for _, text := range []string{
		"2026-01-31", "2026/1/31", "2026.01.31", "2026年1月31日", "20260131", "２０２６－０１－３１", "31.01.2026", "1/31/2026", "31-Jan-2026", "46053",
		"January 31, 2026", "2026-01-31 00:00:00", "2026/1/31 2:30 pm", "2026-01-31T00:00:00+08:00",
	} {
		got, err := sheet.Cell{Text: text}.Date()
		check(t, text, got.Format(time.DateOnly), err, "2026-01-31")
	}
	for text, want := range map[string]string{
		"01/02/2026": "!could be 2026-02-01 or 2026-01-02", "2026-02-30": "!not a date", "1/31/26": "!not a date", "2026": "!not a date",
		"2026-01-30T16:00:00Z": "!time zone", "2026-01-31 25:00": "!time of day", " ": "!empty",
	} {
		got, err := sheet.Cell{Text: text}.Date()
		check(t, text, got, err, want)
	}
	for text, want := range map[string]string{"2026-01-31 8:00": "08:00:00 false", "2026-01-31T08:00:01.5+08:00": "00:00:01.5 true"} {
		got, hasOffset, err := sheet.Cell{Text: text}.Time()
		check(t, text, fmt.Sprint(got.UTC().Format("15:04:05.9 "), hasOffset), err, want)
	}
}

func TestWorkbookCells(t *testing.T) {
	for serial, from1904 := range map[int]bool{46053: false, 44591: true} {
		rows, err := readRows(workbook(t, func(book *excelize.File) error {
			for i, row := range [][]any{
				{"day", "member_id", "note"},
				{serial, "2957001000038728", 0.30000000000000004},
				{serial, 999999999999999, 1e3},
				{serial, 2957001000038728, true},
				{"2026-01-31"},
				{20260131},
			} {
				_ = book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)
			}
			for cell, style := range map[string]excelize.Style{"A2": {NumFmt: 14}, "A3": {NumFmt: 22}, "A4": {CustomNumFmt: new(`yyyy"年"m"月"d"日"`)}} {
				id, _ := book.NewStyle(&style)
				_ = book.SetCellStyle("Sheet1", cell, cell, id)
			}
			return book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904})
		}), "")
		if err != nil || len(rows) != 5 {
			t.Fatal(rows, err)
		}
		for _, row := range rows {
			day, err := row.Cells[0].Date()
			check(t, row.Cells[0].Text, day.Format(time.DateOnly), err, "2026-01-31")
		}
		for i, want := range [][2]string{{"2957001000038728", "0.3"}, {"999999999999999", "1000"}, {"!Excel has rounded", "!not a number"}} {
			id, err := rows[i].Cells[1].ID()
			check(t, rows[i].Cells[1].Text, id, err, want[0])
			number, err := rows[i].Cells[2].Decimal()
			check(t, rows[i].Cells[2].Text, number, err, want[1])
		}
	}
}

func TestWorkbookCellsThatDoNotSayWhatTheyShow(t *testing.T) {
	for want, edit := range map[string]func(*excelize.File) error{
		"cell C3 (note): \"\" is merged with the cell above": func(book *excelize.File) error { return book.MergeCell("Sheet1", "C2", "C3") },
		"over 10 million cells": func(book *excelize.File) error {
			var rows strings.Builder
			for row := range 700 {
				fmt.Fprintf(&rows, `<row r="%d"><c r="XFD%[1]d" s="0"/></row>`, row+1)
			}
			return replaceRows(book, rows.String())
		},
		`"#N/A" is a formula's error`: func(book *excelize.File) error {
			return replaceRows(book, headerXML+`<row r="2"><c r="C2" t="e"><v>#N/A</v></c></row>`)
		},
		"formula whose value was not saved": func(book *excelize.File) error {
			return replaceRows(book, headerXML+`<row r="2"><c r="C2"><f>1+1</f><v></v></c></row>`)
		},
	} {
		_, err := readRows(workbook(t, func(book *excelize.File) error {
			for i, row := range [][]any{{"day", "member_id", "note"}, {"2026-01-31", 1, "both"}, {"2026-01-31", 2}} {
				if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
					return err
				}
			}
			return edit(book)
		}), "")
		check(t, want, nil, err, "!"+want)
	}
}

const headerXML = `<row r="1"><c t="str"><v>day</v></c><c t="str"><v>member_id</v></c><c t="str"><v>note</v></c></row>`

// replaceRows writes what other programs do and the library does not.
func replaceRows(book *excelize.File, rows string) error {
	const part = "xl/worksheets/sheet1.xml"
	book.Sheet.Delete(part)
	book.Pkg.Store(part, []byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+rows+`</sheetData></worksheet>`))
	return nil
}

func TestAHeadingWithALineBreak(t *testing.T) {
	rows, err := readRows("Title\n\nday,\"member\nid\"\n2026-01-31,7\n", "")
	if err != nil || len(rows) != 1 || rows[0].Number != 5 || rows[0].Cells[1].Text != "7" {
		t.Errorf("got %+v, %v", rows, err)
	}
}

func TestAnUnclosedQuoteInTheHeaderSwallowsNoRows(t *testing.T) {
	rows, err := readRows("day,member_id,\"note\n2026-01-31,7,a\n", "")
	check(t, "the file", rows, err, "!found no header")
}
