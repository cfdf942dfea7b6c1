package feed

import (
	"math"
	"slices"
	"time"
)

// noTime is the time of a [Record] that has none.
const noTime = math.MinInt64

// Row is a record as ODS stores it.
type Row struct {
	*Record
	// Time is on the site's wall clock. It is zero if the record has none.
	Time time.Time
	// Fields are the endpoint's picked fields as text. One that the record lacks is nil.
	Fields [][]byte

	// A record that shares its text with others has a Template and the Values for it. Any other has its Payload.
	Template        *Template
	Values, Payload []byte

	text []byte // What Fields and Values point into.
}

// store spools the record that was parsed last.
func (b *Batch) store(r *Record, at time.Time, payload []byte) {
	r.time, r.at, r.shape = b.noteTime(at), b.spool.size(), b.parser.shape
	if r.shape == nil {
		b.spool.tail = append(b.spool.tail, payload...)
	} else {
		r.shape.records++
		r.version, b.spool.tail = r.shape.version, b.parser.appendVariables(b.spool.tail)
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

// ReadRow overwrites a row with a record, and reuses its memory. The row is valid until the batch is next read.
func (b *Batch) ReadRow(i int, row *Row) error {
	payload, err := b.Payload(i)
	if err != nil {
		return err
	}
	p := b.parser
	p.parse(payload)

	// Once text has memory, an empty part of it is not nil.
	*row = Row{Record: &b.Records[i], Fields: row.Fields[:0], text: slices.Grow(row.text[:0], 1)}
	if row.time != noTime {
		row.Time = time.UnixMicro(row.time).UTC()
	}
	for i := range p.picked {
		var field []byte
		if value := p.pickedValue(i); value != nil {
			field = row.extend(appendText(row.text, value))
		}
		row.Fields = append(row.Fields, field)
	}
	if row.Template = p.shape.stored(); row.Template != nil {
		row.Values = row.extend(p.appendVariables(row.text))
	} else {
		row.Payload = payload
	}
	return nil
}

// extend takes the row's text with something appended, and returns what was appended.
func (row *Row) extend(longer []byte) (added []byte) {
	added, row.text = longer[len(row.text):], longer
	return added
}
