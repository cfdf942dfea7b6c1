package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// ExcelDigits is how many digits of a number Excel keeps.
const ExcelDigits = 15

// DecimalMark is what stands before a number's decimals.
type DecimalMark string

// The decimal marks.
const (
	Point DecimalMark = "point"
	Comma DecimalMark = "comma"
)

var (
	plainNumber = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)
	// The second way to group is India's: 12,34,567.
	pointGrouped = regexp.MustCompile(`^[-+]?([1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?$`)
	commaDecimal = regexp.MustCompile(`^[-+]?(\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+([eE][-+]\d{1,3})?)?$`)
	wholeNumber  = regexp.MustCompile(`^([-+]?\d+)(\.0*)?$`)

	errNotNumber = errors.New("is not a number")
	errRounded   = errors.New("was stored as a number, so Excel has rounded it to 15 digits: " +
		"format the column as text and enter the id again")
)

// Decimal reads a number, with or without grouping, a decimal comma or a currency sign.
func (c Cell) Decimal() (decimal.Decimal, error) {
	if stored, ok := c.stored(); ok {
		return c.storedDecimal(stored)
	} else if c.IsEmpty() {
		return decimal.Zero, errEmpty
	}
	text, sign := c.amount()
	marks := marksOf(text)
	if len(marks) == 0 {
		return decimal.Zero, errNotNumber
	}
	if err := c.column().keepCurrency(sign); err != nil {
		return decimal.Zero, err
	}
	mark, err := c.chooseMark(text, marks)
	if err != nil {
		return decimal.Zero, err
	} else if mark == Comma {
		text = strings.Replace(without(text, "."), ",", ".", 1)
	}
	number, err := decimal.NewFromString(without(text, ", '’"))
	if err != nil {
		return number, errNotNumber
	}
	return number, nil
}

// Float reads a number for a floating-point column, which takes a workbook's number bit for bit.
func (c Cell) Float() (decimal.Decimal, error) {
	if stored, ok := c.stored(); ok {
		return decimal.NewFromFloat(stored), nil
	}
	return c.Decimal()
}

// IsFloat says whether a floating-point number of so many bits keeps all of a number's digits.
func IsFloat(number decimal.Decimal, bits int) bool {
	const alwaysKept, usualExponent = 6, 30
	if exponent := number.Exponent(); number.NumDigits() <= alwaysKept && max(exponent, -exponent) < usualExponent {
		return true
	}
	float, err := strconv.ParseFloat(number.String(), bits)
	if err != nil {
		return false
	}
	// The shortest spelling is not the only true one: C prints 0.1 as 0.10000000000000001.
	for _, decimals := range []int{-1, Digits(number.String()) - 1} {
		spelt, err := decimal.NewFromString(strconv.FormatFloat(float, 'e', decimals, bits))
		if err == nil && spelt.Equal(number) {
			return true
		}
	}
	return false
}

// Digits counts those of a number, from the first to the last that is not zero.
func Digits(number string) int {
	number, _, _ = strings.Cut(number, "e")
	number = strings.Trim(number, "-0.")
	return len(number) - strings.Count(number, ".")
}

// storedDecimal keeps the digits that the file has, less the noise of binary sums, as in 0.30000000000000004.
func (c Cell) storedDecimal(stored float64) (decimal.Decimal, error) {
	// Noise follows a run of zeros or nines, far to the right of any cent.
	const mostDigitsBeforeNoise, largestWithNoise = 12, 1e12
	size := math.Abs(stored)
	if size >= 1e15 {
		return decimal.Zero, errRounded
	}
	shown := strconv.FormatFloat(stored, 'g', ExcelDigits, 64)
	if size < largestWithNoise && Digits(shown) <= mostDigitsBeforeNoise {
		return decimal.NewFromString(shown)
	}
	written, err := decimal.NewFromString(c.Text)
	if err == nil && IsFloat(written, 64) {
		return decimal.NewFromFloat(stored), nil
	}
	return written, err
}

// amount is the text without its currency, and with an accountant's brackets or trailing minus as a leading one.
func (c Cell) amount() (text, sign string) {
	text, sign = cutCurrency(strings.Replace(c.plain(), "−", "-", 1))
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = "-" + text[1:len(text)-1]
	} else if size, ok := strings.CutSuffix(text, "-"); ok {
		text = "-" + size
	}
	return text, sign
}

// keepCurrency refuses a second currency in a column, since only the numbers are stored.
func (h *habits) keepCurrency(sign string) error {
	if h.currency = cmp.Or(h.currency, sign); sign != "" && sign != h.currency {
		return fmt.Errorf("is in another currency than the %s above it: give the currency a column of its own", h.currency)
	}
	return nil
}

// marksOf returns the decimal marks with which text is a number.
func marksOf(text string) (marks []DecimalMark) {
	// The usual numbers need no pattern. Only three digits after a point may be a group.
	if whole, decimals, hasPoint := strings.Cut(text, "."); isDigits(whole) && !hasPoint {
		return []DecimalMark{Point, Comma}
	} else if isDigits(whole) && isDigits(decimals) && len(decimals) != 3 {
		return []DecimalMark{Point}
	}
	if plainNumber.MatchString(text) || pointGrouped.MatchString(text) {
		marks = append(marks, Point)
	}
	if !strings.ContainsAny(text, ".,") && len(marks) > 0 || commaDecimal.MatchString(text) {
		marks = append(marks, Comma)
	}
	return marks
}

func (c Cell) decimalMarks() []DecimalMark {
	if c.isNumeric {
		return nil
	}
	text, _ := c.amount()
	return marksOf(text)
}

// chooseMark decides for 1.234 or 1,234, which are a thousand or so, or about one.
func (c Cell) chooseMark(text string, marks []DecimalMark) (DecimalMark, error) {
	if !strings.ContainsAny(text, ".,") {
		return Point, nil
	}
	column := c.column()
	switch given := column.DecimalMark; {
	case given != "" && !slices.Contains(marks, given):
		return "", unsettled{fmt.Errorf("is not a number with a decimal %s, which --decimal-mark gives", given)}
	case given != "":
		return given, nil
	case len(marks) == 1:
		return marks[0], nil
	}
	if marks = column.decimalMarks(); len(marks) == 1 || len(marks) == 2 && !c.mayUseDecimalComma {
		return marks[0], nil
	}
	return "", unsettled{errors.New("could have three decimals or a thousands separator: " +
		"write it with another number of decimals, or give --decimal-mark point or comma")}
}

// ID reads a whole number of which every digit matters.
func (c Cell) ID() (int64, error) {
	text := c.plain()
	if stored, ok := c.stored(); ok {
		if max(stored, -stored) >= 1e15 {
			return 0, errRounded
		}
		text = strconv.FormatFloat(stored, 'f', -1, 64)
	}
	parts := wholeNumber.FindStringSubmatch(text)
	switch {
	case text == "":
		return 0, errEmpty
	case parts == nil && len(marksOf(text)) > 0 && strings.ContainsAny(text, "eE"):
		return 0, errRounded
	case parts == nil:
		return 0, errors.New("is not an id: write digits only")
	}
	id, err := strconv.ParseInt(parts[1], 10, 64)
	if err != nil {
		return 0, errors.New("is too long for an id")
	}
	return id, nil
}

// IDs reads one or more ids, separated by commas, 、, semicolons or line breaks.
func (c Cell) IDs() ([]int64, error) {
	var ids []int64
	for text := range strings.FieldsFuncSeq(c.plain(), func(r rune) bool { return strings.ContainsRune(",、;\r\n", r) }) {
		part := c
		if part.Text = text; part.IsEmpty() {
			continue
		}
		id, err := part.ID()
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	if len(ids) == 0 {
		return nil, errEmpty
	}
	return ids, nil
}

// stored returns the number in a workbook's numeric cell.
func (c Cell) stored() (float64, bool) {
	if !c.isNumeric || !plainNumber.MatchString(c.Text) {
		return 0, false
	}
	number, err := strconv.ParseFloat(c.Text, 64)
	return number, err == nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func without(text, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}, text)
}
