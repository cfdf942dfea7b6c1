package sheet

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// Kind is what a cell holds, going by its spelling or its format.
type Kind int

// The kinds. Those after Boolean are numbers, dates and times.
const (
	Empty Kind = iota
	Text
	Boolean
	Integer
	Number
	Date
	// WallClock is a date and a time of day, and a Moment also has an offset.
	WallClock
	Moment
	TimeOfDay
	Duration
)

// codeDigits is the length from which digits may not fit a bigint.
const codeDigits = 19

var (
	// code could be read as a number, but would lose something: 007, +8613800000000, 12E3, 555 123 456,
	// 192.168.100.200, TOP 10, or more digits than an id that fits a bigint is sure to have.
	code = regexp.MustCompile(`^-?0\d|^\+\d+$|^\d+[eE]\d+$|^\d+( \d+)+$|^\d+(\.\d+){2,}$|` +
		`^-?\d{` + strconv.Itoa(codeDigits) + `,}$|^[A-Z]{3} ?\d+$|^\d+ ?[A-Z]{3}$`)
	// version could be a date, but those with dots and a short year are padded: 01.02.10.
	version = regexp.MustCompile(`^\d\.\d\d?\.\d\d$`)
	// shownCode is a number that its format makes a code: 02134, 123-4567 or SKU0042.
	shownCode       = regexp.MustCompile(`^\D*0\d|\d[- ]\d`)
	hoursAndMinutes = regexp.MustCompile(`^-?\d+:[0-5]\d(:[0-5]\d(\.\d+)?)?$`)
	withinDay       = regexp.MustCompile(`(?i)^([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?$|` +
		`^(0?\d|1[0-2]):[0-5]\d(:[0-5]\d)? ?[AP]M$`)
)

// Kind is the narrowest that keeps the cell's value. One that only an option could read still has its kind.
func (c Cell) Kind() Kind {
	if c.IsEmpty() {
		return Empty
	} else if _, ok := c.stored(); ok {
		return c.storedKind()
	}
	text := c.plain()
	// The usual values need none of the patterns below.
	if _, kind := c.isoTime(); kind != Text {
		return kind
	} else if isDigits(text) && text[0] != '0' && len(text) < codeDigits {
		return Integer
	}
	if _, err := c.Bool(); err == nil && len(text) > 1 { // A single letter or digit may be a grade.
		return Boolean
	}
	if version.MatchString(text) {
		return Text
	}
	if number, err := c.Decimal(); isReadable(err) {
		// Only a program that groups digits puts no-break spaces between them.
		if code.MatchString(text) && !strings.ContainsAny(trimSpace(c.Text), "\u00a0\u202f") {
			return Text
		}
		return c.numberKind(text, number, err)
	}
	switch {
	case withinDay.MatchString(text):
		return TimeOfDay
	case hoursAndMinutes.MatchString(text):
		return Duration
	}
	_, hasOffset, err := c.Time()
	switch _, clock := c.dateAndClock(); {
	case !isReadable(err):
		return Text
	case hasOffset:
		return Moment
	case clock != "":
		return WallClock
	}
	return Date
}

func (c Cell) storedKind() Kind {
	text, err := c.AsText()
	switch shape := c.format().shape; {
	case shape == calendar && len(text) == len(time.DateOnly):
		return Date
	case shape == calendar:
		return WallClock
	case shape == clock && withinDay.MatchString(text):
		return TimeOfDay
	case shape == clock || shape == elapsed:
		return Duration
	case err == nil && shape == pattern && shownCode.MatchString(text):
		return Text
	}
	number, err := c.Decimal()
	return c.numberKind(text, number, err)
}

func (c Cell) numberKind(text string, number decimal.Decimal, err error) Kind {
	if err == nil && number.Exponent() >= 0 && !strings.ContainsAny(text, ".eE%") && c.Currency() == "" {
		return Integer
	}
	return Number
}

func isReadable(err error) bool {
	_, needsOption := errors.AsType[unsettled](err)
	return err == nil || needsOption
}

// With returns the narrowest kind that holds the values of both.
func (k Kind) With(other Kind) Kind {
	narrow, wide := min(k, other), max(k, other)
	switch {
	case narrow == Empty, narrow == wide,
		narrow == Integer && wide == Number,
		narrow >= Date && wide <= Moment,
		narrow == TimeOfDay && wide == Duration:
		return wide
	}
	return Text
}
