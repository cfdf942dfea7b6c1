package feed

import (
	"encoding/binary"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/zeebo/xxh3"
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

// store spools the record that was parsed last.
func (b *Batch) store(r *Record, payload []byte, original Element) {
	deleted, hash := []byte{0}, r.Hash.UUID()
	if r.Deleted {
		deleted[0] = 1
	}
	r.row.at = b.spool.size()
	row := AppendColumn(AppendColumn(AppendColumn(b.spool.tail, r.Key), deleted), hash[:])
	row = appendFields(AppendTime(row, b.noteTime(b.recordTime())), b.parser)
	row = binary.BigEndian.AppendUint32(row, uint32(len(payload)))

	r.payload.size = len(payload)
	if original.Offset > 0 && &payload[0] == &original.JSON[0] {
		r.payload.at, r.checksum = original.Offset, xxh3.Hash(payload)
	} else {
		row = append(row, payload...)
	}
	b.spool.tail = row
	r.row.size = int(b.spool.size() - r.row.at)
}

// Row returns a record's [RowColumns], in two parts: the second is the payload's text. They are valid until the next call.
func (b *Batch) Row(i int) (head, payload []byte, err error) {
	r := &b.Records[i]
	if head, err = b.spool.read(r.row.at, r.row.size); err != nil {
		return nil, nil, err
	}
	if r.payload.at == 0 {
		end := len(head) - r.payload.size
		return head[:end], head[end:], nil
	}
	if payload, err = b.file.read(r.payload.at, r.payload.size); err == nil && xxh3.Hash(payload) != r.checksum {
		err = fmt.Errorf("%s changed while it was being loaded", b.file.Name())
	}
	return head, payload, err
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
