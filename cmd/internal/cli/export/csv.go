package export

import (
	"bufio"
	"encoding/csv"
	"io"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/jobs/source/file/sheet"
)

type csvFile struct {
	writer *csv.Writer
	fields []pgconn.FieldDescription
	record []string
}

func newCSV(w io.Writer, fields []pgconn.FieldDescription, options Options) *csvFile {
	buffered := bufio.NewWriterSize(w, 1<<16)
	if !options.NoBOM {
		_, _ = buffered.WriteString("\ufeff") // It only fills the buffer.
	}
	return &csvFile{csv.NewWriter(buffered), fields, make([]string, len(fields))}
}

func (f *csvFile) header(names []string) error {
	for i, name := range names {
		f.record[i] = sheet.Defuse(name)
	}
	return f.writer.Write(f.record)
}

func (f *csvFile) row(values [][]byte) error {
	for i, value := range values {
		if f.fields[i].DataTypeOID == pgtype.BoolOID {
			f.record[i] = booleans[string(value)]
		} else {
			f.record[i] = sheet.Defuse(string(value))
		}
	}
	return f.writer.Write(f.record)
}

func (f *csvFile) finish() error {
	f.writer.Flush()
	return f.writer.Error()
}

var booleans = map[string]string{"t": "true", "f": "false"}
