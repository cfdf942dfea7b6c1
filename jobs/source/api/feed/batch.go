package feed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/engine/window"
)

// Record is what stays in memory of a record. The rest is in the spool.
type Record struct {
	Key     string
	Hash    Hash
	Deleted bool
	// SetAside keeps it out of ODS. Its key still counts as listed, so its last good version is not deleted.
	SetAside bool

	page int
	time int64 // In Unix microseconds on the wall clock, or noTime.

	// The spool has its values for the variables of this version of its shape. With no shape, it has the payload.
	shape   *shape
	version int
	at      int64
	size    int
}

// Element is an element of a list: valid JSON.
type Element struct {
	JSON []byte
	// From is the decoder that has just read it from a list, if one has.
	From *jsontext.Decoder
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
	// IsFile has text that is not UTF-8 refused, since a file can be saved again. A reply's is repaired.
	IsFile bool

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
	padded   map[string]string // How a key was spelt, if with spaces around it.
	hasTime  bool
	names    []string
	previous []byte
	filled   []byte

	hasTextKeys bool
}

// NewBatch returns an empty batch. The caller closes it.
func NewBatch(e *Endpoint, siteID int64, zone *time.Location) *Batch {
	b := &Batch{Endpoint: e, SiteID: siteID, Zone: zone, parser: newParser(e), index: map[string]int{}}
	for _, embed := range e.Embeds {
		b.Embeds = append(b.Embeds, NewBatch(embed, siteID, zone))
	}
	return b
}

// Add takes one element of a list.
func (b *Batch) Add(element Element) error {
	if b.isHopeless() {
		return b.Check()
	}
	b.Rows++
	return b.add(element, false)
}

// AddAlike takes the element that starts a text, if it differs from earlier ones only in plain values
// where those differed too. It returns the element's size, or zero. The text need not be valid JSON.
func (b *Batch) AddAlike(text []byte) (int, error) {
	size := b.parser.fitKnown(text, unchecked)
	if size == 0 || b.isHopeless() {
		return 0, nil
	}
	b.Rows++
	return size, b.keep(Element{JSON: text[:size]}, text[:size], false, false)
}

func (b *Batch) isHopeless() bool { return b.Keyless >= hopelessCount && len(b.Records) == 0 }

func (b *Batch) add(original Element, nested bool) error {
	element, mended := original.JSON, repair(original.JSON)
	if mended != nil {
		if b.IsFile && !utf8.Valid(element) {
			return fmt.Errorf("record %d is not UTF-8 text: save the file as UTF-8", b.Rows)
		}
		element = mended
	}
	return b.keep(original, b.parser.parse(element), mended != nil, nested)
}

// keep adds the element that was parsed last.
func (b *Batch) keep(original Element, payload []byte, mended, nested bool) error {
	e, p := b.Endpoint, b.parser
	hash := p.contentHash()
	if p.deepest > maxDepth {
		return window.Permanent(fmt.Errorf("record %d of %s nests objects and arrays over %d deep",
			b.Rows, e.Entity, maxDepth))
	}
	p.record.preferExact(p.in, p.declared)
	values := p.record.values
	if b.names == nil {
		b.names = p.names()
	}
	b.hasTime = b.hasTime || values[p.time] != nil
	if err := b.checkSite(values[p.site]); err != nil {
		return err
	}

	record := Record{Key: p.recordKey(), Hash: hash, Deleted: p.isDeleted(), page: b.Pages}
	if record.Key == "" || record.Key == e.Source.BlankKey {
		record.Key = original.Key
	}
	if record.Key == "" || len(record.Key) > maxKeyBytes {
		b.Keyless++
		b.Flaws = append(b.Flaws, Flaw{
			Field: e.KeyField, Value: Text(values[p.key[0]]), Reason: "the record has no usable key",
			Payload: slices.Clone(payload), Hash: hash.String(),
		})
		return nil
	}
	if e.Kind == Report {
		record.Key += b.Day.Format("/" + time.DateOnly)
	}
	if isKept, err := b.claimKey(record, payload); !isKept {
		return err
	}
	if mended {
		field, value := firstRepair(original.JSON)
		b.Flaws = append(b.Flaws, Flaw{
			Key: record.Key, Field: field, Value: value, Hash: hash.String(), Repaired: true,
			Reason: "repaired and loaded: a character that PostgreSQL cannot store was replaced with U+FFFD",
		})
	}

	at, isReadable := b.recordTime()
	if record.SetAside = !isReadable; record.SetAside {
		b.Flaws = append(b.Flaws, Flaw{
			Key: record.Key, Field: e.TimeField, Value: Text(values[p.time]), Payload: slices.Clone(payload),
			Hash: hash.String(), Reason: "it is not an ISO 8601 or Unix time in the years 1900 to 2099",
		})
	}

	b.store(&record, at, payload)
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

// expect makes room for a stated number of records, within reason,
// since growing by steps would copy them all several times.
func (b *Batch) expect(total int) {
	if total = min(total, 100_000); total > 2*len(b.Records) {
		index := make(map[string]int, total)
		maps.Copy(index, b.index)
		b.index, b.Records = index, slices.Grow(b.Records, total-len(b.Records))
	}
}

// SetAside notes a saved call for a key that holds no record.
func (b *Batch) SetAside(key string, saved []byte, cause error) {
	b.Keyless++
	b.Flaws = append(b.Flaws, Flaw{
		Key: key, Field: b.Endpoint.ListPath, Reason: cause.Error(), Hash: b.parser.hash(saved, nil).String(),
	})
}

// addNested adds what the record that was parsed last holds: embedded objects, and its children in a tree.
func (b *Batch) addNested() error {
	for i, embed := range b.Embeds {
		object := b.parser.record.values[b.parser.embeds[i]]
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
func (b *Batch) recordTime() (at time.Time, isReadable bool) {
	if value := b.parser.record.values[b.parser.time]; value != nil && b.Day.IsZero() {
		return readTime(Text(value), b.Zone)
	}
	return b.Day, true
}

// noteTime widens the batch's times, and returns the time as a [Record] holds it.
func (b *Batch) noteTime(at time.Time) int64 {
	if at.IsZero() {
		return noTime
	}
	if b.Earliest.IsZero() || at.Before(b.Earliest) {
		b.Earliest = at
	}
	if at.After(b.Latest) {
		b.Latest = at
	}
	return WallClock(at).UnixMicro()
}

// Distinct counts the list's elements as the source's total does: each key once, and each record without one.
func (b *Batch) Distinct() int { return len(b.Records) - b.Children + b.Keyless }

// CountSetAside counts the records that have a key and are set aside.
func (b *Batch) CountSetAside() (count int) {
	for i := range b.Records {
		if b.Records[i].SetAside {
			count++
		}
	}
	return count
}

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
	for _, embed := range b.Embeds {
		embed.Close()
	}
}
