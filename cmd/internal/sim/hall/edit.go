package hall

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"
)

// Record is one record as the API serves it.
type Record struct {
	ID int64
	// Time is what the endpoint filters on; it is zero in a list that is served whole.
	Time time.Time
	JSON json.RawMessage
}

// Records returns an entity's records in a half-open window, oldest first. A zero bound is open.
// Receipts have no list.
func (h *Hall) Records(siteID int64, entity string, from, to time.Time) []Record {
	end := forever
	if !to.IsZero() {
		end = momentOf(to)
	}
	return read(h, siteID, func(s *site) (records []Record) {
		for _, e := range s.list(endpointOf(entity), momentOf(from), end) {
			r := Record{ID: e.id, JSON: s.frames[entity].append(nil, e.value)}
			if e.at != 0 {
				r.Time = e.at.time()
			}
			records = append(records, r)
		}
		return records
	})
}

// Edit sets fields of one record, by their names in the API. Amounts are Money or yuan, and times are
// text. Other records are not made to agree, and the simulation never changes this one again.
func (h *Hall) Edit(siteID int64, entity string, id int64, fields map[string]any) error {
	patch, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	return h.change(siteID, entity, id, func(l *ledger, e *entry) error {
		record := editable(e.value)
		decoder := json.NewDecoder(bytes.NewReader(patch))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(record.Addr().Interface()); err != nil {
			return fmt.Errorf("edit %s %d: %w", entity, id, err)
		}
		l.set(e, record.Interface())
		return nil
	})
}

// Move gives a record a new time, and shifts its other times along.
func (h *Hall) Move(siteID int64, entity string, id int64, to time.Time) error {
	return h.change(siteID, entity, id, func(l *ledger, e *entry) error {
		if e.at == 0 {
			return fmt.Errorf("%s has no time to move", entity)
		}
		l.set(e, shifted(e.value, momentOf(to)-e.at))
		return nil
	})
}

// Delete takes a record off its list without a trace. To flag it instead, edit its is_delete.
func (h *Hall) Delete(siteID int64, entity string, id int64) error {
	return h.change(siteID, entity, id, func(l *ledger, e *entry) error {
		l.unlist(e)
		return nil
	})
}

// Restore puts a deleted record back, as Edit and Move also do.
func (h *Hall) Restore(siteID int64, entity string, id int64) error {
	return h.change(siteID, entity, id, func(l *ledger, e *entry) error {
		l.set(e, e.value)
		return nil
	})
}

func (h *Hall) change(siteID int64, entity string, id int64, apply func(*ledger, *entry) error) error {
	return read(h, siteID, func(s *site) error {
		l := s.ledgers[endpointOf(entity).entity]
		e := l.byID[id]
		if e == nil {
			return fmt.Errorf("site %d has no %s record %d", siteID, entity, id)
		}
		err := apply(l, e)
		e.pinned = e.pinned || err == nil
		return err
	})
}
