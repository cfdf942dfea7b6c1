package feed

import (
	"slices"
	"strconv"
	"strings"
)

// noPage is the page of a record that has given up its key, so that the next with that key is no repeat.
const noPage = -1

// claimKey says whether the record that was parsed last may have its key. A key is stored without the spaces around
// it, so "a" and " a" would be one record. The one without spaces stays, or else the first, and the other is set aside.
func (b *Batch) claimKey(record Record, payload []byte) (bool, error) {
	b.hasTextKeys = b.hasTextKeys || slices.ContainsFunc(b.parser.key, b.parser.isText)
	spelling, known := b.parser.paddedKey(), b.padded[record.Key]
	if spelling == known {
		return true, nil
	}
	i, isTaken := b.index[record.Key]
	switch {
	case !isTaken:
		if b.padded == nil {
			b.padded = map[string]string{}
		}
		b.padded[record.Key] = spelling
		return true, nil
	case spelling != "":
		b.setPaddedAside(spelling, record.Hash, payload)
		return false, nil
	}
	earlier, err := b.Payload(i)
	b.setPaddedAside(known, b.Records[i].Hash, earlier)
	b.Records[i].page = noPage
	delete(b.padded, record.Key)
	return err == nil, err
}

func (b *Batch) setPaddedAside(spelling string, hash Hash, payload []byte) {
	b.Keyless++
	b.notePadded(spelling, hash, payload)
}

// MeetStored applies the rule of [Batch.claimKey] to a record and the live one that is stored under its key.
func (b *Batch) MeetStored(i int, stored []byte) error {
	p, record := b.parser, &b.Records[i]
	p.parse(stored)
	p.record.preferExact(p.in, p.declared)
	switch spelling, known := b.padded[record.Key], p.paddedKey(); spelling {
	case known:
	case "":
		b.notePadded(known, p.contentHash(), stored)
	default:
		payload, err := b.Payload(i)
		b.notePadded(spelling, record.Hash, payload)
		record.SetAside = true
		return err
	}
	return nil
}

// HasTextKeys says whether some key came as a string. No other has spaces.
func (b *Batch) HasTextKeys() bool { return b.hasTextKeys }

func (b *Batch) notePadded(spelling string, hash Hash, payload []byte) {
	b.Flaws = append(b.Flaws, Flaw{
		Field: b.Endpoint.KeyField, Value: spelling, Payload: slices.Clone(payload), Hash: hash.String(),
		Reason: "its key differs from another record's only in the spaces around it: " +
			"correct it in the source, or add a field that tells them apart to key_field",
	})
}

// paddedKey quotes the key of the record that was parsed last, if a part has spaces around it. Otherwise it is empty.
func (p *parser) paddedKey() string {
	isPadded := func(slot int) bool {
		value := p.record.values[slot]
		return p.isText(slot) && Text(value) != ID(value)
	}
	if !slices.ContainsFunc(p.key, isPadded) {
		return ""
	}
	parts := make([]string, len(p.key))
	for i, slot := range p.key {
		parts[i] = strconv.Quote(Text(p.record.values[slot]))
	}
	return strings.Join(parts, ", ")
}

func (p *parser) isText(slot int) bool {
	value := p.record.values[slot]
	return len(value) > 0 && value[0] == '"'
}
