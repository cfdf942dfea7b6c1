package feed

import "time"

// Stored is a row of ODS.
type Stored struct {
	Deleted bool
	Time    *time.Time
	Fields  []*string
	Payload []byte
}

// Intact says whether a stored row really holds a record, whatever its content_hash claims.
func (b *Batch) Intact(i int, stored Stored) bool {
	if len(stored.Payload) == 0 {
		return false
	}
	p := b.parser
	if p.parse(stored.Payload); p.contentHash() != b.Records[i].Hash || stored.Deleted != b.Records[i].Deleted {
		return false
	}
	p.record.preferExact(p.in, p.declared)
	at, _ := b.recordTime()
	if at.IsZero() != (stored.Time == nil) ||
		stored.Time != nil && stored.Time.UnixMicro() != WallClock(at).UnixMicro() {
		return false
	}
	// A row that landed before a field was picked has fewer.
	for i, text := range stored.Fields[:min(len(stored.Fields), len(p.picked))] {
		value := p.pickedValue(i)
		if (text == nil) != (value == nil) || text != nil && *text != Text(value) {
			return false
		}
	}
	return true
}
