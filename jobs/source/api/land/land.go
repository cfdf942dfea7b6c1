// Package land writes an observation to ODS. The rules of history are in
// procedures/engine/sources/api; this package sends the keys, and then only the
// records that the database lacks.
package land

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// landing is one observation on its way into ODS.
type landing struct {
	tx  pgx.Tx
	run window.Run
	*feed.Observation

	fetchID, firstSeq int64
	verifies          bool
	// hasErasures says that someone has been erased, who must not come back.
	hasErasures bool
	// added and changed are positions in Records.
	added, changed []int32
	// missing are the keys that were deleted for being absent.
	missing []string
	// damaged are records whose stored row is not what its hash says, with the time of that row.
	damaged map[int32]time.Time
}

// Apply lands an observation and adds what it did to outcome. If the request
// verifies, the stored payloads are compared too, and every difference is reported.
func Apply(ctx context.Context, tx pgx.Tx, run window.Run, o *feed.Observation, outcome *window.Outcome) error {
	l := landing{tx: tx, run: run, Observation: o}
	if err := l.begin(ctx); err != nil {
		return err
	}
	if err := l.keepKeysApart(ctx); err != nil {
		return err
	}
	if l.verifies {
		if err := l.findDamage(ctx); err != nil {
			return err
		}
	}
	differing := slices.Concat(l.added, l.changed)
	if run.Params.Bool("run.force_full_update", false) {
		l.changed = append(l.changed, l.unchanged()...)
	}
	written := slices.Sorted(slices.Values(slices.Concat(l.added, l.changed)))
	if err := l.store(ctx, written); err != nil {
		return err
	}
	if l.hasErasures {
		if err := l.eraseAgain(ctx, &written, &differing); err != nil {
			return err
		}
	}
	if err := l.report(ctx, differing); err != nil {
		return err
	}
	heldBack, err := l.finish(ctx, written)
	if err != nil {
		return err
	}
	for _, embed := range o.Embeds {
		if len(embed.Records) == 0 {
			continue
		}
		seen := &feed.Observation{Batch: embed, At: o.At, Origin: o.Origin, Total: feed.NoTotal}
		if err := Apply(ctx, tx, run, seen, &window.Outcome{}); err != nil {
			return err
		}
	}

	outcome.Loaded += int64(len(l.added))
	outcome.Updated += int64(len(l.changed))
	outcome.Skipped += int64(len(o.Records) - len(written) - o.CountSetAside())
	outcome.Deleted += int64(len(l.missing))
	outcome.Rejected += int64(o.Keyless + o.CountSetAside())
	if heldBack != "" {
		outcome.Failed, outcome.Note = true, heldBack
	}
	return nil
}

func (l *landing) begin(ctx context.Context) error {
	hashes := make(pgtype.FlatArray[pgtype.UUID], len(l.Records))
	for i := range l.Records {
		hashes[i] = pgtype.UUID{Bytes: l.Records[i].Hash.UUID(), Valid: true}
	}
	err := l.tx.QueryRow(ctx, `
		select fetch_id, first_seq, added, changed, deleted, verify, exists (select from meta.etl_erasure)
		from meta.begin_landing(jsonb_populate_record(null::meta.etl_fetch, $1), $2, $3)`,
		logEntry(l.run, l.Observation), l.Keys(), hashes,
	).Scan(&l.fetchID, &l.firstSeq, &l.added, &l.changed, &l.missing, &l.verifies, &l.hasErasures)
	isSetAside := func(i int32) bool { return l.Records[i].SetAside }
	l.added, l.changed = slices.DeleteFunc(l.added, isSetAside), slices.DeleteFunc(l.changed, isSetAside)
	return err
}

// unchanged returns the positions that are neither added, changed nor set aside.
func (l *landing) unchanged() (positions []int32) {
	differs := make([]bool, len(l.Records))
	for _, i := range slices.Concat(l.added, l.changed) {
		differs[i] = true
	}
	for i := range differs {
		if !differs[i] && !l.Records[i].SetAside {
			positions = append(positions, int32(i))
		}
	}
	return positions
}

func (l *landing) keys(positions []int32) []string {
	keys := make([]string, len(positions))
	for i, position := range positions {
		keys[i] = l.Records[position].Key
	}
	return keys
}

// finish corrects later history, marks the readers and notes the flaws.
func (l *landing) finish(ctx context.Context, written []int32) (heldBack string, err error) {
	var batch pgx.Batch
	keys := l.keys(written)
	if len(keys)+len(l.missing) > 0 {
		batch.Queue("select coalesce(meta.finish_landing($1, $2, $3, $4), '')",
			l.fetchID, l.firstSeq, slices.Concat(keys, l.missing), allowsMassDelete(l.run),
		).QueryRow(func(row pgx.Row) error { return row.Scan(&heldBack) })
	}
	// A replay asks for no details: it has no token, and brings its own.
	if l.Origin == feed.API && len(keys) > 0 {
		for _, detail := range l.Endpoint.Details {
			if detail.Enabled {
				batch.Queue("insert into meta.etl_mark (task_code, site_id, keys) values ($1, $2, $3)",
					detail.Task, l.SiteID, keys)
			}
		}
	}
	if len(l.Flaws) > 0 {
		flaws, err := json.Marshal(l.Flaws)
		if err != nil {
			return "", err
		}
		batch.Queue(`
			insert into meta.etl_reject (task_code, site_id, entity, observed_at,
				record_key, field, value, reason, payload, content_hash, repaired)
			select $1, $2, $3, $4, f.record_key, f.field, f.value, f.reason, f.payload, f.content_hash, f.repaired
			from json_populate_recordset(null::meta.etl_reject, $5) f
			on conflict do nothing`, l.Endpoint.Task, l.SiteID, l.Endpoint.Entity, l.At, string(flaws))
		if l.hasErasures {
			batch.Queue("select meta.erase_rejects($1, $2, $3)", l.Endpoint.Entity, l.SiteID, l.Endpoint.Task)
		}
	}
	if batch.Len() > 0 {
		err = l.tx.SendBatch(ctx, &batch).Close()
	}
	return heldBack, err
}
