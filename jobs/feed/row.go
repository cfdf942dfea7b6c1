package feed

import (
	"encoding/binary"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// RowColumns are the columns of ods.<entity> that a spooled row holds, in binary COPY format.
var RowColumns = []string{"record_key", "is_delete", "content_hash", "record_time", "fields", "payload"}

const (
	null          = 0xffffffff
	postgresEpoch = 946684800_000000 // 2000-01-01 in Unix microseconds.
)

// AppendColumn adds a value in binary COPY format.
func AppendColumn[T string | []byte](row []byte, value T) []byte {
	return append(binary.BigEndian.AppendUint32(row, uint32(len(value))), value...)
}

// AppendBigint adds a bigint in binary COPY format.
func AppendBigint(row []byte, n int64) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(row, 8), uint64(n))
}

// AppendTime adds a timestamp or timestamptz in binary COPY format. Zero is NULL.
func AppendTime(row []byte, t time.Time) []byte {
	if t.IsZero() {
		return binary.BigEndian.AppendUint32(row, null)
	}
	return AppendBigint(row, t.UnixMicro()-postgresEpoch)
}

func appendRow(row []byte, r *Record, at time.Time, p *parser, payload []byte) []byte {
	deleted, hash := []byte{0}, r.Hash.UUID()
	if r.Deleted {
		deleted[0] = 1
	}
	row = AppendColumn(AppendColumn(AppendColumn(row, r.Key), deleted), hash[:])
	return AppendColumn(appendFields(AppendTime(row, at), p), payload)
}

// appendFields adds the picked fields as a text array.
func appendFields(row []byte, p *parser) []byte {
	if len(p.picked) == 0 {
		return binary.BigEndian.AppendUint32(row, null)
	}
	array := len(row)
	for _, word := range [...]uint32{0, 1, 1, pgtype.TextOID, uint32(len(p.picked)), 1} {
		row = binary.BigEndian.AppendUint32(row, word) // Length, dimensions, nulls, type, size, lower bound.
	}
	for _, slot := range p.picked {
		element := len(row)
		row = binary.BigEndian.AppendUint32(row, null)
		if value := p.record.values[slot]; value != nil {
			row = setLength(appendText(row, value), element)
		}
	}
	return setLength(row, array)
}

// setLength fills in the length of the value that starts at an offset and ends the row.
func setLength(row []byte, at int) []byte {
	binary.BigEndian.PutUint32(row[at:], uint32(len(row)-at-4))
	return row
}

// Payloads reads the records' payloads back from the spool.
func (b *Batch) Payloads() ([]string, error) {
	payloads := make([]string, len(b.Records))
	for i := range payloads {
		row, err := b.Row(i)
		if err != nil {
			return nil, err
		}
		for range len(RowColumns) - 1 {
			if length := binary.BigEndian.Uint32(row); length != null {
				row = row[length:]
			}
			row = row[4:]
		}
		payloads[i] = string(row[4:])
	}
	return payloads, nil
}
