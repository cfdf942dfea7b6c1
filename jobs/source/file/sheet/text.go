package sheet

import (
	"errors"
	"strconv"
	"strings"
)

// AsText reads text, less the space around it. A workbook's number gives its digits, whatever its format, unless it has lost some.
func (c Cell) AsText() (string, error) {
	stored, ok := c.stored()
	switch {
	case c.isBoolean:
		return c.plain(), nil
	case !ok && !c.inWorkbook:
		return strings.TrimSpace(undefuse(strings.TrimSpace(c.Text))), nil
	case !ok:
		return strings.TrimSpace(c.Text), nil
	case max(stored, -stored) >= 1e15:
		return "", errRounded
	}
	number, err := c.Decimal()
	return number.String(), err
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
