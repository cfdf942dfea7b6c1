package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

var errQuote = errors.New("has a stray or unclosed quote: put the whole value in quotes, and double those inside it")

// csvReader takes a quote inside an unquoted value, such as an inch mark, as it stands.
//
// The library's option for that also lets an unclosed quote swallow the lines after it, and the library drops the CR
// of a CRLF in quotes. So each value in quotes is compared with what the file has.
type csvReader struct {
	*csv.Reader
	// unread is the input from the end of the last record on.
	unread bytes.Buffer
	// lacksLineEnd says that the input ended with the last record's last value.
	lacksLineEnd bool
}

func newCSVReader(text io.Reader, delimiter rune) *csvReader {
	r := &csvReader{}
	r.Reader = csv.NewReader(io.TeeReader(text, &r.unread))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = delimiter, -1, true, delimiter != '\t'
	return r
}

// line is where the last record starts, from 1.
func (r *csvReader) line() int {
	line, _ := r.FieldPos(0)
	return line
}

func (r *csvReader) read() ([]string, error) {
	start := r.InputOffset()
	texts, err := r.Read()
	input := r.unread.Next(int(r.InputOffset() - start))
	r.lacksLineEnd = !bytes.HasSuffix(input, []byte("\n"))
	if err != nil || bytes.IndexByte(input, '"') < 0 {
		return texts, err
	}
	rest, restLine := string(input), r.line()
	for strings.HasPrefix(rest, "\n") || strings.HasPrefix(rest, "\r\n") { // The library skips empty lines.
		_, rest, _ = strings.Cut(rest, "\n")
	}
	for i := range texts {
		line, column := r.FieldPos(i)
		for ; restLine < line; restLine++ {
			_, rest, _ = strings.Cut(rest, "\n")
		}
		if quoted, ok := strings.CutPrefix(rest[min(column-1, len(rest)):], `"`); ok {
			if texts[i], ok = asWritten(texts[i], quoted); !ok {
				return nil, errQuote
			}
		}
	}
	return texts, nil
}

// asWritten says whether input starts with text and its closing quote, and gives text the line ends that it has there.
func asWritten(text, input string) (string, bool) {
	written := ""
	for {
		line, more, hasMore := strings.Cut(text, "\n")
		rest, ok := strings.CutPrefix(input, strings.ReplaceAll(line, `"`, `""`))
		if !ok || !hasMore {
			return written + line, ok && strings.HasPrefix(rest, `"`)
		}
		end := strings.IndexByte(rest, '\n') + 1
		written, text, input = written+line+rest[:end], more, rest[end:]
	}
}
