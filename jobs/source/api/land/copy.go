package land

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// COPY's binary format is written here, and not by pgx.CopyFrom, which looks up an encoder for every value.
// That cost a first load 3.5% more processor time in all with reused pgtype values, and 5% with plain ones.

const (
	copyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00" // Signature, flags, no extension.
	copyTrailer = "\xff\xff"
	// copyBuffer is within the 64 KB that pgx sends at once.
	copyBuffer = 60 << 10

	nullLength    = 0xffffffff
	postgresEpoch = 946684800_000000 // 2000-01-01 in Unix microseconds.
)

// encodeRow adds the values of the i-th row to a tuple.
type encodeRow func(t tuple, i int) (tuple, error)

// copyRows streams count rows into a table.
func copyRows(ctx context.Context, tx pgx.Tx, table string, columns []string, count int, encode encodeRow) error {
	// pgx gets a pipe, and encode stays on this goroutine: when the connection is lost, pgx returns while it
	// is still reading, and the caller then frees what encode reads.
	rows, into := io.Pipe()
	defer into.CloseWithError(io.ErrUnexpectedEOF) // It ends the COPY if encode panics.
	copied := make(chan error, 1)
	go func() {
		statement := fmt.Sprintf("copy %s (%s) from stdin (format binary)", table, strings.Join(columns, ", "))
		_, err := tx.Conn().PgConn().CopyFrom(ctx, rows, statement)
		_ = rows.Close()
		copied <- err
	}()
	err := writeRows(into, len(columns), count, encode)
	into.CloseWithError(err)
	return cmp.Or(<-copied, err)
}

func writeRows(w io.Writer, columns, count int, encode encodeRow) error {
	buffered := bufio.NewWriterSize(w, copyBuffer) // It keeps its first error for later calls.
	_, _ = buffered.WriteString(copyHeader)
	for i := range count {
		row, err := encode(binary.BigEndian.AppendUint16(buffered.AvailableBuffer(), uint16(columns)), i)
		if err == nil {
			_, err = buffered.Write(row)
		}
		if err != nil {
			return err
		}
	}
	_, _ = buffered.WriteString(copyTrailer)
	return buffered.Flush()
}

// tuple is a row in COPY's binary format. Each method appends one value, after its length.
type tuple []byte

func (t tuple) word(n uint32) tuple { return binary.BigEndian.AppendUint32(t, n) }

func (t tuple) null() tuple { return t.word(nullLength) }

func (t tuple) text(value string) tuple { return append(t.word(uint32(len(value))), value...) }

// bytes appends text, json or a uuid. nil is NULL.
func (t tuple) bytes(value []byte) tuple {
	if value == nil {
		return t.null()
	}
	return append(t.word(uint32(len(value))), value...)
}

func (t tuple) boolean(value bool) tuple {
	if value {
		return append(t.word(1), 1)
	}
	return append(t.word(1), 0)
}

func (t tuple) bigint(n int64) tuple { return binary.BigEndian.AppendUint64(t.word(8), uint64(n)) }

// time appends a timestamp or timestamptz. The zero time is NULL.
func (t tuple) time(at time.Time) tuple {
	if at.IsZero() {
		return t.null()
	}
	return t.bigint(at.UnixMicro() - postgresEpoch)
}

// textArray appends a text[]. One with no elements is NULL.
func (t tuple) textArray(elements [][]byte) tuple {
	if len(elements) == 0 {
		return t.null()
	}
	const dimensions, mayHaveNulls, lowerBound = 1, 1, 1
	t = t.word(0) // The length, which is known only at the end.
	start := len(t)
	t = t.word(dimensions).word(mayHaveNulls).word(pgtype.TextOID).word(uint32(len(elements))).word(lowerBound)
	for _, element := range elements {
		t = t.bytes(element)
	}
	binary.BigEndian.PutUint32(t[start-4:], uint32(len(t)-start))
	return t
}
