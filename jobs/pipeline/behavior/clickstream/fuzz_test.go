package clickstream

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// FuzzLine wants each number of an accepted line to be what the standard library reads in its cell.
func FuzzLine(f *testing.F) {
	f.Add("1,2,3,pv,1511625600", "9223372036854775807,-2,3.0,BUY,1511625600")
	f.Add("ts;Item ID;uid;note;category;action", `1511625600;"9223372036854775808";'1';"a;b";3; cart ;;`)
	f.Fuzz(func(t *testing.T, first, line string) {
		l := newLayout()
		l.adoptDelimiter([]byte(first))
		l.cut([]byte(first))
		if _, err := l.adoptHeader(true); err != nil {
			return
		}
		l.cut([]byte(line))
		e, flaw := l.parse()
		if flaw != nil {
			return
		}
		for column, got := range map[int]int64{userID: e.user, itemID: e.item, categoryID: e.category, timestamp: e.ts} {
			cell := string(l.cells[l.position[column]])
			if want, err := strconv.ParseInt(strings.TrimSuffix(cell, ".0"), 10, 64); err != nil || got != want {
				t.Errorf("%q was read as %d", cell, got)
			}
		}
		if !slices.Contains([]string{"pv", "cart", "fav", "buy"}, e.behavior) {
			t.Errorf("the behavior is %q", e.behavior)
		}
	})
}
