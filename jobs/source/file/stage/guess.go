package stage

import (
	"errors"
	"slices"
	"strings"

	"strata/jobs/source/file/sheet"
)

// mixedRows is how far down a column of text is searched for values of another kind.
const mixedRows = 100

// guess is what a column's cells have shown so far.
type guess struct {
	kind sheet.Kind
	// firstText made the column text. isMixed says that another cell is a number, a date or a time.
	firstText sheet.Cell
	isMixed   bool
	// hasOtherThanNO is false while every value is NO, which is also Norway.
	hasOtherThanNO bool
	versions       versions
}

// guessKinds reads all the rows, since the last may be the first that is not a number.
func guessKinds(file *sheet.Table) (guesses []guess, last sheet.Row, err error) {
	guesses, count := make([]guess, len(file.Positions)), 0
	for row, err := range file.Rows() {
		if err != nil {
			return nil, last, err
		}
		last, count = row, count+1
		for i, cell := range row.Cells {
			if guesses[i].kind != sheet.Text || count <= mixedRows {
				guesses[i].add(cell)
			}
		}
	}
	if count == 0 {
		return nil, last, errors.New("it has no rows below its header, by which to choose the columns' types")
	}
	return guesses, last, nil
}

func (g *guess) add(cell sheet.Cell) {
	g.versions.add(cell.Text)
	kind := cell.Kind()
	joined := g.kind.With(kind)
	if joined == sheet.Text && g.kind != sheet.Text {
		g.firstText = cell
	}
	g.kind, g.isMixed = joined, g.isMixed || kind > sheet.Boolean
	g.hasOtherThanNO = g.hasOtherThanNO || kind != sheet.Empty && strings.TrimSpace(cell.Text) != "NO"
}

// settled is the column's kind, once all its cells are in.
func (g *guess) settled(heading string) sheet.Kind {
	if !g.hasOtherThanNO || g.versions.wouldChange(heading) {
		return sheet.Text
	}
	return g.kind
}

func isTotal(label sheet.Cell) bool {
	return slices.Contains([]string{"total", "totals", "grand total", "sum", "合计", "总计"},
		strings.ToLower(strings.Trim(label.Text, " :：")))
}
