package deploy

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"strata/jobs/engine/queue"
	"strata/sql/pg/pgsession"
	"strata/sql/pg/script"
)

// ErrNewerDatabase is returned when a later version of Strata has upgraded the database.
var ErrNewerDatabase = errors.New("the database is newer than this strata; install the version that upgraded it")

// migration is one file that the database has not applied.
type migration struct {
	script.File
	source  Source
	version int64
}

func (s Source) gooseTable() string {
	if s.isOwn() {
		return "meta.goose_" + checksum(s.Name) // a folder's name may be anything
	}
	return "meta.goose_" + s.Name
}

// checkRiver refuses River tables that are newer than this program, or another program's.
func checkRiver(ctx context.Context, db querier) error {
	applied, err := queue.AppliedMigration(ctx, db)
	if err != nil || applied == nil {
		return err
	}
	if ours, err := tableExists(ctx, db, "meta.goose_"+engine); err != nil {
		return err
	} else if !ours {
		return errors.New("the schema river holds a River queue that strata did not create; give strata a database of its own")
	}
	known, err := queue.LastMigration()
	if err == nil && *applied > known {
		return fmt.Errorf("%w (it has River's migration %d)", ErrNewerDatabase, *applied)
	}
	return err
}

// pendingMigrations lists what the sources have and the database has not.
func pendingMigrations(ctx context.Context, db querier, sources []Source) (pending []migration, err error) {
	for _, source := range sources {
		var applied []int64
		if exists, err := tableExists(ctx, db, source.gooseTable()); err != nil {
			return nil, err
		} else if exists {
			if applied, err = column[int64](ctx, db, "select version_id from "+source.gooseTable()+" where version_id > 0"); err != nil {
				return nil, err
			}
		}
		all, err := source.numbered()
		if err != nil {
			return nil, err
		}
		if len(all) > 0 && len(applied) > 0 && !source.isOwn() && slices.Max(applied) > all[len(all)-1].version {
			return nil, fmt.Errorf("%w (it has migration %d of %s)", ErrNewerDatabase, slices.Max(applied), source.Name)
		}
		pending = append(pending, slices.DeleteFunc(all, func(m migration) bool { return slices.Contains(applied, m.version) })...)
	}
	return pending, nil
}

// numbered returns the migrations in order. goose itself would pass over a file without a number.
func (s Source) numbered() (all []migration, err error) {
	for _, file := range s.Migrations {
		version, err := goose.NumericComponent(strings.ToLower(file.Path))
		if err != nil {
			return nil, fmt.Errorf("%s: a migration's name starts with its number, from 1, as in 00001_tables.sql", s.describe(file.Path))
		}
		if i := slices.IndexFunc(all, func(m migration) bool { return m.version == version }); i >= 0 {
			return nil, fmt.Errorf("%s has the number of %s; give it the next one", s.describe(file.Path), path.Base(all[i].Path))
		}
		all = append(all, migration{file, s, version})
	}
	slices.SortFunc(all, func(a, b migration) int { return int(a.version - b.version) })
	return all, nil
}

// editedMigrations warns of files that changed after they were applied, which has no effect.
func editedMigrations(ctx context.Context, db querier, sources []Source) (warnings []string, err error) {
	for _, source := range sources {
		all, err := source.numbered()
		if err != nil {
			return nil, err
		}
		var applied map[int64]string
		err = db.QueryRow(ctx, "select json_object_agg(version, checksum) from meta.etl_migration where source = $1", source.Name).Scan(&applied)
		if err != nil {
			return nil, err
		}
		for _, m := range all {
			if sum, ok := applied[m.version]; ok && sum != checksum(m.Body) {
				warnings = append(warnings, source.describe(m.Path)+" changed after it was applied and does not run again; put the change in a new migration")
			}
		}
	}
	return warnings, nil
}

var (
	upAnnotation  = regexp.MustCompile(`(?im)^--\s*\+goose\s+up\b`)
	noTransaction = regexp.MustCompile(`(?im)^--\s*\+goose\s+no transaction\b`)
)

func (m migration) isUnguarded() bool { return noTransaction.MatchString(m.Body) }

var setsSession = regexp.MustCompile(`(?i)^set\s`)

// checkPoolable refuses a SET outside a transaction behind a pooler, where it would hold for some other client.
func (m migration) checkPoolable(conn *pgx.Conn) error {
	for _, statement := range m.upStatements() {
		if pgsession.IsPooled(conn.PgConn()) && setsSession.MatchString(statement.Text) {
			return statement.Locate(m.source.describe(m.Path), errors.New(
				"behind a pooler, a migration without a transaction cannot SET anything: deploy over a direct connection"))
		}
	}
	return nil
}

// migrate applies all but the last few of the pending migrations, one at a time, and River's.
func (d *deployment) migrate(ctx context.Context, leave int) error {
	var failure lastFailure
	config := d.pool.Config()
	config.MinConns = 0
	var lockTimeout string
	if len(d.pending) > leave && d.pending[0].isUnguarded() {
		if err := d.pending[0].checkPoolable(d.conn); err != nil {
			return err
		}
		lockTimeout = fmt.Sprint("set lock_timeout = ", max(d.patience().Milliseconds(), 1))
		config.ConnConfig.Tracer = nil // Behind a pooler, it would put each statement into a transaction.
	}
	withTracers(config.ConnConfig, &failure)
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error { return setUpSession(ctx, conn, lockTimeout) }
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	defer pool.Close()

	for len(d.pending) > leave {
		m := d.pending[0]
		if err := m.apply(ctx, pool); err != nil {
			return m.locate(failure, err)
		}
		if d.current.id != 0 && !m.source.isOwn() && d.plan.Program != d.current.program {
			if err := d.noteUnfinished(ctx, pool); err != nil {
				return err
			}
		}
		pool.Reset() // What a migration has set must not reach the next.
		d.pending = d.pending[1:]
	}
	// River's come last: with goose's table in place, its schema is known to be Strata's.
	return queue.Migrate(ctx, pool)
}

func (m migration) apply(ctx context.Context, pool *pgxpool.Pool) error {
	if _, err := pool.Exec(ctx, "create schema if not exists meta; "+identifyPublished); err != nil {
		return err
	}
	db := stdlib.OpenDBFromPool(pool)
	defer db.Close()
	files := fstest.MapFS{strings.ToLower(path.Base(m.Path)): {Data: []byte(m.Body)}}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithTableName(m.source.gooseTable()))
	if err != nil {
		return err
	}
	if _, err = provider.ApplyVersion(ctx, m.version, true); err != nil {
		return err
	}
	if exists, err := tableExists(ctx, pool, "meta.etl_migration"); err != nil || !exists {
		return err
	}
	_, err = pool.Exec(ctx, `
		insert into meta.etl_migration values ($1, $2, $3)
		on conflict (source, version) do update set checksum = excluded.checksum`, m.source.Name, m.version, checksum(m.Body))
	if err == nil && m.source.isOwn() {
		_, err = pool.Exec(ctx, "update meta.etl_migration set is_fitted = false where source = $1 and version = $2",
			m.source.Name, m.version)
	}
	return err
}

// locate names the line of a failed migration.
func (m migration) locate(failure lastFailure, err error) error {
	name := m.source.describe(m.Path)
	if failure.err == nil || !errors.Is(err, failure.err) {
		if !upAnnotation.MatchString(m.Body) || strings.Contains(err.Error(), "unexpected state 0") {
			err = errors.New(`a migration starts with the line "-- +goose Up"`)
		} else if strings.Contains(err.Error(), "unexpected unfinished SQL query") {
			err = errUnended
		}
		return &script.Error{Path: name, Line: 1, Err: err}
	}
	// goose sends the statement without the comments before it.
	sent := strings.TrimRight(failure.sql, "; \n")
	before, _, found := strings.Cut(m.Body, sent)
	if !found {
		before = ""
	}
	located := script.Statement{Text: sent, Line: 1 + strings.Count(before, "\n")}.Locate(name, failure.err)
	if strings.Contains(failure.err.Error(), "unterminated dollar-quoted") {
		return fmt.Errorf("%w\nPut the statement between the lines \"-- +goose StatementBegin\" and \"-- +goose StatementEnd\"", located)
	}
	return located
}

// lastFailure is a tracer that keeps the statement that failed, which goose's error leaves out.
type lastFailure struct {
	running, sql string
	err          error
}

func (f *lastFailure) TraceQueryStart(ctx context.Context, _ *pgx.Conn, data pgx.TraceQueryStartData) context.Context {
	f.running = data.SQL
	return ctx
}

func (f *lastFailure) TraceQueryEnd(_ context.Context, _ *pgx.Conn, data pgx.TraceQueryEndData) {
	if data.Err != nil {
		f.sql, f.err = f.running, data.Err
	}
}
