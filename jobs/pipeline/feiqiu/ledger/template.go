package ledger

import (
	"errors"
	"io"

	"github.com/xuri/excelize/v2"
)

// WriteTemplate writes an empty xlsx ledger. Its id columns are formatted as
// text, because Excel would round a number of 16 digits.
func WriteTemplate(w io.Writer) error {
	const name = "Sheet1"
	formats := []struct {
		code  string
		width float64
	}{
		dateColumn: {"yyyy-mm-dd", 14}, memberColumn: {"@", 22}, amountColumn: {"0.00", 14}, assistantsColumn: {"@", 44}, remarkColumn: {"@", 40},
	}
	const builtInText = 49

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
	if err == nil {
		err = book.Write(w)
	}
	return errors.Join(err, book.Close())
}
