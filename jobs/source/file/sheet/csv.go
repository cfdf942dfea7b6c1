package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// headerBytes is how much of a CSV file is searched for its header.
const headerBytes = 1 << 16

// rowBytes bounds the memory that one row can claim.
const rowBytes = 16 << 20

var delimiters = []rune(",;\t|，")

// csvFile is a file's text, which can be read many times.
type csvFile struct {
	file io.ReaderAt
	// encoding is nil for UTF-8.
	encoding    encoding.Encoding
	hasMacLines bool
}

func (t *Table) openCSV(file io.ReaderAt, encodingName string, columns []Column) error {
	f := csvFile{file: file}
	if encodingName != "" {
		named, err := htmlindex.Get(encodingName)
		if err != nil {
			return fmt.Errorf("%w encoding %q: use a name such as utf-8, gb18030, big5 or utf-16le",
				ErrBadOption, encodingName)
		}
		if named != unicode.UTF8 {
			f.encoding = named
		}
	}
	start, err := io.ReadAll(io.LimitReader(f.text(), headerBytes))
	if err != nil {
		return err
	}
	if end := bytes.IndexAny(start, "\r\n"); end >= 0 && start[end] == '\r' && !bytes.HasPrefix(start[end:], []byte("\r\n")) {
		start, f.hasMacLines = bytes.ReplaceAll(start, []byte("\r"), []byte("\n")), true
	}

	found, err := findCSVHeader(string(start), columns)
	// The wrong encoding is the likeliest reason for a header that is not found.
	for i, line := range firstLines(string(start)) {
		isCut := len(start) == headerBytes && !strings.HasSuffix(line, "\n")
		if bad := f.checkText(i+1, line); bad != nil && !isCut && (err != nil || i < found.number) {
			return bad
		}
	}
	if err != nil {
		return err
	}
	t.Header, t.Positions = found.texts, found.positions
	t.titles = slices.DeleteFunc(csvOpening(string(start), delimiters[found.part]),
		func(r record) bool { return r.number >= found.number })
	t.records = func(yield func(record, error) bool) { f.readBelow(found, yield) }
	return nil
}

func (f csvFile) text() io.Reader {
	var decoder transform.Transformer = transform.Nop
	if f.encoding != nil {
		decoder = f.encoding.NewDecoder()
	}
	text := transform.NewReader(bufio.NewReaderSize(fromStart(f.file), headerBytes), unicode.BOMOverride(decoder))
	if f.hasMacLines {
		return macLines{text}
	}
	return text
}

func firstLines(text string) []string {
	lines := slices.Collect(strings.Lines(text))
	return lines[:min(len(lines), headerRows)]
}

// findCSVHeader returns the header, whose part is the index of its delimiter.
func findCSVHeader(start string, columns []Column) (header, error) {
	openings := make([]opening, len(delimiters))
	for i, delimiter := range delimiters {
		openings[i] = csvOpening(start, delimiter)
	}
	if len(columns) == 0 {
		part := mostRegular(openings)
		return openings[part].guessHeader(part)
	}
	headers, err := findHeaders(openings, columns)
	if err != nil {
		return header{}, err
	}
	return slices.MinFunc(headers, func(a, b header) int { return a.number - b.number }), nil
}

func csvOpening(start string, delimiter rune) (rows opening) {
	offset, end := 0, 0
	for i, line := range firstLines(start) {
		if offset >= end && strings.TrimSpace(line) != "" {
			reader := newCSVReader(strings.NewReader(start[offset:]), delimiter)
			if texts, err := reader.read(); err == nil { // A title need not be valid CSV.
				rows, end = rows.with(record{number: i + 1, texts: texts}), offset+int(reader.InputOffset())
			}
		}
		offset += len(line)
	}
	return rows
}

// mostRegular returns the index of the delimiter that cuts the most rows into the same number of cells.
func mostRegular(openings []opening) (best int) {
	bestWidth, bestRows := 0, 0
	for i, o := range openings {
		if width, rows := o.usualWidth(); width > 1 && (rows > bestRows || rows == bestRows && width > bestWidth) {
			best, bestWidth, bestRows = i, width, rows
		}
	}
	return best
}

func (f csvFile) readBelow(h header, yield func(record, error) bool) {
	text, above := bufio.NewReader(f.text()), h.number-1
	for range above {
		_, _ = text.ReadString('\n') // A failed read fails again below.
	}
	allowed := &io.LimitedReader{R: text}
	reader := newCSVReader(allowed, delimiters[h.part])
	cellStyle := func(int) style { return style{mayUseDecimalComma: reader.Comma != ','} }
	// Some programs leave out a row's last cells if they are empty. Then a short last row is no sign of a cut.
	fullRows, shortRows := 0, 0
	for number := above; ; {
		allowed.N = rowBytes
		texts, err := reader.read()
		switch {
		case allowed.N == 0:
			err = fmt.Errorf("the row after row %d is over %d MB: look for a quote that is never closed",
				number, rowBytes>>20)
		case errors.Is(err, io.EOF):
			return
		case errors.Is(err, errQuote):
			err = fmt.Errorf("row %d %w", above+reader.line(), err)
		case err == nil:
			number = above + reader.line()
			err = f.checkText(number, texts...)
		}
		switch {
		case err != nil || number <= h.number || isBlank(texts):
		case len(texts) >= len(h.texts):
			fullRows++
		case reader.lacksLineEnd && fullRows > 0 && shortRows == 0:
			err = fmt.Errorf("the file seems to be cut off: it ends within row %d, after %d of its %d cells. "+
				"If that row is whole, end it with a line break", number, len(texts), len(h.texts))
		default:
			shortRows++
		}
		if err != nil {
			yield(record{}, err)
			return
		} else if number > h.number && !yield(record{number, texts, cellStyle}, nil) {
			return
		}
	}
}

func (f csvFile) checkText(number int, texts ...string) error {
	const advice = "name the file's encoding with --encoding"
	for _, text := range texts {
		switch {
		case !utf8.ValidString(text):
			return fmt.Errorf("row %d is not UTF-8 text: %s (Chinese Excel writes gb18030)", number, advice)
		case strings.IndexByte(text, 0) >= 0:
			return fmt.Errorf("row %d is not UTF-8 text, or has a NUL character: remove that, or %s", number, advice)
		case f.encoding != nil && strings.ContainsRune(text, utf8.RuneError): // A decoder's answer to bytes it cannot read
			return fmt.Errorf("row %d has bytes that are not text in the encoding given: %s", number, advice)
		}
	}
	return nil
}

// macLines reads a file whose lines end in a lone carriage return.
type macLines struct{ io.Reader }

func (m macLines) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	copy(p, bytes.ReplaceAll(p[:n], []byte("\r"), []byte("\n")))
	return n, err
}
