package clickstream

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// The columns of a file, in their usual order.
const (
	userID = iota
	itemID
	categoryID
	behaviorType
	timestamp
	columnCount
)

const usualColumns = "user_id, item_id, category_id, behavior_type, ts"

// columnNames holds each column's name, and then others that a header may use for it.
var columnNames = [columnCount][]string{
	{"user_id", "user", "uid", "用户id"},
	{"item_id", "item", "product_id", "商品id"},
	{"category_id", "category", "cate_id", "item_category", "类目id", "商品类目id"},
	{"behavior_type", "behavior", "behaviour_type", "behaviour", "action", "行为类型"},
	{"ts", "timestamp", "timestamps", "time", "时间戳"},
}

var behaviors = []string{"pv", "cart", "fav", "buy"}

type event struct {
	user, item, category, ts int64
	behavior                 string
}

// flaw is why a line is rejected. Reasons quote nothing, so that they can be counted.
type flaw struct{ field, value, reason string }

// layout is how a file's lines are cut, as far as its lines have shown.
type layout struct {
	delimiter byte
	position  [columnCount]int
	width     int
	cells     [][]byte
}

func newLayout() *layout {
	return &layout{delimiter: ',', position: [columnCount]int{0, 1, 2, 3, 4}, width: columnCount}
}

// adoptDelimiter chooses the one that the line has most of.
func (l *layout) adoptDelimiter(line []byte) {
	l.delimiter = slices.MaxFunc([]byte(",\t;|"), func(a, b byte) int {
		return bytes.Count(line, []byte{a}) - bytes.Count(line, []byte{b})
	})
}

// cut fills l.cells, without quotes, padding or empty cells at the end. It is
// not encoding/csv, in which a stray quote would swallow the lines after it.
func (l *layout) cut(line []byte) {
	l.cells = l.cells[:0]
	start, quoted := 0, false
	for i, c := range line {
		if c == '"' {
			// In a cell that does not start with one, a quote is text, such as an inch mark.
			quoted = !quoted && (line[start] == '"' || bytes.TrimLeft(line[start:], " \t\ufeff")[0] == '"')
		} else if c == l.delimiter && !quoted {
			l.cells = append(l.cells, unwrap(line[start:i]))
			start = i + 1
		}
	}
	l.cells = append(l.cells, unwrap(line[start:]))
	for len(l.cells) > 0 && len(l.cells[len(l.cells)-1]) == 0 {
		l.cells = l.cells[:len(l.cells)-1]
	}
}

func unwrap(cell []byte) []byte {
	if n := len(cell); n > 0 && cell[0]-'0' <= 'z'-'0' && cell[n-1]-'0' <= 'z'-'0' {
		return cell
	}
	cell = bytes.TrimSpace(bytes.TrimPrefix(cell, []byte("\ufeff"))) // Files joined by cat keep their byte-order marks.
	if n := len(cell); n >= 2 && cell[0] == cell[n-1] && (cell[0] == '"' || cell[0] == '\'') {
		return bytes.TrimSpace(cell[1 : n-1])
	}
	return cell
}

// adoptHeader reports whether the cells are a header, and follows its order of
// columns. One with names that are not known counts only before the first
// event, and only if those that are known stand in their usual places.
func (l *layout) adoptHeader(isEarly bool) (bool, error) {
	position, found, isUsual := [columnCount]int{0, 1, 2, 3, 4}, map[int]bool{}, isEarly && len(l.cells) == columnCount
	for i, cell := range l.cells {
		column := slices.IndexFunc(columnNames[:], func(names []string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return simplify(name) == simplify(string(cell)) })
		})
		if column >= 0 && (!found[column] || simplify(string(cell)) == simplify(columnNames[column][0])) {
			position[column], found[column] = i, true
		}
		_, isNumber := parseInt(cell)
		isUsual = isUsual && (column == i || column < 0 && len(cell) > 0 && !isNumber && parseBehavior(cell) == "")
	}
	switch {
	case len(found) == columnCount || isUsual:
		l.position, l.width = position, len(l.cells)
		return true, nil
	case isEarly && len(found) >= 2 && len(l.cells) >= columnCount: // Read in the usual order, its events would be wrong.
		return false, fmt.Errorf("its header has other columns or another order, and does not name all of %s", usualColumns)
	}
	return false, nil
}

var separators = strings.NewReplacer("_", "", " ", "", "-", "")

func simplify(name string) string { return separators.Replace(strings.ToLower(name)) }

// parse reads the cells as an event.
func (l *layout) parse() (e event, f *flaw) {
	if len(l.cells) > l.width || len(l.cells) <= slices.Max(l.position[:]) {
		return e, &flaw{reason: "the line does not have the columns " + usualColumns}
	}
	var numbers [columnCount]int64
	for column, i := range l.position {
		var ok bool
		if column == behaviorType {
			if e.behavior = parseBehavior(l.cells[i]); e.behavior == "" {
				return e, l.flawIn(column, "is none of pv, cart, fav and buy")
			}
		} else if numbers[column], ok = parseInt(l.cells[i]); !ok && column == timestamp {
			return e, l.flawIn(column, "is not a whole number of seconds since 1970")
		} else if !ok {
			return e, l.flawIn(column, "is not a whole number of at most 64 bits")
		}
	}
	e.user, e.item, e.category, e.ts = numbers[userID], numbers[itemID], numbers[categoryID], numbers[timestamp]
	if e.ts >= 1e14 {
		return e, l.flawIn(timestamp, "is in microseconds or nanoseconds, not seconds")
	} else if e.ts >= 1e11 {
		return e, l.flawIn(timestamp, "is in milliseconds, not seconds: divide it by 1000")
	}
	return e, nil
}

func (l *layout) flawIn(column int, fault string) *flaw {
	name := columnNames[column][0]
	return &flaw{field: name, value: string(l.cells[l.position[column]]), reason: name + " " + fault}
}

func parseBehavior(cell []byte) string {
	for _, name := range behaviors {
		if len(cell) == len(name) && (string(cell) == name || bytes.EqualFold(cell, []byte(name))) {
			return name
		}
	}
	return ""
}

// parseInt also takes 12.0, as data frames write a column of integers that has a gap.
func parseInt(cell []byte) (n int64, ok bool) {
	digits, negative := bytes.CutPrefix(bytes.TrimSuffix(cell, []byte(".0")), []byte("-"))
	for _, c := range digits {
		if c-'0' > 9 {
			return 0, false
		}
		n = n*10 + int64(c-'0')
	}
	if len(digits) == 0 || len(digits) > 19 || n < 0 { // 19 digits can overflow only into the sign.
		return 0, false
	}
	if negative {
		n = -n
	}
	return n, true
}
