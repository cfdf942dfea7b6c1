package sheet_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"strata/jobs/source/file/sheet"
)

// readColumn reads the column v of a file that comes through a pipe.
func readColumn[T any](content string, options sheet.Options, read func(sheet.Cell) (T, error)) (values []T, err error) {
	pipe := struct{ io.Reader }{strings.NewReader(content)}
	table, err := sheet.Open(pipe, options, []sheet.Column{
		{Names: []string{"v"}, Optional: true}, {Names: []string{"w"}, Optional: true, FillsItself: true},
	})
	if err != nil {
		return nil, err
	}
	defer table.Close()
	for row, err := range table.Rows() {
		if err != nil {
			return nil, err
		}
		value, err := read(row.Cells[0])
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func TestAColumnSettlesItsDates(t *testing.T) {
	for _, c := range []struct {
		dates   string
		options sheet.Options
		want    string
	}{
		{"3/7/2025\n6/21/2025", sheet.Options{}, "[2025-03-07 2025-06-21]"},
		{"3.7.2025 10:00\n2025-01-02\n21.6.2025 11:00", sheet.Options{}, "[2025-07-03 2025-01-02 2025-06-21]"},
		{"3/7/2025\n4/4/2025", sheet.Options{}, "!--date-order dmy or mdy"},
		{"3/7/2025\n6/21/2025\n21/6/2025", sheet.Options{}, "!could be 2025-07-03 or 2025-03-07"},
		{"3/7/2025\n2025-01-02", sheet.Options{DateOrder: sheet.DayFirst}, "[2025-07-03 2025-01-02]"},
		{"6/21/2025", sheet.Options{DateOrder: sheet.DayFirst}, "!not a date in the order dmy"},
		{"31-Jan-26", sheet.Options{}, "!--first-year"},
		{"15-Mar-57\n1-Mar-49\n1-Mar-50", sheet.Options{FirstYear: 1950}, "[1957-03-15 2049-03-01 1950-03-01]"},
		{"29-Feb-00", sheet.Options{FirstYear: 1900}, "!not a date"},
		{"3/7/25\n6/21/25", sheet.Options{FirstYear: 2000}, "[2025-03-07 2025-06-21]"},
		{"26/1/31", sheet.Options{FirstYear: 2000}, "!--date-order dmy or ymd"},
		{"26年1月2日", sheet.Options{FirstYear: 2000}, "[2026-01-02]"},
	} {
		got, err := readColumn("v\n"+c.dates, c.options, func(cell sheet.Cell) (string, error) {
			day, err := cell.Date()
			return day.Format(time.DateOnly), err
		})
		check(t, c.dates, got, err, c.want)
	}
}

func TestAColumnSettlesItsAmounts(t *testing.T) {
	for content, want := range map[string]string{
		"v;w\n1.234\n12,5":                    "[1234 12.5]",
		"v;w\n1.234\n12.5":                    "[1.234 12.5]",
		"v,w\n\"1,234\"\n\"12,5\"":            "[1.234 12.5]",
		"v;w\n1.234\n12,5\n12.5":              "!--decimal-mark",
		"v;w\n$1,234.50\n-$5\n($6)\n$(7)\n8-": "[1234.5 -5 -6 -7 -8]",
		"v;w\n1.234,50 €\n€ 5\n(6 €)":         "[1234.5 5 -6]",
		"v;w\n₹12,34,567.5":                   "[1234567.5]",
		"v;w\nUSD 5\n6 USD":                   "[5 6]",
		"v;w\n¥5元\n6 rmb":                     "[5 6]",
		"v;w\n$5\n£5":                         "!another currency",
		"v;w\n50¢":                            "!not a number",
		"v;w\n5 KGX":                          "!not a number",
		"v;w\n10²":                            "!not a number",
	} {
		got, err := readColumn(content, sheet.Options{}, sheet.Cell.Decimal)
		check(t, content, got, err, want)
	}
	got, err := readColumn("v;w\n1.234", sheet.Options{DecimalMark: sheet.Comma}, sheet.Cell.Decimal)
	check(t, "a given mark", got, err, "[1234]")
}

func TestQuotesAndLoneHeadings(t *testing.T) {
	for content, want := range map[string]string{
		"v,w\n27\" matt,\"a,b\"\n\n5'2\",x\"\n":  `["27\" matt" "5'2\""]`,
		"v\tw\n27\"\t1\n\"a\"\"b\"\t2":           `["27\"" "a\"b"]`,
		"w,v\r\n\r\n\"a\nb\", \"c\r\nd\ne\"\r\n": `["c\r\nd\ne"]`,
		"v,w\n27\",\"open\nb,c\n":                "!row 2 has a stray or unclosed quote",
		"v,w\n\"open,1\nb,27\" matt\n":           "!row 2 has a stray or unclosed quote",
		"v,w\na,\"open":                          "!row 2 has a stray or unclosed quote",
		"Title\n\nv\na;b\n":                      `["a;b"]`,
		"V\n\nw,v\n1,a\n":                        `["a"]`,
		"v,other\na,b\n":                         `["a"]`,
		"w,other\n1,a\n":                         "!found no header",
		"v\n=\"007\"\n'=\"007\"\n":               `["007" "=\"007\""]`,
		"x,y\nv,1\n":                             "!found no header",
	} {
		got, err := readColumn(content, sheet.Options{}, sheet.Cell.AsText)
		check(t, content, fmt.Sprintf("%q", got), err, want)
	}
	_, err := readColumn("v\n\x81\n", sheet.Options{Encoding: "gb18030"}, sheet.Cell.AsText)
	check(t, "a broken character", nil, err, "!row 2 has bytes that are not text")
}

func TestWorkbookNumbersAsTheirFormatsShowThem(t *testing.T) {
	number := func(cell sheet.Cell) (string, error) {
		value, err := cell.Decimal()
		return value.String(), err
	}
	date := func(cell sheet.Cell) (string, error) {
		value, err := cell.Date()
		return value.Format(time.DateOnly), err
	}
	text, duration := sheet.Cell.AsText, sheet.Cell.Duration
	for _, c := range []struct {
		stored, format string
		read           func(sheet.Cell) (string, error)
		want           string
		kind           sheet.Kind
	}{
		{"2134", "00000", text, "[02134]", sheet.Text},
		{"94110", "00000", text, "[94110]", sheet.Integer},
		{"21340001", `00000\-0000`, text, "[02134-0001]", sheet.Text},
		{"12345678", "000-00-0000", text, "[012-34-5678]", sheet.Text},
		{"42", `"SKU"0000`, text, "[SKU0042]", sheet.Text},
		{"1.1", "0.00", text, "[1.10]", sheet.Number},
		{"1.234", "0.00", text, "[1.234]", sheet.Number},
		{"1234.5", "#,##0.00", text, "[1234.50]", sheet.Number},
		{"46053", "d/m/yy", text, "[2026-01-31]", sheet.Date},
		{"46053.75", "d/m/yy h:mm", text, "[2026-01-31 18:00:00]", sheet.WallClock},
		{"0.75", "h:mm", text, "[18:00:00]", sheet.TimeOfDay},
		{"1.1041666666666667", "[h]:mm:ss", duration, "[26:30:00]", sheet.Duration},
		{"-0.0625", "[h]:mm", duration, "[-01:30:00]", sheet.Duration},
		{"2", "General", duration, "!days, hours or seconds", sheet.Integer},
		{"2026", "General", date, "!not a date", sheet.Integer},
		{"1", "yyyy-mm-dd", date, "[1900-01-01]", sheet.Date},
		{"59", "yyyy-mm-dd", date, "[1900-02-28]", sheet.Date},
		{"61", "yyyy-mm-dd", date, "[1900-03-01]", sheet.Date},
		{"20894", "d-mmm-yy", date, "[1957-03-15]", sheet.Date},
		{"1234.5600000000002", "General", number, "[1234.56]", sheet.Number},
		{"12345678901234.561", "General", number, "[12345678901234.56]", sheet.Number},
		{"98765432.1234567890123", "General", number, "[98765432.1234567890123]", sheet.Number},
		{"1.23456789012346E+18", "General", number, "!Excel has rounded", sheet.Number},
	} {
		content := workbook(t, func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
			if err != nil {
				return err
			}
			return replaceRows(book, fmt.Sprintf(
				`<row r="1"><c t="str"><v>v</v></c></row><row r="2"><c r="A2" s="%d"><v>%s</v></c></row>`, style, c.stored))
		})
		got, err := readColumn(content, sheet.Options{}, func(cell sheet.Cell) (string, error) {
			if kind := cell.Kind(); kind != c.kind {
				t.Errorf("%s as %s has the kind %d, want %d", c.stored, c.format, kind, c.kind)
			}
			return c.read(cell)
		})
		check(t, c.stored+" as "+c.format, got, err, c.want)
	}
}

func TestCodesAreNotTakenForNumbersOrDates(t *testing.T) {
	for _, text := range []string{
		"007", "+8613800000000", "12E3", "555 123 456", "192.168.100.200", "TOP 10", "12345678901234567890", "F", "1.2.10", "3-4",
	} {
		if kind := (sheet.Cell{Text: text}).Kind(); kind != sheet.Text {
			t.Errorf("%s has the kind %d", text, kind)
		}
	}
}
