package ledger

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/xuri/excelize/v2"

	"strata/jobs/engine/window"
)

// Assistant is one whom a template lists.
type Assistant struct{ ID, Number, Nickname string }

// Assistants lists those who still work at a site.
func Assistants(ctx context.Context, db window.DB, siteID int64) ([]Assistant, error) {
	rows, _ := db.Query(ctx, `
		select assistant_id::text, coalesce(assistant_no, ''), coalesce(etl.mask_phones(nickname), '')
		from dwd.dim_assistant where site_id = $1 and is_current and coalesce(leave_status, 0) = 0
		order by assistant_no, assistant_id`, siteID) // CollectRows returns the error
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Assistant])
}

// WriteTemplate writes an empty xlsx ledger, with a second sheet to copy the assistants' ids from. Its id columns are
// formatted as text, because Excel would round a number of 16 digits.
func WriteTemplate(w io.Writer, assistants []Assistant) error {
	const name = "Sheet1"
	formats := []struct {
		code  string
		width float64
	}{
		dateColumn: {"yyyy-mm-dd", 14}, memberColumn: {"@", 22}, amountColumn: {"0.00", 14}, assistantsColumn: {"@", 44}, remarkColumn: {"@", 40},
	}

	book := excelize.NewFile()
	err := book.SetPanes(name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	for i, format := range formats {
		letter := string(rune('A' + i))
		style := excelize.Style{CustomNumFmt: &format.code}
		if format.code == "@" {
			style = excelize.Style{NumFmt: builtInText}
		}
		id, styleErr := book.NewStyle(&style)
		err = errors.Join(err, styleErr, book.SetColStyle(name, letter, id), book.SetColWidth(name, letter, letter, format.width),
			book.SetCellStr(name, letter+"1", columns[i].Names[0]))
	}
	if len(assistants) > 0 {
		err = errors.Join(err, listAssistants(book, assistants))
	}
	if err == nil {
		err = book.Write(w)
	}
	return errors.Join(err, book.Close())
}

// builtInText is Excel's number for the format of text.
const builtInText = 49

func listAssistants(book *excelize.File, assistants []Assistant) error {
	const name = "助教 Assistants"
	_, err := book.NewSheet(name)
	text, styleErr := book.NewStyle(&excelize.Style{NumFmt: builtInText})
	err = errors.Join(err, styleErr, book.SetColStyle(name, "A:C", text), book.SetColWidth(name, "A", "C", 24))
	for i, a := range append([]Assistant{{"ID", "工号 Number", "昵称 Nickname"}}, assistants...) {
		err = errors.Join(err, book.SetSheetRow(name, "A"+strconv.Itoa(i+1), &[]string{a.Nickname, a.Number, a.ID}))
	}
	return err
}
