package feed

import (
	"encoding/binary"
	"math"

	"github.com/jackc/pgx/v5/pgtype"
)

// RowColumns are the columns of ods._rows_<entity> that [Batch.AppendRow] writes.
var RowColumns = []string{"record_key", "is_delete", "content_hash", "record_time", "fields", "whole_payload", "template_id", "template_values"}

const (
	null          = 0xffffffff
	noTime        = math.MinInt64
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

// AppendTime adds a timestamp or timestamptz in binary COPY format.
func AppendTime(row []byte, unixMicro int64) []byte {
	if unixMicro == noTime {
		return appendNull(row)
	}
	return AppendBigint(row, unixMicro-postgresEpoch)
}

func appendNull(row []byte) []byte { return binary.BigEndian.AppendUint32(row, null) }

// store spools the record that was parsed last.
func (b *Batch) store(r *Record, payload []byte) {
	r.time, r.at, r.shape = b.noteTime(b.recordTime()), b.spool.size(), b.parser.shape
	if r.shape == nil {
		b.spool.tail = append(b.spool.tail, payload...)
	} else {
		r.shape.records++
		r.version, b.spool.tail = r.shape.version, b.parser.appendHoles(b.spool.tail)
	}
	r.size = int(b.spool.size() - r.at)
}

// Payload returns a record's JSON. It is valid until the next call.
func (b *Batch) Payload(i int) ([]byte, error) {
	r := &b.Records[i]
	spooled, err := b.spool.read(r.at, r.size)
	if err != nil || r.shape == nil {
		return spooled, err
	}
	b.filled = r.shape.appendFilled(b.filled[:0], spooled, r.version)
	return b.filled, nil
}

// AppendRow adds a record's [RowColumns] in binary COPY format, and returns the template that they name, if any.
func (b *Batch) AppendRow(row []byte, i int) ([]byte, *Template, error) {
	payload, err := b.Payload(i)
	if err != nil {
		return nil, nil, err
	}
	r, p := &b.Records[i], b.parser
	p.parse(payload)

	deleted, hash := []byte{0}, r.Hash.UUID()
	if r.Deleted {
		deleted[0] = 1
	}
	row = AppendColumn(AppendColumn(AppendColumn(row, r.Key), deleted), hash[:])
	row = appendFields(AppendTime(row, r.time), p)
	template := p.shape.stored()
	if template == nil {
		return appendNull(appendNull(AppendColumn(row, payload))), nil, nil
	}
	row = AppendColumn(appendNull(row), template.ID[:])
	return setLength(p.appendHoles(appendNull(row)), len(row)), template, nil
}

// appendFields adds the picked fields as a text array.
func appendFields(row []byte, p *parser) []byte {
	if len(p.picked) == 0 {
		return appendNull(row)
	}
	array := len(row)
	for _, word := range [...]uint32{0, 1, 1, pgtype.TextOID, uint32(len(p.picked)), 1} {
		row = binary.BigEndian.AppendUint32(row, word) // Length, dimensions, nulls, type, size, lower bound.
	}
	for _, slot := range p.picked {
		element := len(row)
		row = appendNull(row)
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
