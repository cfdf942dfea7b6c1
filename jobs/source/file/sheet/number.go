package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// excelDigits is how many digits of a number Excel keeps.
const excelDigits = 15

var (
	yuan        = regexp.MustCompile(`(?i)^([-+(]?) ?(?:¥|CN¥|CNY|RMB) ?| ?(?:元|¥|CNY|RMB)$`)
	plainNumber = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$`)
	// eitherWay is 1.234 or 1,234: a thousand or so, or about one.
	eitherWay    = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	pointGrouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([, '’]\d{3})+(\.\d*)?$`)
	commaDecimal = regexp.MustCompile(`^[-+]?(\d+|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?$`)
	wholeNumber  = regexp.MustCompile(`^([-+]?\d+)(\.0*)?$`)

	errNotNumber = errors.New("is not a number")
	errRounded   = errors.New("was stored as a number, so Excel has rounded it to 15 digits: format the column as text and enter the id again")
)

// Decimal reads a number, with or without grouping, a decimal comma or a yuan sign.
func (c Cell) Decimal() (decimal.Decimal, error) {
	text := c.plain()
	if text == "" {
		return decimal.Zero, errEmpty
	}
	if stored, ok := c.stored(); ok {
		return decimal.NewFromString(strconv.FormatFloat(stored, 'g', excelDigits, 64))
	}

	text = yuan.ReplaceAllString(strings.Replace(text, "−", "-", 1), "$1")
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = "-" + text[1:len(text)-1]
	}
	switch {
	case c.mayUseDecimalComma && eitherWay.MatchString(text):
		return decimal.Zero, fmt.Errorf("could have three decimals or a thousands separator: write %s, or another number of decimals", without(text, ".,"))
	case plainNumber.MatchString(text):
	case pointGrouped.MatchString(text):
		text = without(text, ", '’")
	case commaDecimal.MatchString(text):
		text = strings.Replace(without(text, ". '’"), ",", ".", 1)
	default:
		return decimal.Zero, errNotNumber
	}
	number, err := decimal.NewFromString(text)
	if err != nil {
		return number, errNotNumber
	}
	return number, nil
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
	case parts == nil && plainNumber.MatchString(text) && strings.ContainsAny(text, "eE"):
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

func without(text, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}, text)
}
