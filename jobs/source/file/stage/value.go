package stage

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"strata/jobs/source/file/sheet"
)

const roundAdvice = "give --round to allow that"

var errNoZone = errors.New("needs a time zone, and no single pipeline reads the table to give it one: give --time-zone")

// read spells a cell that is not empty as PostgreSQL reads the column's type.
func (l *landing) read(c column, cell sheet.Cell) (string, error) {
	if c.IsWhole {
		return l.readWhole(cell)
	}
	switch c.Type {
	case "numeric", "money":
		number, err := cell.Decimal()
		return number.StringFixed(max(-number.Exponent(), 0)), err // String would make 1.1 of 1.10.
	case "float4":
		return l.readFloat(cell, 32)
	case "float8":
		return l.readFloat(cell, 64)
	case "bool":
		value, err := cell.Bool()
		return strconv.FormatBool(value), err
	case "date", "timestamp", "timestamptz":
		if cell.Text == "infinity" || cell.Text == "-infinity" {
			return cell.Text, nil
		} else if c.Type == "date" {
			return l.readDate(cell)
		}
		return l.readTime(cell, c.Type == "timestamptz")
	case "time":
		return cell.Clock()
	case "interval":
		return cell.Duration()
	default:
		if cell.IsPadded() {
			l.Trimmed++
		}
		return cell.AsText()
	}
}

func (l *landing) readWhole(cell sheet.Cell) (string, error) {
	number, err := cell.Decimal()
	if err == nil && !number.IsInteger() && !l.Round {
		err = errors.New("is not a whole number, and would be rounded: " + roundAdvice)
	}
	// A long number with an exponent is an id that has lost digits.
	if err == nil && number.Exponent() > 0 && number.NumDigits()+int(number.Exponent()) >= 12 {
		_, err = cell.ID()
	}
	return number.Round(0).String(), err
}

func (l *landing) readFloat(cell sheet.Cell, bits int) (string, error) {
	read := cell.Decimal
	if bits == 64 {
		read = cell.Float
	}
	number, err := read()
	if err == nil && !l.Round && !sheet.IsFloat(number, bits) {
		err = errors.New("has more digits than its column's floating-point type, and would be rounded: " + roundAdvice)
	}
	return number.String(), err
}

func (l *landing) readDate(cell sheet.Cell) (string, error) {
	moment, _, err := cell.Time()
	if hour, minute, second := moment.Clock(); err != nil || hour+minute+second+moment.Nanosecond() == 0 {
		return moment.Format(time.DateOnly), err
	}
	day, err := cell.Date()
	if err == nil && !l.Round {
		err = errors.New("has a time of day, which a date column would drop: " + roundAdvice)
	}
	return day.Format(time.DateOnly), err
}

func (l *landing) readTime(cell sheet.Cell, keepsOffset bool) (string, error) {
	const wallClock = "2006-01-02 15:04:05.999999"
	moment, hasOffset, err := cell.Time()
	switch {
	case err != nil:
		return "", err
	case moment.Nanosecond()%int(time.Microsecond) != 0 && !l.Round:
		return "", errors.New("is finer than PostgreSQL's microseconds, and would be cut: " + roundAdvice)
	case hasOffset && keepsOffset:
		return moment.Format(wallClock + "Z07:00:00"), nil
	case !hasOffset && !keepsOffset:
		return moment.Format(wallClock), nil
	case l.zone == nil:
		return "", errNoZone
	case keepsOffset:
		err = l.checkOccursOnce(moment, "add its offset, as in 01:30-05:00")
		return moment.Format(wallClock+" ") + l.zone.String(), err
	}
	_, offset := moment.In(l.zone).Zone()
	wall := moment.UTC().Add(time.Duration(offset) * time.Second)
	return wall.Format(wallClock), l.checkOccursOnce(wall, "make the column a timestamptz, which can tell the two apart")
}

// checkOccursOnce refuses a time for which PostgreSQL would pick one of two moments, or another time.
func (l *landing) checkOccursOnce(wall time.Time, adviceIfTwice string) error {
	switch sheet.Occurrences(wall, l.zone) {
	case 0:
		return fmt.Errorf("is in the hour that the clocks of %s skip: correct it, or check --time-zone", l.zone)
	case 2:
		return fmt.Errorf("is in the hour that the clocks of %s repeat: %s", l.zone, adviceIfTwice)
	}
	return nil
}
