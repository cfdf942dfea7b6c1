package export

import (
	"archive/zip"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// A workbook spells a character that XML cannot hold as _x0001_. The library puts U+FFFD for such a character, and
// defuses an escape that it is given. So escapes pass through it with standIn for their underscores, and get those
// back as the file is packed.

// standIn is a code point that Unicode keeps for a program's own use.
const standIn = '\ufdd0'

var likeAnEscape = regexp.MustCompile(`_x[[:xdigit:]]{4}`)

func needsEscape(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == '\ufffe' || r == '\uffff' || r == standIn
}

func (b *workbook) escape(text string) string {
	couldMislead := strings.Contains(text, "_x") && likeAnEscape.MatchString(text)
	if !couldMislead && !strings.ContainsFunc(text, needsEscape) {
		return text
	}
	b.hasEscapes = true
	var escaped strings.Builder
	for i, r := range text {
		if needsEscape(r) || couldMislead && strings.HasPrefix(text[i:], "_x") {
			fmt.Fprintf(&escaped, "%cx%04X%[1]c", standIn, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// escapingZip writes an underscore for each standIn.
type escapingZip struct{ *zip.Writer }

func newEscapingZip(w io.Writer) excelize.ZipWriter { return escapingZip{zip.NewWriter(w)} }

func (z escapingZip) Create(name string) (io.Writer, error) {
	part, err := z.Writer.Create(name)
	return transform.NewWriter(part, runes.Map(func(r rune) rune {
		if r == standIn {
			return '_'
		}
		return r
	})), err
}
