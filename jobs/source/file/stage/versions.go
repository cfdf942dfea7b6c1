package stage

import (
	"regexp"
	"strings"
)

var (
	versionNumber  = regexp.MustCompile(`^(\d{1,4})(?:\.(0|[1-9]\d{0,3}))?$`)
	versionHeading = regexp.MustCompile(`(?i)(^|[^a-z])(version|ver|release|revision|firmware)s?$|版本号?$`)
)

// versions gathers the signs that a column's numbers are versions, in which 1.10 follows 1.9 and is not 1.1.
type versions struct {
	isRuledOut bool
	// short and tens have the numbers before the point of values such as 1.9, and of those such as 1.10.
	short, tens map[string]bool
}

func (v *versions) add(text string) {
	if text = strings.TrimSpace(text); v.isRuledOut || text == "" {
		return
	}
	parts := versionNumber.FindStringSubmatch(text)
	if v.short == nil {
		v.short, v.tens = map[string]bool{}, map[string]bool{}
	}
	switch {
	case parts == nil:
		v.isRuledOut = true
	case len(parts[2]) == 1:
		v.short[parts[1]] = true
	case strings.HasSuffix(parts[2], "0"):
		v.tens[parts[1]] = true
	}
}

// wouldChange says whether the column seems to hold versions, and one of them would be another as a number.
// Amounts are written with a fixed number of decimals or with no zeros at the end, so they do not mix 1.9 and 1.10.
func (v *versions) wouldChange(heading string) bool {
	for major := range v.tens {
		if !v.isRuledOut && v.short[major] || versionHeading.MatchString(heading) {
			return true
		}
	}
	return false
}
