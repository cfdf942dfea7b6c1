// Package deploy installs and upgrades Strata's SQL and users' own: River's tables, goose migrations and procedures.
//
// Migrations go forward one at a time. Procedures are installed whole, in one transaction, by the routines in
// procedures/engine/deploy/install, and the database keeps each set of files as a release.
package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/user"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Words that Options.Pipelines takes besides the pipelines' names.
const (
	AllPipelines = "all"
	NoPipelines  = "none"
)

// Options say what to deploy. The zero value is the engine and every shipped pipeline.
type Options struct {
	// Pipelines are shipped pipelines to add; those installed are always upgraded. The default is all of them,
	// except in a database that is already set up and has, or now gets, users' folders.
	Pipelines []string
	// Folders are users' own pipelines. Those deployed earlier stay in place.
	Folders []Source
	// Rollback restores the previous release's procedures of users' folders instead.
	Rollback bool
	// RestateFrom is the date from which a changed task's results become stale, "all" (the default) or "none".
	RestateFrom string
	// OverwriteDrift discards hot fixes. Otherwise they are kept, and one that cannot be kept stops the deploy.
	OverwriteDrift bool
	// Citus distributes the shipped tables that have sites over a Citus cluster. The database remembers it.
	Citus bool
	// TestedOn is the TEST database that a PRD database asks for.
	TestedOn *pgxpool.Pool
	// Wait limits the time spent waiting for other deploys, running windows and readers. The default is ten minutes.
	Wait time.Duration
	// Logger hears of long waits. The default is silence.
	Logger *slog.Logger

	// available stands in for the SQL built into this program.
	available []Source
}

// Result says what a deploy did, or would do.
type Result struct {
	// Release is the current release afterwards.
	Release int64 `json:"release"`
	// Changed is false when there was nothing to do, and First is true when the database was empty.
	Changed    bool      `json:"changed"`
	First      bool      `json:"first"`
	Migrations []string  `json:"migrations"`
	Routines   []Routine `json:"routines"`
	NewTasks   []string  `json:"new_tasks"`
	// ChangedTasks compute differently now, and FollowingTasks read their results.
	ChangedTasks   []string `json:"changed_tasks"`
	FollowingTasks []string `json:"following_tasks"`
	DroppedTasks   []string `json:"dropped_tasks"`
	// DroppedModels are the tables that went with their models.
	DroppedModels []string `json:"dropped_models"`
	// StalePipelines have work waiting in their new or changed tasks.
	StalePipelines []string `json:"stale_pipelines"`
	// FetchingPipelines have a task that fetches.
	FetchingPipelines []string `json:"fetching_pipelines"`
	// DistributedTables counts the tables on Citus's workers afterwards.
	DistributedTables int      `json:"distributed_tables,omitempty"`
	Warnings          []string `json:"warnings"`
}

// Routine is a function, procedure or view that was added, changed or dropped.
type Routine struct {
	Name      string `json:"routine"`
	Change    string `json:"change"`
	Source    string `json:"source"`
	Path      string `json:"path,omitempty"`
	Overrides string `json:"overrides,omitempty"`
}

// deployment is one deploy under way.
type deployment struct {
	Options
	pool *pgxpool.Pool
	conn *pgx.Conn
	// turn is the transaction that holds the deploy lock.
	turn pgx.Tx
	// waited is how long that took to get.
	waited time.Duration

	current release
	sources []Source
	pending []migration
	// unsettled are the routines that were changed or dropped by hand since the last deploy.
	unsettled []string
	// hotFixes are the routines that differ from their files, since whenever.
	hotFixes []string
	plan     plan
	result   Result

	isHalfUpgraded bool
	// hasUnfitted says that the code has not been checked against one of a user's migrations, pending or applied.
	hasUnfitted bool

	// running is the statement that the installer last announced.
	running *place
	// declarations has the statement that declared each task.
	declarations map[string]place
}

// Ensure sets up an empty database, and refuses one that another version of Strata deployed.
func Ensure(ctx context.Context, pool *pgxpool.Pool, logger *slog.Logger) error {
	var deployedBy []string
	exists, err := tableExists(ctx, pool, "meta.etl_release")
	if exists {
		deployedBy, err = column[string](ctx, pool, "select program from meta.etl_release order by release_id desc limit 1")
	}
	if err != nil {
		return err
	}
	if len(deployedBy) == 0 {
		_, err := Run(ctx, pool, Options{Logger: logger})
		return err
	}
	if program, err := Program(); err != nil || program == deployedBy[0] {
		return err
	}
	sources, err := shipped()
	if err != nil {
		return err
	}
	if _, err := pendingMigrations(ctx, pool, sources); err != nil {
		return err
	}
	refusal := errors.New("another version of strata deployed this database; run strata deploy to bring it to this one")
	if strings.Contains(deployedBy[0], unfinished) {
		refusal = errors.New("an upgrade of this database stopped half way; run strata deploy to finish it")
	}
	return cmp.Or(checkVersion(deployedBy[0]), checkRiver(ctx, pool), refusal)
}

// Run deploys. It is safe beside running workers and other deploys.
func Run(ctx context.Context, pool *pgxpool.Pool, options Options) (Result, error) {
	d, err := begin(ctx, pool, options)
	if err != nil {
		return Result{}, err
	}
	defer d.end(ctx)

	if d.current.id == 0 && len(options.Folders) > 0 {
		// The shipped SQL goes in first, so that a folder's migrations find the same database as on any later deploy.
		d.Folders = nil
		if err := d.run(ctx); err != nil {
			return Result{}, err
		}
		d.Folders = options.Folders
		if d.current, err = readRelease(ctx, d.conn, nil); err != nil {
			return Result{}, err
		}
	}
	if err := d.run(ctx); err != nil {
		return Result{}, err
	}
	if err := d.settleTriggers(ctx); err != nil {
		return Result{}, err
	}
	if err := d.countDistributed(ctx); err != nil {
		return Result{}, err
	}
	return d.result, nil
}

// begin connects and takes the deploy lock, until end is called.
func begin(ctx context.Context, pool *pgxpool.Pool, options Options) (_ *deployment, err error) {
	d := &deployment{Options: options, pool: pool}
	d.Logger = cmp.Or(d.Logger, slog.New(slog.DiscardHandler))
	if d.available == nil {
		if d.available, err = shipped(); err != nil {
			return nil, err
		}
	}
	config := pool.Config().ConnConfig
	hearAsPool := config.OnNotice
	config.OnNotice = func(conn *pgconn.PgConn, notice *pgconn.Notice) {
		d.hear(conn, notice)
		if hearAsPool != nil {
			hearAsPool(conn, notice)
		}
	}
	withTracers(config)
	if d.conn, err = pgx.ConnectConfig(ctx, config); err != nil {
		return nil, err
	}
	if err = checkServer(ctx, d.conn); err == nil {
		err = d.lock(ctx)
	}
	if err == nil {
		d.current, err = readRelease(ctx, d.conn, nil)
	}
	if err != nil {
		d.end(ctx)
		return nil, err
	}
	d.isHalfUpgraded = strings.Contains(d.current.program, unfinished)
	d.result = Result{Release: d.current.id, First: d.current.id == 0}
	return d, nil
}

// end lets the next deploy begin. A connection that fails here is closed, which serves as well.
func (d *deployment) end(ctx context.Context) {
	_ = d.conn.Close(ctx)
	if d.turn != nil {
		_ = d.turn.Rollback(ctx)
	}
}

func checkServer(ctx context.Context, conn *pgx.Conn) error {
	var isRecent, mayCreate bool
	var version, encoding, role, database string
	err := conn.QueryRow(ctx, `
		select current_setting('server_version_num')::integer >= 150000, current_setting('server_version'), current_setting('server_encoding'),
			has_database_privilege(current_database(), 'create'), current_user, current_database()`).
		Scan(&isRecent, &version, &encoding, &mayCreate, &role, &database)
	switch {
	case err != nil:
		return err
	case !isRecent:
		return fmt.Errorf("the server is PostgreSQL %s, and strata needs 15 or later", version)
	case encoding != "UTF8":
		return fmt.Errorf("the database %s has the encoding %s; create one with: encoding 'UTF8' template template0", database, encoding)
	case !mayCreate:
		return fmt.Errorf("the role %s may not create schemas in the database %s; deploy as its owner", role, database)
	}
	return setUpSession(ctx, conn, "")
}

func (d *deployment) run(ctx context.Context) error {
	if err := d.prepare(ctx); err != nil {
		return err
	}
	if d.hasWork() {
		if err := d.planFiles(); err != nil {
			return err
		}
		if err := d.checkTested(ctx); err != nil {
			return err
		}
		d.skipInstalledEngine()
		if err := d.apply(ctx); err != nil && d.isHalfUpgraded {
			return fmt.Errorf("%w\nThe database is half upgraded, and no worker may run on it: correct this and deploy again, or restore the backup", err)
		} else if err != nil {
			return err
		}
		d.result.Changed = true
	}
	return d.warn(ctx)
}

// apply migrates and installs behind the gate. A migration without a transaction runs with the gate open:
// it can be neither undone nor tried again, and "create index concurrently" would wait for the workers at the gate.
func (d *deployment) apply(ctx context.Context) error {
	for {
		next := slices.IndexFunc(d.pending, migration.isUnguarded)
		if next < 0 {
			break
		}
		rest := len(d.pending) - next
		if next > 0 {
			if err := d.behindGate(ctx, func() error { return d.migrate(ctx, rest) }); err != nil {
				return err
			}
		}
		if err := d.migrate(ctx, rest-1); err != nil {
			return err
		}
	}
	return d.behindGate(ctx, func() error {
		if len(d.pending) > 0 || d.plan.Program != d.current.program {
			if err := d.migrate(ctx, 0); err != nil {
				return err
			}
		}
		return d.install(ctx)
	})
}

// prepare works out what is to be done, and changes nothing.
func (d *deployment) prepare(ctx context.Context) (err error) {
	if err := cmp.Or(checkVersion(d.current.program), checkRiver(ctx, d.conn)); err != nil {
		return err
	}
	for _, source := range d.current.sources {
		if !source.isOwn() && find(d.available, source.Name) < 0 {
			return fmt.Errorf("%w (it has the pipeline %s)", ErrNewerDatabase, source.Name)
		}
	}
	d.plan = plan{RestateFrom: cmp.Or(d.RestateFrom, "all"), OverwriteDrift: d.OverwriteDrift, Author: author()}
	if d.Rollback {
		d.sources, err = d.previousSources(ctx)
		d.plan.Restores = d.current.previousID
	} else {
		d.sources, err = d.addFolders(ctx, d.chooseShipped())
	}
	if err != nil {
		return err
	}
	if d.pending, err = pendingMigrations(ctx, d.conn, d.sources); err != nil {
		return err
	}
	d.result.Migrations = append(d.result.Migrations, describeAll(d.pending)...)
	d.hasUnfitted = slices.ContainsFunc(d.pending, func(m migration) bool { return m.source.isOwn() })
	if d.plan.Program, err = Program(); err != nil {
		return err
	}
	if d.Rollback && d.plan.Program != d.current.program {
		return errors.New("roll back with the version of strata that made the last deploy")
	}
	d.plan.IsNew = d.Rollback || !d.current.holds(d.sources)
	if d.plan.Citus, err = d.mustDistribute(ctx); err != nil {
		return err
	}
	if d.current.id == 0 {
		return nil
	}
	return cmp.Or(d.findUnsettled(ctx), d.reviewUpgrade())
}

// findUnsettled looks for what has happened to the database since the last deploy that succeeded.
func (d *deployment) findUnsettled(ctx context.Context) error {
	// An earlier version may have neither that function nor the column is_fitted.
	live := "meta.live_routines()"
	if d.plan.Program != d.current.program {
		live = "(select routine, meta.checksum(meta.definition(routine)) as checksum from meta.etl_routine offset 0)"
	}
	return d.conn.QueryRow(ctx, `
		select array_agg(routine) filter (
				where live.checksum is distinct from coalesce(hot_fix, r.checksum) or hot_fix is not null and $1),
			array_agg(routine order by routine) filter (
				where hot_fix is not null or live.checksum <> r.checksum and routine like '%)'),
			$2 or exists (select from meta.etl_migration as m where to_jsonb(m) @> '{"is_fitted": false}')
		from meta.etl_routine as r join `+live+` as live using (routine)`,
		d.OverwriteDrift, d.hasUnfitted).Scan(&d.unsettled, &d.hotFixes, &d.hasUnfitted)
}

// author is the system's user who deploys.
func author() string {
	if account, err := user.Current(); err == nil {
		return account.Username
	}
	return "unknown"
}

func (d *deployment) hasWork() bool {
	return d.plan.IsNew || d.plan.Citus || len(d.pending) > 0 || d.hasUnfitted || len(d.unsettled) > 0 ||
		d.plan.Program != d.current.program
}

// warn adds what the user should know even when nothing was deployed.
func (d *deployment) warn(ctx context.Context) error {
	edited, err := editedMigrations(ctx, d.conn, d.sources)
	if err != nil {
		return err
	}
	drifted, err := column[string](ctx, d.conn, `
		select format('%s has drifted: a hot fix made by hand stays in force. Copy it from etl.versions into %s, or discard it with --overwrite-drift',
			routine, coalesce(path, 'a file'))
		from meta.etl_routine where hot_fix is not null order by routine`)
	d.result.Warnings = append(append(d.result.Warnings, edited...), drifted...)
	return err
}
