package land

import (
	"context"
	"encoding/json"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// logEntry is the observation as a row of meta.etl_fetch, in JSON.
func logEntry(run window.Run, o *feed.Observation) string {
	keys, contents := o.Digests()
	entry := map[string]any{
		"entity": o.Endpoint.Entity, "site_id": o.SiteID, "observed_at": o.At.UTC(),
		"source": o.Origin, "run_id": run.ID, "complete": o.Incomplete == "",
		"span": rangeText(o.Window), "covered": rangeText(Coverage(run, o)),
		"delete_range": deleteRange(run, o), "allow_mass_delete": allowsMassDelete(run),
		"keys_hash": keys.String(), "content_hash": contents.String(),
	}
	if o.Total != feed.NoTotal {
		entry["total"] = o.Total
	}
	if !o.Earliest.IsZero() {
		entry["earliest"] = feed.WallClock(o.Earliest)
	}
	text, _ := json.Marshal(entry) // These types always encode.
	return string(text)
}

// Coverage is the time that an observation vouches for, or nil. It ends no later than the observation.
func Coverage(run window.Run, o *feed.Observation) *window.Span {
	if o.Covered == nil || o.Incomplete != "" || o.Rows == 0 && !run.Params.Bool("allow_empty_advance", true) {
		return nil
	}
	covered := *o.Covered
	if covered.End.After(o.At) {
		covered.End = o.At
	}
	if !covered.Start.Before(covered.End) {
		return nil
	}
	return &covered
}

// deleteRange is where a missing record counts as deleted, on the site's wall clock. It is nil for nowhere.
func deleteRange(run window.Run, o *feed.Observation) any {
	empty := len(o.Records) == 0
	switch {
	case !o.Exhaustive || o.Incomplete != "" || !run.Params.Bool("run.snapshot_missing_delete", true):
		return nil
	case empty && !run.Params.Bool("run.snapshot_allow_empty_delete", false):
		return nil
	case o.Endpoint.Deletes == "full" && o.Window == nil:
		return "(,)"
	case o.Endpoint.Deletes != "window" || o.Window == nil:
		return nil
	}

	start := o.Window.Start
	if !empty && run.Params.Bool("run.snapshot_protect_early_cutoff", true) {
		if o.Earliest.IsZero() {
			return nil
		}
		if o.Earliest.After(start) {
			start = o.Earliest // The service may have cut off what came before.
		}
	}
	return rangeText(&window.Span{
		Start: feed.WallClock(start.In(o.Zone)), End: feed.WallClock(o.Window.End.In(o.Zone)),
	})
}

func allowsMassDelete(run window.Run) bool {
	return run.Params.Bool("run.snapshot_allow_mass_delete", false)
}

func rangeText(span *window.Span) any {
	if span == nil || !span.Start.Before(span.End) {
		return nil
	}
	return "[" + span.Start.UTC().Format(time.RFC3339Nano) + "," + span.End.UTC().Format(time.RFC3339Nano) + ")"
}

// WouldDelete says whether landing the observation now would delete a record.
func WouldDelete(ctx context.Context, db window.DB, run window.Run, o *feed.Observation) (deletes bool, err error) {
	if deleteRange(run, o) != nil {
		err = db.QueryRow(ctx,
			"select cardinality(meta.deletable_keys(jsonb_populate_record(null::meta.etl_fetch, $1), $2)) > 0",
			logEntry(run, o), o.Keys()).Scan(&deletes)
	}
	return deletes, err
}
