package main

import (
	"fmt"
	"testing"

	"strata/sql/pg/pgtest"
)

func TestACopyOfAMySQLTable(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	mysql := d.StartMariaDB()
	// MariaDB sorts these shops in another order than PostgreSQL.
	mysql.Exec(`
		create database shop character set utf8mb4;
		create user strata@'127.0.0.1' identified by 'secret';
		grant select on shop.* to strata@'127.0.0.1';
		use shop;
		create table orders (
			shop varchar(20), id bigint, total decimal(8, 2), details json, updated_at datetime(6), unique (shop, id));
		insert into orders
		select elt(1 + seq % 5, 'north', 'South', 'é\\x', 'O''Hara', '_店😀'), seq, 1, '{"a": 1}',
			'2026-03-01 00:00:00.654321' + interval 2 * seq hour
		from seq_1_to_40`)
	const link = "drop schema if exists far cascade; create schema far; import foreign schema shop from server shop into far;"
	d.Exec(fmt.Sprintf(`
		create server shop foreign data wrapper mysql_fdw options (host '127.0.0.1', port '%d', character_set 'utf8mb4');
		create user mapping for current_user server shop options (username 'strata', password 'secret');`, mysql.Port) + link + `
		select etl.register_pipeline('shop', 'Asia/Shanghai');
		select etl.register_copy('far.orders', 'stg.orders', '{shop,id}', 'updated_at', 'shop', piece_rows => 7)`)
	d.run(0, "", "run")
	d.wantSameOrders("far.orders")
	d.Want("select count(*), sum(fetched_count) from etl.runs", "6 | 40")
	d.Want("select * from stg.orders where id = 2", `é\x | 2 | 1.00 | {"a": 1} | 2026-03-01 04:00:00.654321`)
	d.Want("select shop from stg.orders where id = 4", "_店😀")

	// An edit, a late commit and a row with no time are read, with the one row that lies in the overlap.
	mysql.Exec(`use shop;
		update orders set total = 2, updated_at = utc_timestamp(6) where id = 1;
		insert into orders (shop, id, updated_at) values ('late', 41, '2026-03-04 07:30'), ('undated', 42, null)`)
	const lastRun = "select fetched_count, loaded_count, updated_count, deleted_count from etl.runs order by run_id desc limit 1"
	d.run(0, "", "run")
	d.Want(lastRun, "4 | 2 | 1 | 0")

	mysql.Exec("use shop; delete from orders where id = 3; update orders set shop = 'NORTH' where id = 5")
	d.run(0, "", "run", "--processing-mode", "full_window")
	d.Want(lastRun, "41 | 1 | 0 | 2")

	mysql.Exec("alter table shop.orders add note text default 'new', modify total double")
	d.Exec(link)
	d.run(0, "", "run")
	d.wantSameOrders("far.orders")

	// MySQL's unique index lets NULLs in.
	mysql.Exec("insert into shop.orders (shop) values ('north')")
	d.run(1, "far.orders has a row whose key column id is NULL", "run")
}
