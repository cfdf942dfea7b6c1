package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"strata/sql/pg/pgtest"
)

// farOrders returns a warehouse, and another database whose 30 orders it sees as far.orders.
func farOrders(t *testing.T) (d desk, far *pgtest.DB) {
	t.Helper()
	d, far = newDesk(t, pgtest.Engine), pgtest.Empty(t)
	far.Exec(`
		create table orders (shop text, id int, total numeric(8, 2), updated_at timestamptz, primary key (shop, id));
		insert into orders select shop, id, 1, timestamptz '2026-03-01 UTC' + id * interval '2 hours'
		from unnest('{north,South}'::text[]) as shop, generate_series(1, 15) as id`)
	d.LinkTo(far)
	d.Exec("create schema far; import foreign schema public from server far into far")
	return d, far
}

func (d desk) wantSameOrders(source string) {
	d.t.Helper()
	d.Want("select * from stg.orders order by id, shop::text collate \"C\"",
		d.Rows("select * from (select * from "+source+" offset 0) as o order by id, shop::text collate \"C\""))
}

func TestACopyFeedsAHistoryAndAModel(t *testing.T) {
	d, far := farOrders(t)
	d.Exec(`
		select etl.register_pipeline('shop', has_sites => true), etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
		select etl.register_copy(source => 'far.orders', target => 'stg.orders', key => array['shop', 'id'],
			updated_column => 'updated_at', pipeline => 'shop');
		select etl.register_history(source => 'stg.orders', target => 'dwd.dim_order', key => array['shop', 'id'], pipeline => 'shop');
		select etl.register_model('mart.shops', 'select shop, sum(total) as total from stg.orders group by 1', 'shop');
		select etl.register_model('mart.versions', 'select shop, count(*) from dwd.dim_order group by 1', 'shop')`)
	const results = "select shop, total, count from mart.shops join mart.versions using (shop) order by lower(shop)"
	d.run(0, "STG_ORDERS", "run")
	d.Want(results, "north | 15.00 | 15 \n South | 15.00 | 15")
	d.Want("select sum(fetched_count) from etl.runs where task_code = 'STG_ORDERS'", "30") // once for both sites
	d.Want("select distinct state from etl.status", "fresh")
	d.Want("select table_name, access from etl.lineage where task_code = 'STG_ORDERS' and (access = 'write' or table_name like 'far.%') order by 1",
		"far.orders | read \n stg.orders | write")

	far.Exec("update orders set total = 5, updated_at = now() where shop = 'north' and id = 1; delete from orders where id = 2")
	d.run(0, "", "run")
	d.Want(results, "north | 19.00 | 16 \n South | 15.00 | 15")

	// An outage loses nothing.
	d.Exec("alter server far options (set dbname 'gone'); update meta.etl_task_config set max_attempts = 1")
	far.Exec("update orders set total = 2, updated_at = now() where shop = 'South' and id = 1")
	d.run(1, `could not connect to server "far"`, "run")
	d.Want("select distinct state from etl.status", "failing")
	d.Exec("alter server far options (set dbname '" + far.Rows("select current_database()") + "')")
	d.run(0, "", "run", "--processing-mode", "full_window")
	d.wantSameOrders("far.orders")
	d.Want(results, "north | 18.00 | 16 \n South | 15.00 | 16")
	d.Want("select distinct state from etl.status", "fresh")

	// Nothing but a run that is kept touches an input.
	const versions = "select * from dwd.dim_order order by shop, id, valid_from"
	before := d.Rows(versions)
	far.Exec("update orders set total = 7, updated_at = now()")
	d.run(0, "", "rebuild")
	d.run(0, "", "run", "--processing-mode", "verify_only")
	d.run(0, "", "run", "--dry-run")
	d.Want(versions, before)

	far.Exec("truncate orders")
	d.run(1, "28 of the 28 rows of stg.orders are missing from far.orders", "run", "--processing-mode", "full_window")
	d.Want("select distinct state from etl.status", "failing")
	d.Want(versions, before)
	d.run(0, "", "run", "--set", "run.snapshot_allow_mass_delete=true")
	d.Want("select count(*), count(*) filter (where is_current) from dwd.dim_order", "32 | 0")
	d.Want(results, "")
}

func TestAKilledFirstCopyGoesOnWhereItStopped(t *testing.T) {
	d, far := farOrders(t)
	// The source cannot send north's 10th order while the test holds a lock.
	far.Exec(`
		create function held(id int) returns int language plpgsql stable as
			'begin perform pg_advisory_xact_lock_shared(1) where id = 10; return 0; end';
		create view slow_orders as
		select shop, id, (total + case shop when 'north' then held(id) else 0 end)::numeric(8, 2) as total, updated_at from orders;
		update orders set shop = 'east' where shop = 'South'`)
	d.Exec(`
		alter foreign table far.orders options (set table_name 'slow_orders');
		select etl.register_copy('far.orders', 'stg.orders', '{shop,id}', 'updated_at', piece_rows => 10)`)
	holder, err := far.Pool.Begin(t.Context())
	if err == nil {
		_, err = holder.Exec(t.Context(), "select pg_advisory_xact_lock(1)")
	}
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = holder.Rollback(t.Context()) }()

	worker := site{t: t}.spawn("--pg-dsn", d.URL)
	d.Exec("select etl.enqueue()")
	far.Await("select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'advisory'", "1")
	_ = worker.end(syscall.SIGKILL) // It reports the signal.
	d.Want("select first_copy_rows, (select count(*) from stg.orders) from etl.copies", "20 | 20")
	d.Want("select message from etl.findings where kind = 'behind'", "the first copy of stg.orders is unfinished, after 20 rows")

	far.Exec("update orders set total = 2, updated_at = now() where shop = 'east' and id = 1")
	if err := holder.Rollback(t.Context()); err != nil {
		t.Fatal(err)
	}
	d.run(0, "", "run")
	d.wantSameOrders("far.orders")
	d.Want("select sum(loaded_count), sum(updated_count), max(fetched_count) from etl.runs", "30 | 1 | 10")
}

func TestCopiesAndHistoriesComeAndGoWithTheirFiles(t *testing.T) {
	d, far := farOrders(t)
	if err := os.MkdirAll(filepath.Join(d.dir, "shop/procedures"), 0o750); err != nil {
		t.Fatal(err)
	}
	deploy := []string{"deploy", "--pipelines", "none", "--dir", filepath.Join(d.dir, "shop")}
	// Each file needs the one after it.
	history := d.file("shop/procedures/a.sql", "select etl.register_history('mart.shops', 'dwd.dim_shop', '{shop}');")
	const model = "select etl.register_model('mart.shops', 'select shop, sum(total) as total from stg.orders group by 1');"
	d.file("shop/procedures/b.sql", model)
	d.file("shop/procedures/c.sql", "select etl.register_copy('far.orders', 'stg.orders', '{shop,id}', pipeline => 'shop');")
	d.file("shop/procedures/d.sql", "select etl.register_pipeline('shop');")
	d.run(0, "", deploy...)
	d.run(0, "", "run")

	// Importing the table again brings its new columns, to the models of the same run too.
	d.Exec("select etl.register_model('mart.orders', 'select * from stg.orders', 'shop')")
	far.Exec(`alter table orders add note text default 'new', alter total type numeric(9, 3);
		update orders set total = 2.001 where shop = 'north'`)
	d.Exec("drop foreign table far.orders; import foreign schema public from server far into far")
	d.run(0, "", "run")
	d.wantSameOrders("far.orders")
	d.wantSameOrders("mart.orders")
	d.Want("select state from etl.status", "fresh")
	const versions = "select total, is_current from dwd.dim_shop where shop = 'north' order by valid_from"
	const want = "15.00 | f \n 30.015 | t"
	d.Want(versions, want)

	d.file("shop/procedures/b.sql", "select etl.register_model('mart.shops', 'select shop, 2 * sum(total) as total from stg.orders group by 1');")
	d.run(0, "mart.shops", append(deploy, "--plan")...)
	d.Want(versions, want)

	d.file("shop/procedures/b.sql", model)
	if err := os.Remove(history); err != nil {
		t.Fatal(err)
	}
	d.run(0, "DWD_DIM_SHOP", deploy...)
	d.Want("select table_name from etl.copies", "stg.orders")
	d.Want(versions, want)
}

func TestACopyRefusesToRoundWhatItsSourceHasWidened(t *testing.T) {
	d, far := farOrders(t)
	d.Exec(`
		select etl.register_pipeline('shop');
		select etl.register_copy('far.orders', 'stg.orders', '{shop,id}', 'updated_at', 'shop')`)
	d.run(0, "", "run")

	// Types may differ while every value fits.
	far.Exec("alter table orders alter total type numeric(12, 4); update orders set total = 2.5, updated_at = now()")
	d.run(0, "", "run")
	far.Exec("update orders set total = 1.2345, updated_at = now() where id = 1")
	d.run(1, "would turn the other server's 1.2345 into 1.23", "run")
	d.run(1, "alter foreign table far.orders alter total type numeric(12,4)", "run", "--processing-mode", "full_window")
	d.Want("select distinct total from stg.orders", "2.50")

	d.Exec("alter foreign table far.orders alter total type numeric(12, 4)")
	d.run(0, "", "run")
	d.Want("select distinct total from stg.orders order by 1", "1.2345 \n 2.5000")
}
