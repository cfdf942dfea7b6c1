package feed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"strata/jobs/window"
)

const (
	// tellingCount is how many records must all lack a field before its name is taken to be wrong.
	tellingCount = 20
	// hopelessCount is how many records without a key are read before giving up on the rest.
	hopelessCount = 1000
	// maxKeyBytes keeps a key within what an index entry can hold.
	maxKeyBytes = 1000
)

// Record is what stays in memory of a record. The rest is in the spool.
type Record struct {
	Key     string
	Hash    Hash
	Deleted bool

	at         int64
	size, page int
}

// Flaw is a record that was set aside, or that loads after a repair.
type Flaw struct {
	Key      string          `json:"record_key,omitempty"`
	Field    string          `json:"field"`
	Value    string          `json:"value"`
	Reason   string          `json:"reason"`
	Payload  json.RawMessage `json:"payload,omitempty"`
	Hash     string          `json:"content_hash"`
	Repaired bool            `json:"repaired"`
}

// Batch collects the records of one fetch or file.
type Batch struct {
	Endpoint *Endpoint
	SiteID   int64
	Zone     *time.Location
	// Day is the start of a report's business day, which is part of its keys.
	Day time.Time

	// Records has one entry per key. Of two with the same key, the later counts.
	Records []Record
	Flaws   []Flaw
	// Rows counts the list's elements; Keyless, those set aside; Children, the records nested in others.
	Rows, Keyless, Children int
	// Repeats counts the keys that came twice in one page. Shifting pages cannot cause those.
	Repeats int
	// Pages counts the replies that have been read.
	Pages int
	// Earliest and Latest bound the records' times. They are zero if none has one.
	Earliest, Latest time.Time
	// Embeds holds a batch for each of the endpoint's embedded entities.
	Embeds []*Batch

	parser   *parser
	spool    spool
	index    map[string]int
	hasTime  bool
	names    []string
	previous []byte
}

// NewBatch returns an empty batch. The caller closes it.
func NewBatch(e *Endpoint, siteID int64, zone *time.Location) *Batch {
	b := &Batch{Endpoint: e, SiteID: siteID, Zone: zone, parser: newParser(e), index: map[string]int{}}
	for _, embed := range e.Embeds {
		b.Embeds = append(b.Embeds, NewBatch(embed, siteID, zone))
	}
	return b
}

// Add takes one element of a list, which must be valid JSON. asked is its key if it lacks its own.
func (b *Batch) Add(element []byte, asked string) error {
	if b.Keyless >= hopelessCount && len(b.Records) == 0 {
		return b.Check()
	}
	b.Rows++
	return b.add(element, asked, false)
}

func (b *Batch) add(original []byte, asked string, nested bool) error {
	e, p := b.Endpoint, b.parser
	element, mended := original, repair(original)
	if mended != nil {
		element = mended
	}
	element, hash := p.parse(element)
	values := p.record.values
	if b.names == nil {
		b.names = p.names()
	}
	b.hasTime = b.hasTime || values[p.time] != nil
	if err := b.checkSite(values[p.site]); err != nil {
		return err
	}

	record := Record{Key: ID(values[p.key]), Hash: hash, Deleted: p.isDeleted(), at: b.spool.size(), page: b.Pages}
	if record.Key == "" || record.Key == e.Source.BlankKey {
		record.Key = asked
	}
	if record.Key == "" || len(record.Key) > maxKeyBytes {
		b.Keyless++
		b.Flaws = append(b.Flaws, Flaw{
			Field: e.KeyField, Value: Text(values[p.key]), Reason: "the record has no usable key", Payload: slices.Clone(element), Hash: hash.String(),
		})
		return nil
	}
	if e.Kind == Report {
		record.Key += b.Day.Format("/" + time.DateOnly)
	}
	if mended != nil {
		field, value := firstRepair(original)
		b.Flaws = append(b.Flaws, Flaw{
			Key: record.Key, Field: field, Value: value, Hash: hash.String(), Repaired: true,
			Reason: "repaired and loaded: a character that PostgreSQL cannot store was replaced with U+FFFD",
		})
	}

	b.spool.tail = appendRow(b.spool.tail, &record, b.noteTime(b.recordTime()), p, element)
	record.size = int(b.spool.size() - record.at)
	if i, again := b.index[record.Key]; again {
		if b.Records[i].page == b.Pages && !nested {
			b.Repeats++
		}
		b.Records[i] = record
	} else {
		b.index[record.Key], b.Records = len(b.Records), append(b.Records, record)
		if nested {
			b.Children++
		}
	}
	if err := b.addNested(); err != nil {
		return err
	}
	return b.spool.overflow()
}

// SetAside notes a saved call for a key that holds no record.
func (b *Batch) SetAside(key string, saved []byte, cause error) {
	b.Keyless++
	b.Flaws = append(b.Flaws, Flaw{Key: key, Field: b.Endpoint.ListPath, Reason: cause.Error(), Hash: b.parser.hash(saved, nil).String()})
}

// addNested adds what the record that was parsed last holds: embedded objects, and its children in a tree.
func (b *Batch) addNested() error {
	for i, embed := range b.Embeds {
		object := b.parser.element.values[b.parser.embeds[i]]
		if len(object) > 0 && object[0] == '{' && !bytes.Equal(object, embed.previous) {
			embed.previous = append(embed.previous[:0], object...)
			if err := embed.Add(object, ""); err != nil {
				return err
			}
		}
	}
	var children []json.RawMessage
	if list := b.parser.record.values[b.parser.children]; list != nil {
		_ = json.Unmarshal(list, &children) // Whatever is not a list holds no children.
	}
	for _, child := range children {
		if err := b.add(child, "", true); err != nil {
			return err
		}
	}
	return nil
}

func (b *Batch) checkSite(value []byte) error {
	var room [20]byte
	ours := strconv.AppendInt(room[:0], b.SiteID, 10)
	if value == nil || bytes.Equal(value, ours) {
		return nil
	}
	if site := ID(value); site != "" && site != b.Endpoint.Source.BlankKey && site != string(ours) {
		return window.Permanent(fmt.Errorf("a record of %s has %s %s, but site %d is being loaded: the token or the file belongs to another store",
			b.Endpoint.Entity, b.Endpoint.SiteField, site, b.SiteID))
	}
	return nil
}

// recordTime is the time of the record that was parsed last, or zero.
func (b *Batch) recordTime() time.Time {
	if value := b.parser.record.values[b.parser.time]; value != nil && b.Day.IsZero() {
		return ParseTime(Text(value), b.Zone)
	}
	return b.Day
}

// noteTime widens the batch's times, and returns the time on the wall clock.
func (b *Batch) noteTime(at time.Time) time.Time {
	if at.IsZero() {
		return at
	}
	if b.Earliest.IsZero() || at.Before(b.Earliest) {
		b.Earliest = at
	}
	if at.After(b.Latest) {
		b.Latest = at
	}
	return WallClock(at)
}

// Lacking returns an error if no record has the key field, or none the time field, and there are at least so many.
func (b *Batch) Lacking(atLeast int) error {
	e := b.Endpoint
	field, column := e.KeyField, "key_field"
	switch {
	case b.Rows < atLeast:
		return nil
	case len(b.Records) == 0:
	case e.TimeField != "" && !b.hasTime && e.Kind == List:
		field, column = e.TimeField, "time_field"
	default:
		return nil
	}
	return window.Permanent(fmt.Errorf("all %d records of %s lack the field %q. They have: %s. If it has another name: %s",
		b.Rows, e.Entity, field, strings.Join(b.names, ", "), e.Correction(column)))
}

// Check returns an error if so many records lack a field that its name must be wrong.
func (b *Batch) Check() error { return b.Lacking(tellingCount) }

// Distinct counts the list's elements as the source's total does: each key once, and each record without one.
func (b *Batch) Distinct() int { return len(b.Records) - b.Children + b.Keyless }

// Find returns the position of a key in Records.
func (b *Batch) Find(key string) (int, bool) {
	i, ok := b.index[key]
	return i, ok
}

// Keys returns the records' keys.
func (b *Batch) Keys() []string {
	keys := make([]string, len(b.Records))
	for i := range b.Records {
		keys[i] = b.Records[i].Key
	}
	return keys
}

// Digests returns a hash of the keys and one of the contents, both whatever their order.
func (b *Batch) Digests() (keys, contents Hash) {
	var entry []byte
	for i := range b.Records {
		entry = append(entry[:0], b.Records[i].Key...)
		keys.add(hashOf(entry))
		entry = b.Records[i].Hash.appendTo(entry)
		contents.add(hashOf(entry))
	}
	return keys, contents
}

// Row returns a record's [RowColumns]. The bytes are valid until the next call.
func (b *Batch) Row(i int) ([]byte, error) { return b.spool.read(b.Records[i].at, b.Records[i].size) }

// Close frees the spool. The keys stay.
func (b *Batch) Close() {
	b.spool.close()
	for _, embed := range b.Embeds {
		embed.Close()
	}
}
