package e2e

import (
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

// orders is a user's API without sites, with a text key, and the table to map it to.
const orders = `
	select etl.register_pipeline('shop', 'Europe/Berlin', '00:00');
	select etl.register_source('shop', 'shop', 'http://127.0.0.1:1');
	select etl.register_endpoint('shop', 'orders', '/orders');
	create table dwd.dwd_order (order_no text primary key, "placed at" timestamptz, biz_date date, total numeric(6, 2), note text);
	insert into ods.orders (site_id, record_key, observed_at, payload) values
		(0, 'A-1', now(), '{"Placed": "2025-03-01T23:30:00Z", "total": 1.005, "net": 3, "note": "hi"}'),
		(0, 'A-2', now(), '{"placed": "2025-03-01 23:30:00", "total": 10000, "net": 4}');`

const mapOrders = `select etl.register_mapping('DWD_ORDER', 'orders', 'dwd.dwd_order', 'fact', key_column => 'order_no', dated_by => 'placed at',
	fields => array[['placed at', 'placed', 'etl.read_time', 'value'], ['total', 'total', 'etl.read_money', 'presence']])`

func TestACorrectedMappingSurvivesADeploy(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	const loaded = "select order_no, biz_date, total, note from dwd.dwd_order order by 1"
	db.Exec(orders + mapOrders + "; insert into dwd.dwd_order (order_no) values ('stray')")
	db.Exec("call etl.run_stale('shop')")
	db.Want(loaded, "A-1 | 2025-03-02 | 1.01 | NULL")
	db.Want("select record_key, field, value, reason from etl.rejects", "A-2 | total | 10000 | numeric field overflow")

	db.Exec("update meta.etl_field set api_field = 'net' where column_name = 'total'")
	db.Exec("insert into meta.etl_field (task_code, column_name, api_field, reader) values ('DWD_ORDER', 'note', 'note', 'etl.read_text')")
	db.Exec("call etl.run_stale('shop')")
	db.Want(loaded, "A-1 | 2025-03-02 | 3.00 | hi \n A-2 | 2025-03-01 | 4.00 | NULL")
	db.Want("select picked_fields from meta.etl_endpoint", "{placed,total,net,note}")

	db.Exec("set local strata.deploying = on; " + mapOrders)
	db.Want("select task_code from etl.stale", "")
	db.Exec("set local strata.deploying = on; " + strings.Replace(mapOrders, "presence", "value", 1))
	db.Want("select column_name, api_field, need from meta.etl_field where column_name <> 'placed at' order by 1", "note | note | optional \n total | net | value")
	db.Want("select task_code from etl.stale", "DWD_ORDER")

	db.Exec("select etl.drop_task('DWD_ORDER')")
	db.Want("select (select count(*) from meta.etl_field), (select count(*) from etl.stale)", "0 | 0")
}

func TestAWrongMappingIsRefused(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(orders)
	for _, c := range []struct{ right, wrong, message string }{
		{"'orders'", "'order'", `unknown entity "order"`},
		{"'fact'", "'table'", "dimension, fact"},
		{"'fact'", "'dimension'", "has no column valid_from, valid_to, is_current"},
		{"['total'", "['sum'", "dwd.dwd_order has no column sum"},
		{"['total'", "['placed at'", "listed twice"},
		{"['total'", "['order_no'", "cannot be mapped"},
		{"read_money", "read_cash", "etl.read_money"},
		{"'presence'", "'required'", "is value, presence or optional"},
		{"dated_by => 'placed at'", "dated_by => 'total'", "timestamptz"},
		{"'order_no'", "'note'", "needs a primary key"},
	} {
		db.WantError(strings.Replace(mapOrders, c.right, c.wrong, 1), c.message)
	}
}

// The second site is new to the statistics, which makes any index on site_id look as good as the key's.
func TestOneKeyIsLoadedWithoutReadingTheOthers(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	for id := range 2 {
		db.Exec(`insert into ods.refund_transactions (site_id, record_key, observed_at, fields, payload)
			select $1, i, now(), meta.pick_fields('{"pay_time": "2025-03-01 20:00:00", "relate_type": 2, "pay_amount": -1}', picked_fields), '"unread"'
			from meta.etl_endpoint, generate_series(1, 2000) i where entity = 'refund_transactions'`, id)
		db.Exec("call dwd.load_dwd_refund($1)", id)
		if id == 0 {
			db.Exec("analyze ods._rows_refund_transactions, dwd.dwd_refund")
		}
	}
	db.Exec(`create function rows_read_for(key text) returns bigint language plpgsql as $$
		declare
			query text := 'select sum(seq_tup_read + idx_tup_fetch) from pg_stat_xact_user_tables where relname like ''%refund%''';
			before bigint; after bigint;
		begin
			execute query into before;
			call dwd.load_dwd_refund(1, array[key]);
			execute query into after;
			return after - before;
		end $$`)
	db.Want("select rows_read_for('1000') between 2 and 10, (select count(*) from dwd.dwd_refund)", "t | 4000")
}

// The trigger stands in for a landing that commits just after the rejects were written.
func TestBadVersionsThatLandDuringALoadAreSetAsideToo(t *testing.T) {
	t.Parallel()
	db := pgtest.Engine(t)
	db.Exec(orders + `
		create function public.land() returns trigger language plpgsql as $$
		begin
			insert into ods.orders (site_id, record_key, observed_at, payload)
			select 0, 'A-1', now() + '1 hour', '{"placed": "soon", "total": 1}' where (select count(*) from ods.orders) = 2;
			return null;
		end $$;
		create trigger land after insert on meta.etl_reject execute function public.land();` + mapOrders)
	db.Exec("call dwd.load_dwd_order(0, '{A-1,A-2}')")
	db.Want("select order_no, total from dwd.dwd_order", "A-1 | 1.01")
	db.Want("select record_key, value from etl.rejects order by 1", "A-1 | soon \n A-2 | 10000")

	db.Exec("truncate dwd.dwd_order; alter table dwd.dwd_order add constraint big_orders_only check (total > 5)")
	db.Exec("call dwd.load_dwd_order(0)")
	db.Want("table dwd.dwd_order", "")
	db.Want("select distinct record_key from etl.rejects where reason ~ 'big_orders_only'", "A-1")
}
