package main

import (
	"fmt"
	"testing"
)

// fill declares a task that runs one statement to fill dws.<name> (site_id, id, contact) from staff.
func (d desk) fill(name, statement string) {
	d.Exec(fmt.Sprintf(`
		create table if not exists dws.%[1]s (site_id bigint, id int, contact text);
		create or replace procedure fill_%[1]s(p_site_id bigint) language plpgsql as $f$ begin %[2]s; end $f$;
		select etl.register_task('%[1]s', 'shop', 'DWS', 'fill_%[1]s', 'dws.%[1]s', '{public.staff}', 'snapshot')`,
		name, statement))
}

func TestCodeThatMayCopyAPersonalColumnIsKnown(t *testing.T) {
	d, _ := staffDesk(t)
	d.Exec(`create table dws.plain (id int, site_id bigint, contact text); create table dws.kept (like staff);
		create table dws.shifted (id int, phone text, contact text)`)
	for code, want := range map[string]string{ // The tables in which it reveals the column.
		"insert into t select id, count(*), 2 * id from staff":                     "",
		"insert into t select s.id from (select * from staff where id > 0) as s":   "",
		"insert into t select id, phone_masked, iphone from staff -- no phone":     "",
		"insert into t (id, phone) select id, s.phone from staff s":                "plain",
		"insert into t (id, phone) select least(id, 2), trim(phone) from staff":    "plain",
		"insert into t (phone, contact) select id, phone from staff":               "kept plain shifted",
		"insert into t select * from staff":                                        "plain shifted",
		"insert into t table staff":                                                "plain shifted",
		"insert into t select id, phone as contact from staff":                     "kept plain",
		"insert into t select array[1, 2], phone from staff":                       "kept plain",
		"insert into t select x.*, phone from staff, x":                            "kept plain shifted",
		"insert into t select 1, 2 union select phone, 3 from staff":               "kept plain shifted",
		"insert into t select phone, phone from staff":                             "kept plain shifted",
		"insert into t select left(\"phone\", 9) from staff":                       "kept plain shifted",
		"insert into t select to_jsonb(s) from public.staff as s":                  "kept plain shifted",
		"insert into t select to_jsonb(s) from (select * from staff) s":            "kept plain shifted",
		"insert into t select staff::text from staff":                              "kept plain shifted",
		"insert into t select z from staff s (x, y, z)":                            "kept plain shifted",
		"for r in select * from staff loop insert into t values (r.phone); end if": "kept plain shifted",
		"select phone into v from staff; insert into t (contact) values (v)":       "kept plain shifted",
		"insert into t select json_agg(s order by id) from staff s":                "kept plain shifted",
		"insert into t select case when true then s end from staff s":              "kept plain shifted",
		"insert into t select $q$it's$q$ || phone || 'x' from staff":               "kept plain shifted",
		"execute v_sql": "kept plain shifted",
		"insert into t (id, phone) select id, phone from staff on conflict (id) do update set phone = excluded.phone": "plain",
	} {
		d.Want(`select $1, concat(string_agg(name, ' '), '.') from unnest('{kept,plain,shifted}'::text[]) as name
			where meta.code_reveals(replace($1, 'into t ', 'into dws.' || name || ' '), '{staff}',
				('dws.' || name)::regclass, (select array_agg(w) from meta.withheld_columns as w))`, code+" | "+want+".", code)
	}
}

func TestWhatCopiesAPersonalColumnUnderAnotherNameIsTheOwners(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`select etl.watch('staff');
		create function number_of(p_id int) returns text language sql as 'select phone from public.staff where id = p_id'`)
	d.fill("ids", "insert into dws.ids select site_id, id from staff where site_id = p_site_id")
	d.fill("direct", "insert into dws.direct select site_id, id, phone from staff")
	d.fill("called", "insert into dws.called select site_id, id, number_of(id) from staff")
	d.Exec(`create materialized view stored as select site_id, phone as contact from staff;
		create materialized view computed as select 1::bigint as site_id, number_of(1) as contact;
		create view dws.on_stored with (security_barrier) as
			select * from stored where site_id <@ (select etl.readable_sites());
		create view dws.on_computed with (security_barrier) as
			select * from computed where site_id <@ (select etl.readable_sites());
		create view dws.alias with (security_barrier) as
			select phone as contact from staff where site_id <@ (select etl.readable_sites());
		select etl.apply_rights()`)
	d.run(0, "succeeded", "run")
	reader.sees("select id from dws.ids", "1")
	reader.mayNot("permission denied",
		"table dws.direct", "table dws.called", "table dws.on_stored", "table dws.on_computed", "table dws.alias")

	// The rows outlast the code that made them.
	d.fill("direct", "null")
	reader.mayNot("permission denied", "table dws.direct")
	d.Exec("select etl.require_right('reader', 'dws.direct')")
	reader.may("table dws.direct")
}

func TestAnyColumnCanBeMadePersonalOrNot(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`alter table staff add passport text default 'E1', add phone_calls int default 4; select etl.watch('staff');
		select etl.register_model('dws.staff', 'select * from staff');
		select etl.register_model('dws.papers', 'select site_id, passport as paper from dws.staff');
		select etl.register_model('dws.calls', 'select site_id, sum(phone_calls) as calls from staff group by 1')`)
	d.fill("copied", "insert into dws.copied select site_id, id, passport from staff where site_id = p_site_id")
	d.run(0, "succeeded", "run")
	passports := []string{"select passport from dws.staff", "select paper from dws.papers", "select contact from dws.copied"}
	calls := []string{"select phone_calls from dws.staff", "select calls from dws.calls"}
	reader.may(passports...)
	reader.mayNot("permission denied", calls...)

	d.Exec("select etl.set_personal('staff', '{passport}'), etl.set_personal('staff', '{phone_calls}', false)")
	reader.mayNot("permission denied", passports...)
	reader.may(calls...)

	d.Exec("select etl.set_personal('staff', '{passport}', false)")
	reader.may(passports...)
	d.WantError("select etl.set_personal('staff', '{pasport}')", "unknown column of public.staff")

	// What was said of a table holds for the one whose partition it becomes.
	d.Exec(`create table guests (id int, tax_no text) partition by range (id); create table old_guests (like guests);
		select etl.set_personal('old_guests', '{tax_no}'); alter table guests attach partition old_guests default;
		select etl.register_model('dws.guests', 'table guests')`)
	reader.may("select id from dws.guests")
	reader.mayNot("permission denied", "select tax_no from dws.guests")
	d.WantError("select etl.set_personal('old_guests', '{id}')", "say it of public.guests")
	d.Exec("select etl.require_right(null, 'guests')")
	reader.mayNot("permission denied", "select id from dws.guests")
}

func TestNoRestrictionEndsWithANameOrASource(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create table dws.people as table staff; create table dws.secret as table staff; create table dws.open as table staff;
		create table dws.heir () inherits (dws.secret);
		create view narrow as select id from staff; select etl.watch('staff');
		create table dws.made (id int);
		create procedure make(p_site_id bigint) language sql as 'insert into dws.made table narrow';
		select etl.register_task('MADE', 'shop', 'DWS', 'make', 'dws.made', '{narrow}', 'snapshot');
		select etl.register_model('dws.modelled', 'table narrow');
		select etl.require_right(null, 'dws.secret', 'public.narrow')`)
	reader.mayNot("permission denied", "select id from dws.heir", "table dws.made", "table dws.modelled")

	d.Exec(`select etl.run_task('MADE', 1), etl.drop_task('MADE');
		alter table dws.secret rename to renamed; alter table dws.people rename phone to contact;
		alter table dws.open rename to shut; select etl.require_right(null, 'dws.shut')`)
	reader.sees("select id from dws.people", "1")
	reader.mayNot("permission denied",
		"table dws.made", "select id from dws.renamed", "select contact from dws.people", "select id from dws.shut")
}

func TestARunRestrictsWhatItWritesFromAnUndeclaredRead(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec("create table wage as select 9000 as amount; select etl.require_right('pay', 'public.wage'), etl.watch('staff')")
	d.fill("theirs", "null")
	d.fill("mine", "insert into dws.theirs (site_id, id) select p_site_id, amount from wage")
	reader.may("table dws.theirs")
	d.run(0, "succeeded", "run")
	reader.mayNot("permission denied", "table dws.theirs")

	// A run in the caller's transaction counts too, but not what else that has read.
	d.fill("by_hand", "insert into dws.by_hand (site_id, id) select p_site_id, amount from wage")
	d.fill("harmless", "insert into dws.harmless (site_id) values (p_site_id)")
	d.Exec("select etl.run_task('BY_HAND', 1), etl.run_task('HARMLESS', 1)")
	reader.mayNot("permission denied", "table dws.by_hand")
	reader.may("table dws.harmless")
}

func TestAnEnqueuerIsHeldToItsSitesAndReadsNoValues(t *testing.T) {
	d, _ := staffDesk(t)
	admin := connectAs(t, d.AdminURL)
	held, free := admin.create(), admin.create()
	d.Exec("select etl.set_rights($1, '{enqueuer}'), etl.set_rights($2, '{enqueuer}'), etl.set_sites($1, '{1}')",
		held.name, free.name)
	d.Exec(`select etl.watch('staff');
		create table plain as select 'Li Si' as name; select etl.watch('plain');
		create procedure parse(p_site_id bigint) language sql as 'select name::int from plain';
		select etl.register_task('PARSE', 'shop', 'DWS', 'parse', null, '{plain}', 'snapshot');
		select etl.schedule('ready', signal => 'ready', pipeline => 'shop')`)
	d.fill("loud", "raise exception 'cannot call %', (select max(phone) from staff)")
	d.Exec(`create procedure sly(p_site_id bigint) language plpgsql as $$
		begin raise exception 'ask %', (select max(phone) from staff); end $$;
		select etl.register_task('SLY', 'shop', 'DWS', 'sly', null, '{plain}', 'snapshot')`)
	d.run(1, "555-0200", "run")

	held.mayNot("permission denied for the site 2", "select etl.enqueue('shop', 2)")
	held.may("select etl.enqueue('shop')")
	free.may("select etl.enqueue('shop', 2)")
	d.Want("select request_id, site_id from meta.etl_request_site order by 1", "2 | 1 \n 3 | 2")
	held.sees("select array_agg(request_id order by request_id) from etl.requests", "{1,2}")
	held.sees("etl.signal('ready')", "1")
	free.sees("etl.signal('ready')", "2")
	for _, view := range []string{"runs", "stale", "incidents", "status", "findings"} {
		held.sees(sitesIn("etl."+view), "{1}")
		free.sees(sitesIn("etl."+view), "{1,2}")
	}
	for _, view := range []string{"runs", "requests", "incidents", "status", "findings"} {
		free.sees("select count(*) from etl."+view+" as v where v::text ~ '555-|Li Si'", "0")
	}
	free.sees("select distinct error ~ 'invalid input syntax' from etl.runs where task_code = 'PARSE'", "true")
}

func TestAColumnGeneratedFromAPersonalOneIsPersonal(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create table dws.cards (
			site_id bigint, id int, phone text, street text,
			twice int generated always as (2 * id) stored,
			contact text generated always as ('tel:' || phone) stored,
			label text generated always as (upper(street)) stored);
		insert into dws.cards values (1, 4, '555-0100', 'Elm Street');
		select etl.set_personal('dws.cards', '{street}')`)
	reader.sees("select twice from dws.cards", "8")
	reader.mayNot("permission denied", "select contact from dws.cards", "select label from dws.cards")

	d.Exec("select etl.set_personal('dws.cards', '{label}', false)")
	reader.sees("select label from dws.cards", "ELM STREET")
}
