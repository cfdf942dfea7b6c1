package sheet

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// headerBytes is how much of a CSV file is searched for its header.
const headerBytes = 1 << 16

// rowBytes bounds the memory that one row can claim.
const rowBytes = 16 << 20

// ErrUnknownEncoding is wrapped by the error for an encoding name that is not known.
var ErrUnknownEncoding = errors.New("unknown encoding")

func openCSV(r io.Reader, encoding string, columns []Column) (*Table, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return nil, fmt.Errorf("%w %q: use a name such as utf-8, gb18030, big5 or utf-16le", ErrUnknownEncoding, encoding)
		}
		if named != unicode.UTF8 {
			decoder = named.NewDecoder()
		}
	}
	text := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(decoder)), headerBytes)
	start, err := text.Peek(headerBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var body io.Reader = text
	if end := bytes.IndexAny(start, "\r\n"); end >= 0 && start[end] == '\r' && !bytes.HasPrefix(start[end:], []byte("\r\n")) {
		start, body = bytes.ReplaceAll(start, []byte("\r"), []byte("\n")), macLines{text}
	}

	search := headerSearch{columns: columns}
	number, offset := 0, 0
	for line := range strings.Lines(string(start)) {
		rest := start[offset:]
		if number, offset = number+1, offset+len(line); number > headerRows {
			break
		}
		if err := checkText(number, line); err != nil {
			return nil, err
		} else if strings.TrimSpace(line) == "" {
			continue
		}
		for _, delimiter := range ",;\t|，" {
			reader := newCSVReader(bytes.NewReader(rest), delimiter)
			texts, err := reader.Read()
			if err != nil {
				continue // A title need not be valid CSV.
			}
			if table := search.try(number, texts); table != nil {
				header := rest[:reader.InputOffset()] // A heading in quotes may have line breaks.
				table.next = csvRecords(body, delimiter, number+bytes.Count(bytes.TrimSuffix(header, []byte("\n")), []byte("\n")))
				_, err := text.Discard(offset - len(line) + len(header))
				return table, err
			}
		}
	}
	return nil, search.failure()
}

// newCSVReader is strict about quotes, because an unclosed one would swallow the lines after it.
func newCSVReader(r io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	return reader
}

func csvRecords(body io.Reader, delimiter rune, linesAbove int) func() (record, error) {
	allowed := &io.LimitedReader{R: body}
	reader, line := newCSVReader(allowed, delimiter), 0
	cellStyle := func(int) style { return style{mayUseDecimalComma: reader.Comma != ','} }
	return func() (record, error) {
		allowed.N = rowBytes
		texts, err := reader.Read()
		if allowed.N == 0 {
			return record{}, fmt.Errorf("the row after row %d is over %d MB: look for a quote that is never closed", linesAbove+line, rowBytes>>20)
		} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return record{}, fmt.Errorf(`row %d has a stray or unclosed quote: put the whole value in quotes, and double those inside it`, linesAbove+bad.StartLine)
		} else if err != nil {
			return record{}, err
		}
		line, _ = reader.FieldPos(0)
		return record{linesAbove + line, texts, cellStyle}, checkText(linesAbove+line, texts...)
	}
}

func checkText(number int, texts ...string) error {
	for _, text := range texts {
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return fmt.Errorf("row %d is not UTF-8 text: name the file's encoding with --encoding (Chinese Excel writes gb18030)", number)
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
