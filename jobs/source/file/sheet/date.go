package sheet

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// lastSerial is 9999-12-31 as Excel counts days. A larger number may be a date such as 20260131.
const lastSerial = 2958465

var (
	// exportedSerial is a date of this century that lost its format before it was saved as text.
	exportedSerial = regexp.MustCompile(`^[3-7]\d{4}(\.\d+)?$`)
	dateAndClock   = regexp.MustCompile(`(?i)^(.+?)(?:(?:T|,? +)(\d{1,2}:\d\d.*))?$`)
	dateMarks      = strings.NewReplacer("年", " ", "月", " ", "日", " ", "号", " ", "-", " ", "/", " ", ".", " ", ",", " ")

	// Layouts are for a date whose marks have become single spaces. Those that fit must agree.
	dateLayouts = []string{
		"2006 1 2", "20060102", "2 1 2006", "1 2 2006",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06",
		"Mon 2 Jan 2006", "Monday 2 January 2006", "Monday January 2 2006",
	}
	clockLayouts = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	zoneLayouts  = []string{"", "Z07:00", "Z0700", "Z07", "UTC"}

	errNotDate = errors.New("is not a date: write it as 2026-01-31")
)

// Date reads a calendar date, as midnight UTC. A time of day after it is ignored.
func (c Cell) Date() (time.Time, error) {
	moment, hasOffset, err := c.Time()
	day := time.Date(moment.Year(), moment.Month(), moment.Day(), 0, 0, 0, 0, time.UTC)
	if err == nil && hasOffset && moment.Format(time.TimeOnly) != "00:00:00" {
		err = errors.New("is a moment, whose date depends on the time zone: write the date alone")
	}
	return day, err
}

// Clock reads a time of day or a duration. A workbook keeps those as fractions of a day.
func (c Cell) Clock() (string, error) {
	days, ok := c.stored()
	if !ok {
		return c.AsText()
	} else if days < 0 || days >= 1 {
		return "", errors.New("is a number that could be days, hours or seconds: write it as text, such as 26:30:00")
	}
	return time.Time{}.Add(time.Duration(days * float64(24*time.Hour))).Round(time.Millisecond).Format("15:04:05.999"), nil
}

// Time reads a date with an optional time of day. Unless it has an offset, it is a wall clock's, given as UTC.
func (c Cell) Time() (moment time.Time, hasOffset bool, err error) {
	c.isNumeric = c.isNumeric || exportedSerial.MatchString(c.Text)
	if serial, ok := c.stored(); ok && serial >= 1 && serial <= lastSerial {
		// The library would round to seconds, and so move a day's last moments to the next.
		days, fraction := math.Modf(serial)
		moment, err = excelize.ExcelDateToTime(days, c.from1904)
		return moment.Add(time.Duration(fraction * float64(24*time.Hour))).Round(time.Millisecond), false, err
	}
	if c.IsEmpty() {
		return moment, false, errEmpty
	}
	parts := dateAndClock.FindStringSubmatch(c.plain())
	if parts == nil {
		return moment, false, errNotDate
	}
	day, err := parseDate(parts[1])
	if err != nil || parts[2] == "" {
		return day, false, err
	}
	text := day.Format(time.DateOnly+" ") + strings.ToUpper(without(parts[2], " "))
	for _, zone := range zoneLayouts {
		for _, clock := range clockLayouts {
			if moment, err := time.Parse(time.DateOnly+" "+clock+zone, text); err == nil {
				return moment, zone != "", nil
			}
		}
	}
	return moment, false, errors.New("has a time of day that cannot be read: write it as 2026-01-31 18:30")
}

func parseDate(text string) (day time.Time, err error) {
	text, err = strings.Join(strings.Fields(dateMarks.Replace(text)), " "), errNotDate
	for _, layout := range dateLayouts {
		parsed, parseErr := time.Parse(layout, text)
		if parseErr != nil || parsed.Year() == 0 { // PostgreSQL has no year 0.
			continue
		}
		if err == nil && !parsed.Equal(day) {
			return day, fmt.Errorf("could be %s or %s: write the year first", day.Format(time.DateOnly), parsed.Format(time.DateOnly))
		}
		day, err = parsed, nil
	}
	return day, err
}
