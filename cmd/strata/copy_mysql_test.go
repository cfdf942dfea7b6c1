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
	d.run(0, "", "run")
	d.Want("select value, reason from etl.rejects", `["north", null] | the key has a NULL`)
}

func TestWhatMySQLsWrapperWouldLoseIsRefused(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	mysql := d.StartMariaDB()
	mysql.Exec(`
		create database shop character set utf8mb4;
		create user strata@'127.0.0.1' identified by 'secret';
		grant select on shop.* to strata@'127.0.0.1';
		use shop;
		create table notes (id int primary key, note text, photo longblob, due date, written_at timestamp);
		insert into notes select seq, '😀', 'a', '2026-03-01', from_unixtime(1772366400) from seq_1_to_5;
		set global time_zone = '-08:00'`)
	d.Exec(fmt.Sprintf(`
		create server shop foreign data wrapper mysql_fdw options (host '127.0.0.1', port '%d');
		create user mapping for current_user server shop options (username 'strata', password 'secret');
		create schema far;
		import foreign schema shop from server shop into far;
		create view far.shown as select * from far.notes;
		select etl.register_pipeline('shop')`, mysql.Port))
	const declare = "select etl.register_copy('far.notes', 'stg.notes', '{id}', pipeline => 'shop')"
	d.WantError(declare, `in far.notes as "?"`)
	d.WantError("select etl.register_history('far.shown', 'dwd.notes', '{id}', 'shop')", `in far.notes as "?"`)
	d.Exec(`alter server shop options (add character_set 'utf8mb4');
		drop view far.shown;
		alter foreign table far.notes alter written_at type timestamptz`)
	d.WantError(declare, "they would be taken for UTC")
	d.Exec("alter server shop options (add init_command $$set time_zone = '+00:00'$$);" + declare)

	// The wrapper ends its scan at this value, in a first copy and in a comparison.
	const enlarge = "update shop.notes set photo = repeat('x', 70000) where id = 4"
	const shrink = "update shop.notes set photo = 'a'"
	const stored = "select count(*), min(note), min(written_at at time zone 'UTC') from stg.notes"
	for range 2 {
		mysql.Exec(enlarge)
		before := d.Rows(stored)
		d.run(1, "stopped after 3 of the 5 rows of far.notes, and left out the key (id)=(4)", "run")
		d.Want(stored, before)
		mysql.Exec(shrink)
		d.run(0, "", "run")
		d.Want(stored, "5 | 😀 | 2026-03-01 12:00:00")
	}

	mysql.Exec("update shop.notes set note = concat('a', char(0), 'b') where id = 2")
	d.run(1, "the column note of far.notes has a NUL character", "run")
	mysql.Exec("update shop.notes set note = 'ab' where id = 2; alter table shop.notes add size float default 16777216")
	d.run(0, "", "run")
	mysql.Exec("alter table shop.notes add made year") // The table can then not be imported.
	d.Exec("alter foreign table far.notes add size real")
	d.run(1, "only six digits of the float column size", "run")
	mysql.Exec("alter table shop.notes drop made")
	d.Exec("alter foreign table far.notes alter size type double precision")
	d.run(1, "cast(`size` as double) as `size` from `notes`", "run")
	mysql.Exec("use shop; create view notes_exact as select id, note, photo, due, written_at, " +
		"cast(`size` as double) as `size` from `notes`")
	d.Exec("alter foreign table far.notes options (set table_name 'notes_exact')")
	d.run(0, "", "run")
	d.Want("select note, size::bigint from stg.notes where id = 2", "ab | 16777216")

	mysql.Exec("alter table shop.notes modify due datetime; update shop.notes set due = '2026-03-01 10:00'")
	d.run(1, "would turn the other server's 2026-03-01 10:00:00 into 2026-03-01", "run")
	d.Exec("alter server shop options (set character_set 'utf8')")
	d.run(1, "alter server shop options (set character_set 'utf8mb4')", "run")
}
