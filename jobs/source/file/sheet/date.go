package sheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// DateOrder is the order of day, month and year in a date of digits.
type DateOrder string

// The orders, under PostgreSQL's names for them.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
	YearFirst  DateOrder = "ymd"
)

const (
	// lastSerial is 9999-12-31 as Excel counts days. A larger number may be a date such as 20260131.
	lastSerial = 2958465
	// falseLeapDay is 29 February 1900, which Excel counts although there was none.
	falseLeapDay = 60
)

// layout is for a date whose marks have become single spaces. It has an order if the same text could fit another.
type layout struct {
	text         string
	order        DateOrder
	hasShortYear bool
}

var (
	// exportedSerial is a date of this century that has lost its format.
	exportedSerial = regexp.MustCompile(`^[3-7]\d{4}(\.\d+)?$`)
	dateAndClock   = regexp.MustCompile(`(?i)^(.+?)(?:(?:T|,? +)(\d{1,2}:\d\d.*))?$`)
	dateMarks      = strings.NewReplacer("年", " ", "月", " ", "日", " ", "号", " ", "-", " ", "/", " ", ".", " ", ",", " ")

	// The first group with a layout that fits has all that do.
	dateLayouts = [][]layout{
		{{text: "2006 1 2"}},
		{{"2 1 2006", DayFirst, false}, {"1 2 2006", MonthFirst, false}},
		{{"2 1 06", DayFirst, true}, {"1 2 06", MonthFirst, true}, {"06 1 2", YearFirst, true}},
		{{text: "20060102"}},
		{{text: "2 Jan 2006"}, {text: "2 January 2006"}, {text: "Jan 2 2006"}, {text: "January 2 2006"}},
		{{text: "Mon 2 Jan 2006"}, {text: "Monday 2 January 2006"}, {text: "Monday January 2 2006"}},
		{{"2 Jan 06", "", true}, {"2 January 06", "", true}, {"Jan 2 06", "", true}, {"January 2 06", "", true}},
	}
	clockLayouts = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	zoneLayouts  = []string{"", "Z07:00", "Z0700", "Z07", "UTC", "Z07:00:00"}

	errNotDate   = errors.New("is not a date: write it as 2026-01-31")
	errShortYear = unsettled{errors.New("is not a date with a century: write the year in four digits, " +
		"or give the earliest year that two digits may mean, such as --first-year 1950")}
)

// unsettled is the error for a value that has several readings, of which an option can choose one.
type unsettled struct{ error }

// Date reads a calendar date, as midnight UTC. A time of day after it is ignored.
func (c Cell) Date() (time.Time, error) {
	moment, hasOffset, err := c.Time()
	day := time.Date(moment.Year(), moment.Month(), moment.Day(), 0, 0, 0, 0, time.UTC)
	if err == nil && hasOffset && moment.Format(time.TimeOnly) != "00:00:00" {
		err = errors.New("is a moment, whose date depends on the time zone: write the date alone")
	}
	return day, err
}

// Time reads a date with an optional time of day. Unless it has an offset, it is a wall clock's, given as UTC.
func (c Cell) Time() (moment time.Time, hasOffset bool, err error) {
	if moment, kind := c.isoTime(); kind != Text {
		return moment, kind == Moment, nil
	}
	hasLostFormat := exportedSerial.MatchString(c.Text)
	c.isNumeric = c.isNumeric || hasLostFormat
	if serial, ok := c.stored(); ok && serial < lastSerial+1 && (hasLostFormat || c.format().shape == calendar) {
		moment, err = c.fromSerial(serial)
		return moment, false, err
	}
	if c.IsEmpty() {
		return moment, false, errEmpty
	}
	date, clock := c.dateAndClock()
	day, err := c.column().readDate(date)
	if err != nil || clock == "" {
		return day, false, err
	}
	text := day.Format(time.DateOnly+" ") + strings.ToUpper(without(clock, " "))
	for _, zone := range zoneLayouts {
		for _, clock := range clockLayouts {
			if moment, err := time.Parse(time.DateOnly+" "+clock+zone, text); err == nil {
				return moment, zone != "", nil
			}
		}
	}
	return moment, false, errors.New("has a time of day that cannot be read: write it as 2026-01-31 18:30")
}

// isoTime reads the spellings that programs write, far quicker than the search for all others. Those give Text.
func (c Cell) isoTime() (time.Time, Kind) {
	if len(c.Text) < len(time.DateOnly) || c.Text[4] != '-' {
		return time.Time{}, Text
	}
	usual, kind := time.DateTime, WallClock
	if len(c.Text) == len(time.DateOnly) {
		usual, kind = time.DateOnly, Date
	} else if c.Text[len(time.DateOnly)] == 'T' {
		usual, kind = time.RFC3339, Moment
	}
	if moment, err := time.Parse(usual, c.Text); err == nil && moment.Year() > 0 {
		return moment, kind
	}
	return time.Time{}, Text
}

func (c Cell) fromSerial(serial float64) (time.Time, error) {
	// The library would round to seconds, and so move a day's last moments to the next.
	days, fraction := math.Modf(serial)
	from1904 := c.grid != nil && c.grid.from1904
	if days < 1 || days == falseLeapDay && !from1904 {
		return time.Time{}, errNotDate
	}
	day, err := excelize.ExcelDateToTime(days, from1904)
	return day.Add(time.Duration(fraction * float64(dayLength))).Round(time.Millisecond), err
}

func (c Cell) dateAndClock() (date, clock string) {
	if parts := dateAndClock.FindStringSubmatch(c.plain()); parts != nil {
		return parts[1], parts[2]
	}
	return "", ""
}

// reading is a day that a text could mean.
type reading struct {
	layout
	day time.Time
}

func readingsOf(date string) (readings []reading) {
	text := strings.Join(strings.Fields(dateMarks.Replace(date)), " ")
	for _, group := range dateLayouts {
		for _, l := range group {
			if l.order != "" && l.order != YearFirst && strings.Contains(date, "年") { // It follows the year.
				continue
			}
			if day, err := time.Parse(l.text, text); err == nil && day.Year() > 0 { // PostgreSQL has no year 0.
				readings = append(readings, reading{l, day})
			}
		}
		if len(readings) > 0 {
			break
		}
	}
	return readings
}

// dateOrders returns those that the cell fits, if it is a date that needs one.
func (c Cell) dateOrders() (orders []DateOrder) {
	date, _ := c.dateAndClock()
	for _, r := range readingsOf(date) {
		if r.order != "" {
			orders = append(orders, r.order)
		}
	}
	return orders
}

func (h *habits) readDate(date string) (time.Time, error) {
	readings := readingsOf(date)
	if len(readings) == 0 {
		return time.Time{}, errNotDate
	}
	if readings[0].hasShortYear {
		if h.FirstYear == 0 {
			return time.Time{}, errShortYear
		} else if readings = inCentury(readings, h.FirstYear); len(readings) == 0 {
			return time.Time{}, errNotDate
		}
	}
	if h.DateOrder != "" && readings[0].order != "" {
		if readings = inOrder(readings, h.DateOrder); len(readings) == 0 {
			return time.Time{}, unsettled{fmt.Errorf("is not a date in the order %s, which --date-order gives", h.DateOrder)}
		}
	}
	if otherDay(readings) != nil {
		if fitting := inOrder(readings, h.dateOrders()...); len(fitting) > 0 {
			readings = fitting
		}
	}
	if other := otherDay(readings); other != nil {
		return time.Time{}, unsettled{fmt.Errorf("could be %s or %s: write the year first, or give --date-order %s or %s",
			readings[0].day.Format(time.DateOnly), other.day.Format(time.DateOnly), readings[0].order, other.order)}
	}
	return readings[0].day, nil
}

// otherDay returns a reading that disagrees with the first, or nil.
func otherDay(readings []reading) *reading {
	for i := range readings {
		if !readings[i].day.Equal(readings[0].day) {
			return &readings[i]
		}
	}
	return nil
}

func inOrder(readings []reading, orders ...DateOrder) []reading {
	return slices.DeleteFunc(slices.Clone(readings), func(r reading) bool { return !slices.Contains(orders, r.order) })
}

// inCentury moves readings into the hundred years from firstYear on, and drops a leap day that is none there.
func inCentury(readings []reading, firstYear int) (moved []reading) {
	for _, r := range readings {
		year := firstYear + ((r.day.Year()-firstYear)%100+100)%100
		if day := r.day.AddDate(year-r.day.Year(), 0, 0); day.Day() == r.day.Day() {
			moved = append(moved, reading{r.layout, day})
		}
	}
	return moved
}
