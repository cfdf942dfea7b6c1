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
		return len(value) > 0 && value[0] == '"' && Text(value) != ID(value)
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
