package e2e

import (
	"testing"

	"strata/sql/pg/pgtest"
)

// priceHistory is a user's pipeline without sites: a watched log of prices, and a dimension made from it.
const priceHistory = `
	select etl.register_pipeline('shop', 'Europe/Berlin', '00:00');
	create table public.price_log (n serial, sku text, changed_at timestamp, price numeric, note text, withdrawn boolean);
	create table dwd.dim_price (
		sku text, price numeric(8, 2), valid_from timestamptz, valid_to timestamptz, is_current boolean, primary key (sku, valid_from));
	create procedure dwd.load_price(p_site_id bigint, p_keys text[]) language plpgsql as $$
	begin
		call etl.apply_scd2('dwd.dim_price', 'public.price_log', 'sku', 'changed_at', p_site_id, p_keys,
			deleted_column => 'withdrawn', order_column => 'n');
	end $$;
	select etl.watch('public.price_log');
	select etl.register_task('DIM_PRICE', 'shop', 'DIM', 'dwd.load_price', 'dwd.dim_price', '{public.price_log}', 'keys');`

const prices = `select sku, price, valid_from at time zone 'UTC', valid_to at time zone 'UTC', is_current
	from dwd.dim_price order by sku, valid_from`

func TestSCD2OfAWatchedTable(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(priceHistory)
	db.Exec(`insert into price_log (sku, changed_at, price, note, withdrawn) values
		('a', '2026-01-01 10:00', 1, null, null), ('a', '2026-01-02 10:00', 1.001, 'rounds to no change', null),
		('a', '2026-01-03 10:00', 9, 'overruled', null), ('a', '2026-01-03 10:00', 2, null, null),
		('b', '2026-01-01 10:00', null, null, null), ('b', '2026-01-02 10:00', null, null, true),
		('b', '2026-01-03 10:00', 7, null, true), ('b', '2026-01-04 10:00', null, null, false)`)
	db.Exec("call etl.run_stale('shop')")
	db.Want(prices, `
		a | 1.00 | -infinity           | 2026-01-03 09:00:00 | f
		a | 2.00 | 2026-01-03 09:00:00 | infinity            | t
		b | NULL | -infinity           | 2026-01-02 09:00:00 | f
		b | NULL | 2026-01-04 09:00:00 | infinity            | t`)

	db.Exec("delete from price_log where sku = 'b' or n = 4")
	db.Exec("call dwd.load_price(0, '{a,a}')")
	db.Want("select sku, price from dwd.dim_price where is_current order by sku", "a | 9.00 \n b | NULL")
	db.Exec("call etl.run_stale('shop')")
	db.Want("select sku, price from dwd.dim_price where is_current", "a | 9.00")
	db.Want("select loaded_count, updated_count, deleted_count from meta.etl_run order by run_id", "4 | 0 | 0 \n 0 | 0 | 2")

	db.Exec("insert into price_log (sku, price) values ('c', 1)")
	db.WantError("call dwd.load_price(0, null)", `"c" is not a key whose rows in public.price_log all have a changed_at`)
	db.WantError("call etl.apply_scd2('dwd.dim_price', 'price_log', 'sku', 'changed')", "public.price_log has no column changed")
	db.WantError("call etl.apply_scd2('dwd.dim_price', 'price_log', 'sku', 'changed_at', 7)", "dwd.dim_price has no column site_id")
}

func TestSCD2MarksOnlyTheBuiltDaysThatDiffer(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(priceHistory + `
		create procedure dws.build_report(p_site_id bigint, p_from date, p_to date) language sql as '';
		select etl.register_task('DWS_REPORT', 'shop', 'DWS', 'dws.build_report', depends_on => '{DIM_PRICE}');
		insert into price_log (sku, changed_at, price) values ('a', '2026-01-01', 1), ('a', '2026-01-10', 2);
		select etl.mark_stale('DWS_REPORT', 0, '2026-01-01'::date, '2026-01-20'::date);`)
	db.Exec("call etl.run_stale('shop')")

	for _, step := range []struct{ row, stale string }{
		{"('a', '2026-01-05', 1)", ""},
		{"('a', '2026-01-07', 2)", "2026-01-07 | 2026-01-10"},
		{"('a', '2026-01-15', 3)", "2026-01-15 | 2026-01-20"},
	} {
		db.Exec("insert into price_log (sku, changed_at, price) values " + step.row)
		db.Exec("select etl.run_task('DIM_PRICE')")
		db.Want(`select (window_start at time zone 'Europe/Berlin')::date, (window_end at time zone 'Europe/Berlin')::date
			from etl.stale where task_code = 'DWS_REPORT'`, step.stale)
		db.Exec("call etl.run_stale('shop')")
	}
}
