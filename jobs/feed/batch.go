package feed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"time"
	"unicode/utf8"

	"strata/jobs/window"
)

// Record is what stays in memory of a record. The rest is in the spool.
type Record struct {
	Key     string
	Hash    Hash
	Deleted bool

	page int
	// row is in the spool. It lacks its payload if that is in the batch's file, where it must still have this checksum.
	row, payload extent
	checksum     uint64
}

type extent struct {
	at   int64
	size int
}

// Element is an element of a list: valid JSON.
type Element struct {
	JSON []byte
	// Offset is where it lies in the file given to [Batch.UseFile], or zero.
	Offset int64
	// Key is its key if it lacks its own.
	Key string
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
	file     cachedFile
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

// UseFile gives the batch the file that its elements come from, to keep until it is closed.
// Payloads that need no change are then read from there again, and not spooled.
func (b *Batch) UseFile(file *os.File) { b.file.File = file }

// Add takes one element of a list.
func (b *Batch) Add(element Element) error {
	if b.Keyless >= hopelessCount && len(b.Records) == 0 {
		return b.Check()
	}
	b.Rows++
	return b.add(element, false)
}

func (b *Batch) add(original Element, nested bool) error {
	e, p := b.Endpoint, b.parser
	element, mended := original.JSON, repair(original.JSON)
	if mended != nil {
		if b.file.File != nil && !utf8.Valid(element) {
			return fmt.Errorf("record %d is not UTF-8 text: save the file as UTF-8", b.Rows)
		}
		element = mended
	}
	element, hash := p.parse(element)
	if p.deepest > maxDepth {
		return window.Permanent(fmt.Errorf("record %d of %s nests objects and arrays over %d deep", b.Rows, e.Entity, maxDepth))
	}
	values := p.record.values
	if b.names == nil {
		b.names = p.names()
	}
	b.hasTime = b.hasTime || values[p.time] != nil
	if err := b.checkSite(values[p.site]); err != nil {
		return err
	}

	record := Record{Key: ID(values[p.key]), Hash: hash, Deleted: p.isDeleted(), page: b.Pages}
	if record.Key == "" || record.Key == e.Source.BlankKey {
		record.Key = original.Key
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
		field, value := firstRepair(original.JSON)
		b.Flaws = append(b.Flaws, Flaw{
			Key: record.Key, Field: field, Value: value, Hash: hash.String(), Repaired: true,
			Reason: "repaired and loaded: a character that PostgreSQL cannot store was replaced with U+FFFD",
		})
	}

	b.store(&record, element, original)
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
			if err := embed.Add(Element{JSON: object}); err != nil {
				return err
			}
		}
	}
	var children []json.RawMessage
	if list := b.parser.record.values[b.parser.children]; list != nil {
		_ = json.Unmarshal(list, &children) // Whatever is not a list holds no children.
	}
	for _, child := range children {
		if err := b.add(Element{JSON: child}, true); err != nil {
			return err
		}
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

// Close frees the spool. The keys stay.
func (b *Batch) Close() {
	b.spool.close()
	_ = b.file.Close() // There may be none.
	for _, embed := range b.Embeds {
		embed.Close()
	}
}
