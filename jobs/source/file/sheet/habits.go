package sheet

import (
	"iter"
	"slices"
	"sync"
)

// habits are how a column spells its values. Learning one takes a pass over the file, so it waits for the first cell
// that has two readings.
type habits struct {
	Options
	// dateOrders are those that all the column's dates fit.
	dateOrders func() []DateOrder
	// decimalMarks are those that all its numbers fit.
	decimalMarks func() []DecimalMark
	// currency is the first that one of its amounts had.
	currency string
}

func newHabits(options Options, column iter.Seq[Cell]) *habits {
	return &habits{
		Options: options,
		dateOrders: sync.OnceValue(func() []DateOrder {
			return fitAll(column, Cell.dateOrders, DayFirst, MonthFirst, YearFirst)
		}),
		decimalMarks: sync.OnceValue(func() []DecimalMark { return fitAll(column, Cell.decimalMarks, Point, Comma) }),
	}
}

// fitAll returns the spellings that every cell fits. A cell that fits none says nothing.
func fitAll[T comparable](column iter.Seq[Cell], fits func(Cell) []T, spellings ...T) []T {
	for cell := range column {
		if own := fits(cell); len(own) > 0 {
			spellings = slices.DeleteFunc(spellings, func(spelling T) bool { return !slices.Contains(own, spelling) })
		}
	}
	return spellings
}

// column returns the habits of the cell's column. A cell from no file is a column by itself.
func (c Cell) column() *habits {
	if c.habits == nil {
		return newHabits(Options{}, slices.Values([]Cell{c}))
	}
	return c.habits
}
