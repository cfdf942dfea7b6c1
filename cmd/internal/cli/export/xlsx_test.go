package export

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"strata/sql/pg/pgtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkWorkbook takes a sheet whose columns are an amount and a text, with three rows below its header.
func checkWorkbook(t *testing.T, content *bytes.Buffer, headerRow int, amountFormat string) {
	t.Helper()
	book, err := excelize.OpenReader(content)
	must(t, err)
	name := book.GetSheetName(0)
	styleOf := func(column string, row int) *excelize.Style {
		id, err := book.GetCellStyle(name, fmt.Sprint(column, row))
		must(t, err)
		style, err := book.GetStyle(id)
		must(t, err)
		return style
	}
	for row := headerRow + 1; row <= headerRow+3; row++ {
		if format := styleOf("A", row).CustomNumFmt; format == nil || *format != amountFormat {
			t.Errorf("the amount in row %d lacks the format %s", row, amountFormat)
		}
		if alignment := styleOf("B", row).Alignment; alignment == nil || !alignment.WrapText {
			t.Errorf("the text in row %d does not wrap", row)
		}
	}
	props, err := book.GetSheetProps(name)
	must(t, err)
	page, err := book.GetPageLayout(name)
	must(t, err)
	if props.FitToPage == nil || !*props.FitToPage || *page.FitToWidth != 1 || *page.FitToHeight != 0 {
		t.Error("the sheet is not one page wide and as long as it takes")
	}
}

func TestTableHasOneFormatAColumnAndFitsThePage(t *testing.T) {
	var content bytes.Buffer
	table, err := NewTable(&content, Layout{Format: "xlsx", Columns: []Column{{"Pay", Money}, {"Working", Text}}})
	must(t, err)
	defer table.Close()
	for _, amount := range []string{"1234.56", "1234.50", "1234"} {
		must(t, table.Add([]string{amount, "a text"}))
	}
	must(t, table.Finish())
	checkWorkbook(t, &content, 3, "#,##0.00")
}

func TestQueryHasOneFormatAColumnAndFitsThePage(t *testing.T) {
	var content bytes.Buffer
	_, err := Query(t.Context(), pgtest.New(t).Pool, &content, Options{Format: "xlsx"},
		"select unnest('{1234.56, 1234.5, 1234}'::numeric(8, 2)[]) as pay, 'a text' as working")
	must(t, err)
	checkWorkbook(t, &content, 1, "0.00")
}
