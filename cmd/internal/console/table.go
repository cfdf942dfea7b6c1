package console

import (
	"cmp"
	"fmt"
	"strconv"
)

// A table's order, pages and total.

// totalPrefix names the values by which every row carries the totals. They are no columns of its result.
const totalPrefix = "total "

// ordered is the block's query in the order that the request chooses: by a column's position, negative for descending.
func (s *shown) ordered() (string, error) {
	sql, err := s.V.statement(s.source)
	if err != nil {
		return "", err
	}
	columns := "*"
	if len(s.totals) > 0 {
		columns += ", " + eachColumn(`sum(%[1]s) over () as "`+totalPrefix+`%[1]s"`, s.totals)
	}
	sql = "select " + columns + " from (" + sql + ") as listed"
	position, _ := strconv.ParseInt(s.V.r.URL.Query().Get(s.ID+".sort"), 10, 8)
	if position == 0 {
		return sql, nil
	}
	direction := "asc"
	if position < 0 {
		position, direction = -position, "desc"
	}
	if head, err := s.V.query(sql + " limit 0"); err != nil {
		return "", err
	} else if position > int64(len(head.columns)) {
		return "", errNotFound
	}
	return fmt.Sprintf("%s order by %d %s nulls last, listed", sql, position, direction), nil
}

// readPage reads the rows that the request asks for, or the first ones if the list has become too short for that.
func (s *shown) readPage() error {
	sql, err := s.ordered()
	if err != nil {
		return err
	}
	size := cmp.Or(s.pageRows, 15)
	read := func(number int) (result, error) {
		return s.V.query(fmt.Sprintf("%s limit %d offset %d", sql, size+1, (number-1)*size))
	}
	number, _ := strconv.Atoi(s.V.r.URL.Query().Get(s.ID + ".page"))
	number = min(max(number, 1), exportRows)
	if s.result, err = read(number); err == nil && number > 1 && len(s.rows) == 0 {
		number = 1
		s.result, err = read(number)
	}
	if number > 1 {
		s.Previous = s.V.Here(s.ID+".page", strconv.Itoa(number-1)) + "#" + s.ID
	}
	if len(s.rows) > size {
		s.rows, s.Next = s.rows[:size], s.V.Here(s.ID+".page", strconv.Itoa(number+1))+"#"+s.ID
	}
	return err
}

// totalOf takes the totals out of any of the block's rows.
func (s *shown) totalOf(r row) row {
	total := row{}
	for _, name := range s.totals {
		total[name] = r[totalPrefix+name]
	}
	return total
}

func (s *shown) addTotal() {
	if len(s.totals) == 0 || len(s.rows) == 0 {
		return
	}
	total := s.totalOf(s.rows[0])
	for i := range s.Columns {
		c := cell{column: &s.Columns[i]}
		if value := total[c.Name]; value != "" {
			c.Text = s.V.write(c.format, value, total)
		}
		s.Total = append(s.Total, c)
	}
	s.Total[0].Text = s.V.say("table.total")
}
