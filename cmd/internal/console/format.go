package console

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"strata/cmd/internal/cli/export"
	"strata/cmd/internal/cli/report"
)

// format is how a column's values are shown. fields.tsv gives each column name one.
type format string

// Formats that are more than a way to write a value.
const (
	formatKey   format = "key"   // not shown, but exported and available to links and buttons
	formatState format = "state" // a coloured badge
	formatBar   format = "bar"   // a fraction with a bar
	formatScore format = "score" // 0 to 10 with a bar
	formatHeat  format = "heat"  // a fraction on a shade
)

// numberFormats write a number times a factor, to so many decimals, between a prefix and a suffix.
var numberFormats = map[format]struct {
	factor         int64
	decimals       int
	prefix, suffix string
}{
	"count":     {1, 0, "", ""},
	"decimal":   {1, 1, "", ""},
	"precise":   {1, 2, "", ""},
	"money":     {1, 2, "¥", ""},
	"percent":   {100, 1, "", "%"},
	formatBar:   {100, 1, "", "%"},
	formatHeat:  {100, 1, "", "%"},
	formatScore: {1, 1, "", ""},
}

func (f format) isNumber() bool {
	_, ok := numberFormats[f]
	return ok || f == "duration" || f == "bytes"
}

// inFiles is the kind of cell that an export gives a column of this format and type. Text is as on the screen.
func (f format) inFiles(typeOID uint32) export.Kind {
	switch spec, isNumber := numberFormats[f]; {
	case spec.suffix == "%":
		return export.Rate
	case f == "money":
		return export.Money
	case isNumber:
		return export.Number
	case f == "time":
		return export.Moment
	case f == "plain" && typeOID == pgtype.DateOID:
		return export.Date
	default:
		return export.Text
	}
}

// write turns a value, as PostgreSQL prints it, into text for people. Numbers never pass through a float.
func (v *visit) write(f format, value string, r row) string {
	switch {
	case f == "site":
		return v.siteName(r["pipeline"], value)
	case f == "finding" || f == "advice": // etl.findings speaks English, and of psql
		return cmp.Or(v.Optional(string(f)+"."+r["finding"]), value)
	case value == "":
		return ""
	}
	if spec, ok := numberFormats[f]; ok {
		number, ok := new(big.Rat).SetString(value)
		if !ok {
			return value
		}
		number.Mul(number, big.NewRat(spec.factor, 1))
		digits, isNegative := strings.CutPrefix(number.FloatString(spec.decimals), "-")
		whole, _, _ := strings.Cut(digits, ".")
		digits = report.Grouped(whole) + digits[len(whole):]
		if isNegative && strings.Trim(digits, "0.") != "" {
			return "−" + spec.prefix + digits + spec.suffix
		}
		return spec.prefix + digits + spec.suffix
	}
	switch f {
	case "word", formatState:
		return cmp.Or(v.Optional("word."+value), value)
	case "path":
		return v.writeEach(strings.Split(value, ">"), " → ")
	case "words":
		return v.writeEach(strings.Split(value, ","), ", ")
	case "days", "span": // A span has a column, and days a line of their own.
		return parseDays(value).String()
	case "month":
		return shorten(value, "-01")
	case "time":
		return shorten(value, "-01-02 15:04")
	case "ago":
		seconds, _ := strconv.ParseFloat(value, 64)
		return v.say("time.ago", v.duration(float64(max(int64(seconds), 1))))
	case "duration":
		seconds, _ := strconv.ParseFloat(value, 64)
		return v.duration(seconds)
	case "bytes":
		size, _ := strconv.ParseFloat(value, 64)
		unit := min(int(math.Log10(max(size, 1e3))/3), 4)
		return fmt.Sprintf("%.1f %cB", size/math.Pow(1e3, float64(unit)), " kMGT"[unit])
	default:
		return value
	}
}

func (v *visit) writeEach(words []string, separator string) string {
	for i, word := range words {
		words[i] = v.write("word", word, nil)
	}
	return strings.Join(words, separator)
}

// shorten keeps a time's year, which may have five digits or be BC, and as much of the rest as the layout has.
func shorten(value, afterYear string) string {
	yearLength := strings.Index(value, "-")
	if yearLength <= 0 {
		return value // It is infinite.
	}
	value, isBC := strings.CutSuffix(value, " BC")
	value = value[:min(len(value), yearLength+len(afterYear))]
	if isBC {
		return value + " BC"
	}
	return value
}

func (l language) duration(seconds float64) string {
	switch d := time.Duration(seconds * float64(time.Second)); {
	case d < time.Second:
		return l.say("time.milliseconds", d.Milliseconds())
	case d < 2*time.Minute:
		return l.say("time.seconds", int(d.Seconds()))
	case d < 2*time.Hour:
		return l.say("time.minutes", int(d.Minutes()))
	case d < 48*time.Hour:
		return l.say("time.hours", int(d.Hours()))
	default:
		return l.say("time.days", int(d.Hours()/24))
	}
}
