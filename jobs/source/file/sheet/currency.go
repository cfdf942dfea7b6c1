package sheet

import (
	"regexp"
	"strings"

	"golang.org/x/text/currency"
)

// Yuan is what [Cell.Currency] gives for any spelling of it.
const Yuan = "¥"

// currencySign is a symbol such as $ or HK$, three capitals that may be a code, or a usual abbreviation.
const currencySign = `((?i:CN¥|CNY|RMB)|[A-Z]{0,3}\p{Sc}|[A-Z]{3}|元|円|zł|Kč|kr\.?)`

var (
	signBefore = regexp.MustCompile(`^([-+(]?) ?` + currencySign + ` *(.+)$`)
	signAfter  = regexp.MustCompile(`^(.+?) *` + currencySign + `(\)?)$`)
)

// Currency returns the sign or code beside an amount, or "".
func (c Cell) Currency() string {
	_, sign := cutCurrency(c.plain())
	return sign
}

func cutCurrency(text string) (amount, sign string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '$' || r > '9' }) {
		return text, ""
	}
	amount = text
	if parts := signBefore.FindStringSubmatch(amount); parts != nil {
		amount, sign = parts[1]+parts[3], currencyOf(parts[2])
		if sign == "" {
			return text, ""
		}
	}
	// Both sides may have one, as in ¥5元.
	if parts := signAfter.FindStringSubmatch(amount); parts != nil {
		if after := currencyOf(parts[2]); after != "" && (sign == "" || sign == after) {
			amount, sign = parts[1]+parts[3], after
		}
	}
	return amount, sign
}

// currencyOf returns one spelling for a sign, or "" if it is no currency's.
func currencyOf(sign string) string {
	switch strings.ToUpper(sign) {
	case "CN¥", "CNY", "RMB", "元":
		return Yuan
	case "¢": // A hundredth is no amount of the whole.
		return ""
	}
	if _, err := currency.ParseISO(sign); err != nil && len(sign) == 3 && strings.Trim(sign, capitals) == "" {
		return ""
	}
	return sign
}

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
