// Package clickstream lands the files of the behavior pipeline in ODS, each whole or not at all.
package clickstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"strata/jobs/engine/window"
)

// The names under which the import is registered.
const (
	Pipeline = "behavior"
	Task     = "ODS_USER_BEHAVIOR_DI"
	Worker   = "clickstream"
)

// File is the input of one run.
type File struct {
	Path   string `json:"path"`
	Stated Stated `json:"stated"`
}

// Importer lands files. Its zero value is ready.
type Importer struct {
	// BytesRead counts over all files, for a progress bar.
	BytesRead atomic.Int64
}

// landing is one attempt at one file.
type landing struct {
	File
	name string
	run  window.Run
	db   window.DB
	file *os.File
}

// Handle is the [window.Handler] of the worker. The run keeps the id of the file's manifest row as its key.
func (im *Importer) Handle(_ context.Context, db window.DB, run window.Run) (window.Work, error) {
	l := &landing{run: run, db: db}
	err := json.Unmarshal(run.Input, &l.File)
	if err == nil {
		l.name = storable(filepath.Base(l.Path), 255)
		l.file, err = os.Open(l.Path)
	}
	if err != nil {
		return window.Work{}, window.Permanent(err)
	}
	return window.Work{
		Close: func() { _ = l.file.Close() }, // It was only read.
		Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
			if _, err := tx.Exec(ctx, "select etl.mark_unchanged()"); err != nil {
				return window.Outcome{}, err
			}
			if outcome, isKnown, err := l.recognize(ctx, tx); isKnown || err != nil {
				return outcome, err
			}
			return l.land(ctx, tx, &im.BytesRead)
		},
	}, nil
}

func (l *landing) refuse(cause error) error {
	return window.Permanent(fmt.Errorf("%s was refused, and nothing of it landed: %w", l.name, cause))
}

// recognize spares a file that has landed before from being written and rolled back.
func (l *landing) recognize(ctx context.Context, tx pgx.Tx) (outcome window.Outcome, isKnown bool, err error) {
	info, err := l.file.Stat()
	switch {
	case err != nil:
		return outcome, false, err
	case !info.Mode().IsRegular() && l.run.Attempt > 1:
		return outcome, false, l.refuse(errors.New("the first attempt failed, and a pipe cannot be read twice: run the command again"))
	case !info.Mode().IsRegular():
		return outcome, false, nil
	}
	if err := (Stated{Size: l.Stated.Size}).check(info.Size(), 0, ""); err != nil {
		return outcome, false, l.refuse(err)
	}

	err = tx.QueryRow(ctx, "select exists (select from ods.ods_behavior_file where size_bytes = $1 and withdrawn_at is null)", info.Size()).Scan(&isKnown)
	if err != nil || !isKnown {
		return outcome, false, err
	}
	hash, err := hashOf(io.NewSectionReader(l.file, 0, info.Size()))
	if err != nil {
		return outcome, false, err
	}
	outcome, err = skipped(ctx, tx, hash)
	if errors.Is(err, pgx.ErrNoRows) {
		return outcome, false, nil
	} else if mismatch := l.Stated.check(info.Size(), outcome.Fetched, hash); err == nil && mismatch != nil {
		err = l.refuse(mismatch)
	}
	return outcome, true, err
}

// skipped is the outcome of a file whose content has landed before.
func skipped(ctx context.Context, tx pgx.Tx, hash string) (o window.Outcome, err error) {
	err = tx.QueryRow(ctx, `
		select rows_read, rows_read, array[file_id::text] from ods.ods_behavior_file
		where $1 in (sha256, content_sha256) and withdrawn_at is null`, hash).Scan(&o.Fetched, &o.Skipped, &o.Keys)
	return o, err
}

func (l *landing) land(ctx context.Context, outer pgx.Tx, progress *atomic.Int64) (o window.Outcome, err error) {
	tx, err := outer.Begin(ctx) // A savepoint, for content that turns out to be known.
	if err != nil {
		return o, err
	}
	r, err := l.newReading(ctx, tx, progress)
	if err != nil {
		return o, err
	}
	defer r.rejects.close()
	if err := l.copyEvents(ctx, tx, r); err != nil {
		return o, err
	}
	if err := l.Stated.check(r.size, r.rowsRead(), digest(r.hash)); err != nil {
		return o, l.refuse(err)
	}

	inserted, err := tx.Exec(ctx, `
		insert into ods.ods_behavior_file (file_id, file_name, size_bytes, sha256, content_sha256, rows_read, rows_accepted, rows_rejected, request_id)
		values ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		on conflict (content_sha256) where withdrawn_at is null do nothing`,
		r.splitter.fileID, l.name, r.size, digest(r.hash), digest(r.content), r.rowsRead(), r.accepted, r.rejects.count, l.run.RequestID)
	if err != nil {
		return o, err
	}
	if inserted.RowsAffected() == 0 {
		if err := tx.Rollback(ctx); err != nil {
			return o, err
		}
		return skipped(ctx, outer, digest(r.content))
	}
	if err := l.record(ctx, tx, r); err != nil {
		return o, err
	}
	return window.Outcome{
		Fetched: r.rowsRead(), Loaded: r.accepted, Rejected: r.rejects.count, Keys: []string{strconv.Itoa(int(r.splitter.fileID))},
	}, tx.Commit(ctx)
}

func (l *landing) newReading(ctx context.Context, tx pgx.Tx, progress *atomic.Int64) (r *reading, err error) {
	r = &reading{splitter: splitter{zone: l.run.Zone, dayStart: l.run.DayStart, days: map[int64]*day{}}}
	err = tx.QueryRow(ctx, `
		select nextval(pg_get_serial_sequence('ods.ods_behavior_file', 'file_id'))::integer,
			coalesce(q.window_start, etl.day_start('2000-01-01', s.time_zone, s.day_start)), coalesce(q.window_end, now()),
			coalesce(q.window_start, q.window_end) is not null
		from etl.requests as q join etl.sites as s using (pipeline)
		where q.request_id = $1 and s.site_id = $2`, l.run.RequestID, l.run.SiteID).Scan(&r.splitter.fileID, &r.span.start, &r.span.end, &r.span.isGiven)
	if err != nil {
		return nil, err
	}
	r.rejects = rejects{fileID: r.splitter.fileID, fileName: l.name}
	if r.source, err = newSource(l.file, progress); err != nil {
		return nil, l.refuse(err)
	}
	return r, nil
}

// copyEvents parses the file on one core while the server takes the batches on another.
func (l *landing) copyEvents(ctx context.Context, tx pgx.Tx, r *reading) error {
	batches := make(chan batch, queuedBatches)
	r.splitter.spare = make(chan []byte, queuedBatches)
	group, failed := errgroup.WithContext(ctx)
	defer context.AfterFunc(failed, func() { _ = l.file.Close() })() // Ends a read that is waiting on a pipe.
	r.splitter.send = func(b batch) error {
		select {
		case batches <- b:
			return nil
		case <-failed.Done():
			return failed.Err()
		}
	}
	group.Go(func() error {
		defer close(batches)
		if err := r.run(); err != nil {
			return l.refuse(err)
		}
		return nil
	})
	group.Go(func() error {
		partitions := map[time.Time]string{}
		for b := range batches {
			name, ok := partitions[b.date]
			if !ok {
				if err := tx.QueryRow(ctx, "select etl.add_partitions('ods.ods_user_behavior_di', array[$1::date])::text", b.date).Scan(&name); err != nil {
					return err
				}
				partitions[b.date] = name
			}
			data := io.MultiReader(strings.NewReader(copyHeader), bytes.NewReader(b.data), strings.NewReader(copyTrailer))
			if _, err := tx.Conn().PgConn().CopyFrom(ctx, data, "copy "+name+" ("+copyColumns+") from stdin (format binary)"); err != nil {
				return err
			}
			if len(b.data) >= batchBytes && len(r.splitter.spare) < queuedBatches {
				r.splitter.spare <- b.data[:0]
			}
		}
		return nil
	})
	return group.Wait()
}

// record stores the file's rejects and days, and makes those days stale.
func (l *landing) record(ctx context.Context, tx pgx.Tx, r *reading) error {
	if err := r.rejects.store(ctx, tx); err != nil {
		return err
	}
	days := slices.AppendSeq([]*day{}, maps.Values(r.splitter.days))
	for some := range slices.Chunk(days, 20) { // Outside tx, in short transactions that hold few locks.
		if _, err := l.db.Exec(ctx, "select ods.prepare_behavior_days(array_agg(dt)) from jsonb_to_recordset($1) as d (dt date)", some); err != nil {
			return err
		}
	}
	_, err := tx.Exec(ctx, `
		insert into ods.ods_behavior_file_day (file_id, dt, row_count, first_ts, last_ts)
		select $1, d.* from jsonb_to_recordset($2) as d (dt date, row_count bigint, first_ts bigint, last_ts bigint)`, r.splitter.fileID, days)
	if err == nil {
		_, err = tx.Exec(ctx, "call ods.drop_erased_users($1)", r.splitter.fileID)
	}
	if err == nil {
		_, err = tx.Exec(ctx, "call ods.mark_behavior_file($1, $2)", r.splitter.fileID, days)
	}
	return err
}
