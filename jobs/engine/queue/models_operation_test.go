package queue_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/sql/pg/pgtest"
)

const (
	ordersSQL = `create table app.orders (id int primary key, gone int, day date, amount int);
		alter table app.orders drop gone;
		insert into app.orders values (1, '2026-03-01', 10), (2, '2026-03-02', 20)`
	dailyQuery = "select day, sum(amount) as total from app.orders group by 1"
	dailyRows  = "select day::text, total from dm.daily order by 1"
)

func newOrders(t *testing.T, config queue.Config) warehouse {
	t.Helper()
	w := newWarehouse(t, false, config)
	w.Exec(ordersSQL)
	w.model("dm.daily", dailyQuery)
	return w
}

func TestAResidentWorkerFollowsChanges(t *testing.T) {
	w := newOrders(t, queue.Config{Resident: true})
	w.Exec(`select etl.register_model('dm.hourly', 'select sum(amount) from app.orders', lag => '1 hour');
		create table follows (total bigint);
		create table waits (total bigint);
		create procedure build_follows(p_site_id bigint) language sql as
			'delete from follows; insert into follows select sum(total) from dm.daily';
		create procedure build_waits(p_site_id bigint) language sql as 'insert into waits values (1)';
		select etl.register_task('FOLLOWS', 'shop', 'ADS', 'build_follows', 'follows', '{dm.daily}', 'snapshot',
			lag => '0');
		select etl.register_task('WAITS', 'shop', 'ADS', 'build_waits', 'waits', '{dm.daily}', 'snapshot')`)
	w.Await("select * from follows, dm.hourly", "30|30")

	w.Exec("insert into app.orders values (3, '2026-03-02', 1)")
	w.Await("table follows", "31")
	w.Exec("delete from app.orders where id = 1")
	w.Await("table follows", "21")
	w.Want(dailyRows, "2026-03-02 | 21")
	w.Want("select sum, (select count(*) from waits) from dm.hourly", "30 | 0")
	w.Want("select state = 'fresh' from etl.status", "f")

	w.Exec(`update meta.etl_run set started_at = started_at - interval '1 hour',
		finished_at = finished_at - interval '1 hour'
		where task_code = 'DM_HOURLY'`)
	w.Await("table dm.hourly", "21")

	// No trigger fires for this.
	w.Exec("alter table app.orders drop amount, add amount int default 2")
	w.Await("table follows", "4")
}

func TestVerifyingAndRebuildingAModel(t *testing.T) {
	w := newOrders(t, queue.Config{})
	w.model("dm.total", "select sum(total) from dm.daily")
	w.refresh("the first fill")
	const verify = "processing_mode => 'verify_only'"
	const differences = "select count(*) > 0 from etl.differences where table_name = 'dm.daily' and request_id = "
	w.Want(differences+w.run(verify), "f")

	w.Exec("update dm.daily set total = 0 where total = 10")
	w.Want(differences+w.run(verify), "t")
	w.Want(dailyRows, "2026-03-01 | 10\n2026-03-02 | 20")
	w.refresh("a verification")

	w.Exec("delete from dm.daily where total = 10; insert into dm.daily values (null, 1); truncate dm.total")
	w.await(w.Rows("select etl.rebuild()"), "succeeded")
	w.Want("table dm.total", "30")
	w.refresh("a rebuild")
}

func (w warehouse) asAdmin(sql string) {
	w.t.Helper()
	conn, err := pgx.Connect(w.t.Context(), w.AdminURL)
	if err != nil {
		w.t.Fatal(err)
	}
	defer conn.Close(w.t.Context())
	if _, err := conn.Exec(w.t.Context(), sql); err != nil {
		w.t.Fatal(err)
	}
}

func TestAForeignTableIsReadAnew(t *testing.T) {
	w := newOrders(t, queue.Config{})
	w.asAdmin(`create extension file_fdw;
		create server programs foreign data wrapper file_fdw;
		create foreign table app.rate (rate int) server programs options (program 'echo 2');
		grant select on app.rate to public`)
	w.model("dm.taxed", "select id, amount * rate as taxed from app.orders, app.rate")
	w.refresh("the first fill")
	w.asAdmin("alter foreign table app.rate options (set program 'echo 3')")
	w.Want("select state = 'fresh' from etl.status", "f")
	w.Want("select message ~ 'app.rate.*read anew.*foreign table' from etl.findings where kind = 'uncaptured'", "t")
	w.refresh("a change outside")
	w.Want("select sum(taxed) from dm.taxed", "90")
}

func TestAModelOfAnOwnersTableIsTheOwners(t *testing.T) {
	w := newOrders(t, queue.Config{})
	reader := w.Rows("select 'reader_of_' || current_database()")
	w.asAdmin("create role " + reader)
	w.Exec(`create table app.wages (id int, wage int);
		create view app.paid as table app.wages;
		create function app.wage_of(int) returns int language sql stable as 'select wage from app.wages where id = $1';
		select etl.require_right(null, 'app.wages')`)
	w.Exec("select etl.set_rights($1, '{reader}')", reader)
	w.model("dm.through_view", "table app.paid")
	w.model("dm.through_function", "select app.wage_of(id) from app.orders")
	w.model("dm.through_model", "select sum(wage) from dm.through_view")
	const readable = "select table_name from meta.etl_model where has_any_column_privilege($1, table_name, 'select')"
	w.Want(readable, "dm.daily", reader)

	w.model("dm.daily", "select day, sum(wage) as total from app.orders join app.wages using (id) group by 1")
	w.Want(readable, "", reader)
}

func TestModelsGoOnAfterARestore(t *testing.T) {
	w := newOrders(t, queue.Config{})
	w.model("dm.total", "select sum(total) from dm.daily")
	w.refresh("the first fill")
	w.Exec("insert into app.orders values (3, '2026-03-03', 1)")

	empty := pgtest.Empty(t)
	dump := filepath.Join(t.TempDir(), "dump")
	for _, args := range [][]string{
		{"pg_dump", "--format=custom", "--compress=0", "--file", dump, w.URL},
		{"pg_restore", "--single-transaction", "--dbname", empty.URL, dump},
	} {
		path := filepath.Join(w.Cluster.Bin, args[0])
		program := exec.CommandContext(t.Context(), path, args[1:]...) //nolint:gosec // the test's own
		if output, err := program.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args[0], err, output)
		}
	}

	s := shop{empty, t}
	restored := warehouse{s, s.worker(queue.Config{})}
	restored.refresh("the restore")
	restored.Want("table dm.total", "31")
	restored.Exec("update app.orders set day = '2026-03-01', amount = 2 where id = 3")
	restored.refresh("a change")
	restored.Want(dailyRows, "2026-03-01 | 12\n2026-03-02 | 20")
	restored.Want("select traced_by from etl.models where model = 'dm.daily'", "day")
}

func TestAModelIsFreshAfterTheRunThatGaveItsSourceAPartition(t *testing.T) {
	s := newShop(t)
	s.Exec(`create table shop.parted (site_id bigint, day date, amount int) partition by range (day);
		create procedure shop.build_parted(p_site_id bigint, p_from date, p_to date) language sql as $$
			select etl.add_partitions('shop.parted', array(select day from shop.daily where day >= p_from and day < p_to));
			delete from shop.parted where site_id = p_site_id and day >= p_from and day < p_to;
			insert into shop.parted select * from shop.daily where site_id = p_site_id and day >= p_from and day < p_to $$;
		select etl.register_task('PARTED', 'shop', 'DWS', 'shop.build_parted', 'shop.parted', '{DAILY}');
		select etl.register_model('shop.by_day', 'select site_id, day, sum(amount) from shop.parted group by 1, 2', 'shop')`)
	s.worker(queue.Config{})
	s.run("")
	s.Exec("insert into shop.sale values (1, 20, '2026-02-10 12:00+08', 5)")
	s.run("")
	s.Want(stateSQL, "fresh")
	s.Want("select count(*), sum(sum) from shop.by_day", "12 | 16")
}
