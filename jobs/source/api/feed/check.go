package feed

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"strata/jobs/engine/window"
)

const (
	// tellingCount is how many records must all lack a field before its name is taken to be wrong.
	tellingCount = 20
	// hopelessCount is how many records without a key are read before giving up on the rest.
	hopelessCount = 1000
	// maxKeyBytes keeps a key within what an index entry can hold.
	maxKeyBytes = 1000
	// maxDepth keeps a record within PostgreSQL's stack, and bounds a tree, whose every level is stored whole.
	maxDepth = 100
)

func (b *Batch) checkSite(value []byte) error {
	var room [20]byte
	ours := strconv.AppendInt(room[:0], b.SiteID, 10)
	if value == nil || bytes.Equal(value, ours) {
		return nil
	}
	if site := ID(value); site != "" && site != b.Endpoint.Source.BlankKey && site != string(ours) {
		return window.Permanent(fmt.Errorf("a record of %s has %s %s, but site %d is being loaded: "+
			"the token or the file belongs to another store",
			b.Endpoint.Entity, b.Endpoint.SiteField, site, b.SiteID))
	}
	return nil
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
	case b.CountSetAside() == len(b.Records):
		flaw := b.Flaws[slices.IndexFunc(b.Flaws, func(f Flaw) bool { return f.Field == e.TimeField })]
		return window.Permanent(fmt.Errorf("none of the %d records of %s has a time in %q: one has %.100q, and %s. "+
			"If another field has their time: %s", b.Rows, e.Entity, flaw.Field, flaw.Value, flaw.Reason,
			e.Correction("time_field")))
	default:
		return nil
	}
	return window.Permanent(fmt.Errorf("all %d records of %s lack the field %q. They have: %s. "+
		"If it has another name: %s",
		b.Rows, e.Entity, field, strings.Join(b.names, ", "), e.Correction(column)))
}

// Check returns an error if so many records lack a field that its name must be wrong.
func (b *Batch) Check() error { return b.Lacking(tellingCount) }
