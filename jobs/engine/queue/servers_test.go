package queue_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/sql/deploy"
	"strata/sql/pg/localdb"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgsession"
	"strata/sql/pg/pgtest"
	"strata/sql/pg/script"
)

// through returns the shop as a command sees it that was given this URL.
func (s shop) through(url string) shop {
	s.t.Helper()
	config, err := pgxpool.ParseConfig(url)
	s.must(err)
	db := *s.DB
	db.Pool, err = pgsession.Open(s.t.Context(), config)
	s.must(err)
	s.t.Cleanup(db.Pool.Close)
	return shop{&db, s.t}
}

func (s shop) setDefaults(settings ...string) {
	s.t.Helper()
	for _, setting := range settings {
		s.Exec("alter database " + s.Pool.Config().ConnConfig.Database + " set " + setting)
	}
}

func TestAWorkerOutlastsSilentConnectionsAndSparesALongWindow(t *testing.T) {
	s := newShop(t)
	cut, sound := s.proxy(), s.proxy()
	release := s.block("2026-02-04")
	s.through(s.settingsFor(fmt.Sprint("127.0.0.1:", sound.port))).worker(queue.Config{Concurrency: 1})
	s.Exec("delete from shop.sale where sale_id < 10")
	long := s.enqueue("site_id => 1")
	s.awaitBlocked("1")

	// The first worker is full, so the second takes this window. Its procedure ends, but the reply never arrives.
	s.Exec(`create procedure shop.build_other(p_site_id bigint) language sql as 'select pg_advisory_xact_lock_shared(2)';
		select etl.register_task('OTHER', 'shop', 'DWD', 'shop.build_other', grain => 'snapshot')`)
	gate, err := s.Pool.Begin(t.Context())
	s.must(err)
	defer gate.Rollback(t.Context()) //nolint:errcheck // for a test that fails early
	_, err = gate.Exec(t.Context(), "select pg_advisory_xact_lock(2)")
	s.must(err)
	s.through(s.settingsFor(fmt.Sprint("127.0.0.1:", cut.port))).worker(queue.Config{})
	silenced := s.enqueue("site_id => 1, tasks => '{OTHER}'")
	s.Await(`select count(*) from pg_locks join pg_database as d on d.oid = database
		where locktype = 'advisory' and objid = 2 and not granted and datname = current_database()`, "1")
	// It also takes the days that were queued behind the long one.
	s.Await("select count(*) from etl.runs where task_code = 'DAILY' and finished_at is null", "1")
	cut.era.Add(1)
	s.must(gate.Rollback(t.Context()))

	s.await(silenced, "succeeded")
	release()
	s.await(long, "succeeded")
	s.Want("select distinct task_code, attempts from etl.runs where task_code in ('DAILY', 'OTHER') order by 1", "DAILY | 1\nOTHER | 2")
}

func TestAWorkerDropsReadOnlyConnections(t *testing.T) {
	s := newShop(t)
	s.worker(queue.Config{})
	// The window's connection becomes read-only for good, as when its server is demoted.
	s.Exec(`create procedure shop.demote(p_site_id bigint) language sql as
			$$ select set_config('default_transaction_read_only', 'on', false) $$;
		select etl.register_task('DEMOTE', 'shop', 'DWD', 'shop.demote', grain => 'snapshot')`)
	s.run("tasks => '{DEMOTE}'")
	s.run("")
	s.Want("select amount from shop.total where site_id = 1", "11")
}

func TestOfTwoHostsThePrimaryIsChosen(t *testing.T) {
	s := newShop(t)
	cluster, remove, err := localdb.Temporary(t.Context(), nil)
	s.must(err)
	t.Cleanup(func() { s.must(remove()) })
	url, err := cluster.Database(t.Context(), s.Pool.Config().ConnConfig.Database)
	s.must(err)
	standby := s.through(url)
	standby.setDefaults("default_transaction_read_only = on")

	both := s.through(s.settingsFor(fmt.Sprintf("127.0.0.1:%d,127.0.0.1:%d", standby.proxy().port, s.proxy().port)))
	both.worker(queue.Config{})
	both.run("")
}

// hostileDefaults are shorter than what slowWindow takes.
var hostileDefaults = []string{
	"default_transaction_isolation = serializable", "statement_timeout = '1s'", "lock_timeout = 1",
	"idle_in_transaction_session_timeout = '1s'",
}

// slowWindow has a window outlast the server's limits, in a statement and between two.
func (s shop) slowWindow() {
	s.t.Helper()
	s.Exec("select etl.register_task('SLOW', 'shop', 'DWD', grain => 'snapshot', worker => 'slow')")
	worker := s.worker(queue.Config{Resident: true, Handlers: window.Handlers{
		"slow": func(context.Context, window.DB, window.Run) (window.Work, error) {
			return window.Work{Apply: func(ctx context.Context, tx pgx.Tx) (window.Outcome, error) {
				window.Sleep(ctx, 1100*time.Millisecond)
				_, err := tx.Exec(ctx, "select pg_sleep(1.1)")
				return window.Outcome{}, err
			}}, nil
		},
	}})
	result, err := worker.Run(s.t.Context(), queue.Request{})
	if err != nil || result.Status != "succeeded" {
		s.t.Fatalf("got %+v, %v", result, err)
	}
	var outcome string
	s.must(s.Pool.QueryRow(s.t.Context(), `select concat_ws(' ', max(attempts), current_setting('transaction_isolation'),
		(select amount from shop.total where site_id = $1)) from etl.runs`, 1).Scan(&outcome))
	if outcome != "1 read committed 11" {
		s.t.Errorf("the attempts, the level and the total are %s", outcome)
	}
}

func TestTheServersDefaultsDoNotApply(t *testing.T) {
	s := newShop(t)
	s.setDefaults(hostileDefaults...)
	s.through(s.URL).slowWindow()
}

// pgbouncer starts a transaction pooler before the test's database, and returns its URL.
func (s shop) pgbouncer() string {
	s.t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/pgbouncer"); err != nil {
			s.t.Skip("pgbouncer is not installed")
		}
	}
	free, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	s.must(err)
	s.must(free.Close())
	config, file := s.Pool.Config().ConnConfig, filepath.Join(s.t.TempDir(), "pgbouncer.ini")
	s.must(os.WriteFile(file, fmt.Appendf(nil, "[databases]\n%s = host=127.0.0.1 port=%d user=%s\n[pgbouncer]\n"+
		"listen_addr = 127.0.0.1\nlisten_port = %d\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n",
		config.Database, s.proxy().port, config.User, free.Addr().(*net.TCPAddr).Port), 0o600))
	arguments := []string{file}
	if os.Geteuid() == 0 {
		arguments = append(arguments, "--user=nobody")
	}
	pooler := exec.Command(program, arguments...) //nolint:noctx // it must outlive the workers' cleanups
	s.must(pooler.Start())
	s.t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })

	url := s.settingsFor(free.Addr().String())
	for began := time.Now(); ; window.Sleep(s.t.Context(), 10*time.Millisecond) {
		if conn, err := pgx.Connect(s.t.Context(), url); err == nil {
			s.must(conn.Close(s.t.Context()))
			return url
		} else if time.Since(began) > time.Minute {
			s.t.Fatal(err)
		}
	}
}

func TestNothingIsLeftOnAPoolersConnections(t *testing.T) {
	s := newShop(t)
	s.setDefaults(hostileDefaults...)
	url := s.pgbouncer()
	t.Run("work", func(t *testing.T) { shop{s.For(t), t}.through(url).slowWindow() })
	t.Run("deploy", func(t *testing.T) {
		folder := deploy.Source{Name: "slow/", Migrations: []script.File{
			{Path: "migrations/1_slow.sql", Body: "-- +goose Up\nset work_mem = '5MB';\nselect pg_sleep(1.1);"},
		}}
		options := deploy.Options{Pipelines: []string{deploy.NoPipelines}, Folders: []deploy.Source{folder}}
		pooled := shop{s.For(t), t}.through(url)
		_, err := deploy.Run(t.Context(), pooled.Pool, options)
		pooled.must(err)
	})

	// Open transactions take one connection after the other, until they have all of the pool's 20.
	for range 20 {
		conn, err := pgx.Connect(t.Context(), url+"&default_query_exec_mode=simple_protocol")
		s.must(err)
		defer conn.Close(t.Context())
		results, err := conn.PgConn().Exec(t.Context(), `begin; select concat_ws(' ', current_setting('transaction_isolation'),
			current_setting('statement_timeout'), (select count(*) from pg_settings where source = 'session' and name !~*
				'^(transaction_isolation|application_name|client_encoding|datestyle|timezone|standard_conforming_strings)$'),
			(select count(*) from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()),
			(select count(*) from pg_prepared_statements), (select count(*) from pg_listening_channels()))`).ReadAll()
		s.must(err)
		if got := string(results[1].Rows[0][0]); got != "serializable 1s 0 0 0 0" {
			t.Errorf("another client finds %q", got)
		}
	}
}

func TestSQLCallsWorkAtAnyIsolationLevel(t *testing.T) {
	s := newShop(t)
	s.setDefaults("default_transaction_isolation = 'repeatable read'")
	s.Pool.Reset()
	s.Exec("select etl.cancel(etl.enqueue())")
	s.Exec("call etl.run_stale('shop')")
	s.Exec("select etl.run_task('DAILY', 1, '2026-01-25', '2026-01-26')")
	s.Want("table shop.total", "1 | 11")

	// A snapshot from before a worker's plan may not plan.
	old, err := s.Pool.Begin(t.Context())
	s.must(err)
	defer old.Rollback(t.Context()) //nolint:errcheck // it has failed by then
	_, err = old.Exec(t.Context(), "select")
	s.must(err)
	s.worker(queue.Config{})
	s.Exec("update shop.sale set amount = 2")
	s.Exec("call etl.wait(etl.enqueue())")
	s.Want("table shop.total", "1 | 22")
	if _, err = old.Exec(t.Context(), "select meta.plan('shop', 1)"); pgerror.Code(err) != "40001" {
		t.Errorf("an old snapshot's plan gave %v", err)
	}

	s.block("2026-02-04")
	s.Exec("update shop.sale set amount = 3 where sale_id = 10")
	request := s.enqueue("")
	s.awaitBlocked("1")
	s.Exec("select etl.cancel(" + request + ")")
	s.Await("select count(*) from meta.etl_request_site", "0")
	s.Await("select status, error from etl.runs where task_code = 'DAILY' and request_id = "+request, "SKIP | cancelled")
}

func TestEveryTableCanBePublished(t *testing.T) {
	t.Parallel()
	s := shop{pgtest.Empty(t), t}
	admin, err := pgx.Connect(t.Context(), s.AdminURL)
	s.must(err)
	defer admin.Close(t.Context())
	_, err = admin.Exec(t.Context(), "create publication everything for all tables")
	s.must(err)
	_, err = deploy.Run(t.Context(), s.Pool, deploy.Options{})
	s.must(err)
	s.Exec(`create table public.note (id int primary key, size int); insert into note values (1, 1);
		select etl.add_partitions('ods.ods_user_behavior_di', '{2026-03-01}');
		select etl.register_model('dws.sizes', 'select size, count(*) from public.note group by 1')`)

	// PostgreSQL refuses these whether or not they find a row.
	s.Exec(`do $$ declare t regclass; begin
		for t in select format('%I.%I', schemaname, tablename) from pg_publication_tables loop
			begin
				execute format('delete from %s where false', t);
			exception when others then
				if sqlerrm ~ 'replica identity' then raise; end if; -- A table's own trigger may refuse later.
			end;
		end loop; end $$`)
	// A subscriber could not find a row by a json value.
	s.Want(`select attrelid::regclass from pg_attribute join pg_class as c on c.oid = attrelid
		where relkind = 'r' and relreplident = 'f' and atttypid = 'json'::regtype`, "")
}

func TestARequestIsNotKeptIfRiverFailsToStart(t *testing.T) {
	s := newShop(t)
	s.Exec("alter table river.river_queue rename to gone")
	if _, err := queue.Start(t.Context(), s.Pool, queue.Config{}); err == nil {
		t.Error("a worker started without River")
	}
	_, err := s.worker(queue.Config{RunsAtOnce: true}).Run(t.Context(), queue.Request{})
	if err == nil || !strings.Contains(err.Error(), "starting the worker") {
		t.Errorf("got %v, want an error about starting the worker", err)
	}
	s.Want("select count(*) from etl.requests", "0")
}
