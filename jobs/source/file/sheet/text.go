package sheet

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/shopspring/decimal"
)

// guardedDigits is how exports keep Excel from taking a code for a number. Excel shows the digits alone.
var guardedDigits = regexp.MustCompile(`^="\d+"$`)

// AsText reads text, less the space around it. A workbook's number keeps the zeros that its format shows, and its
// dates and times are spelt as in ISO 8601.
func (c Cell) AsText() (string, error) {
	_, isNumber := c.stored()
	switch {
	case c.isBoolean:
		return c.plain(), nil
	case isNumber:
		return c.numberAsText()
	case strings.IndexByte(c.Text, 0) >= 0:
		return "", errors.New("has a NUL character, which PostgreSQL cannot store: remove it")
	case c.grid == nil && strings.HasPrefix(c.Text, `="`) && guardedDigits.MatchString(c.Text):
		return c.plain(), nil
	case c.grid == nil:
		return trimSpace(undefuse(trimSpace(c.Text))), nil
	default:
		return trimSpace(c.Text), nil
	}
}

// IsPadded says whether the text has space around it, which [Cell.AsText] takes off.
func (c Cell) IsPadded() bool { return len(trimSpace(c.Text)) < len(c.Text) }

// trimSpace spares the control characters that Unicode counts as space, such as a form feed.
func trimSpace(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) && r != '\v' && r != '\f' && r != '\u0085'
	})
}

func (c Cell) numberAsText() (string, error) {
	f := c.format()
	switch f.shape {
	case calendar:
		moment, _, err := c.Time()
		return strings.TrimSuffix(moment.Format(time.DateTime+".999"), " 00:00:00"), err
	case clock, elapsed:
		return c.Duration()
	}
	number, err := c.Decimal()
	switch {
	case err != nil:
		return "", err
	case f.shape == grouped && number.Equal(number.Round(int32(f.decimals))): //nolint:gosec // at most 30
		return number.StringFixed(int32(f.decimals)), nil //nolint:gosec // the same
	case f.shape == pattern:
		if shown, err := c.grid.book.GetCellValue(c.grid.name, c.name()); err != nil || showsAll(shown, number) {
			return trimSpace(shown), err
		}
	}
	return number.String(), nil
}

// showsAll says whether a formatted number has its sign and all its digits.
func showsAll(shown string, number decimal.Decimal) bool {
	digits := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}, shown)
	return strings.Contains(digits, strings.TrimLeft(without(number.String(), "-."), "0")) &&
		(!number.IsNegative() || strings.Contains(shown, "-"))
}

// Bool reads yes or no in its usual spellings.
func (c Cell) Bool() (bool, error) {
	switch text := strings.ToLower(c.plain()); text {
	case "yes", "y", "是":
		return true, nil
	case "no", "n", "否":
		return false, nil
	default:
		value, err := strconv.ParseBool(text)
		if err != nil {
			return false, errors.New("is neither true nor false")
		}
		return value, nil
	}
}
