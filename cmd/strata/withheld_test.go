package main

import (
	"fmt"
	"testing"
)

func TestJSONAndFreeTextOfAClosedTableAreWithheld(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create domain document as jsonb; create type contact as (phone bigint, floor int);
		create type address as (street text); create type size as (width int, height int);
		create table orders (id int, site_id bigint, extra jsonb, note text, paper document, contact contact,
			address address, size size, dial text generated always as (extra -> 'buyer' ->> 'mobile') stored);
		insert into orders values (1, 1, '{"kind": "web", "buyer": {"city": "Rome", "mobile": "5550100"}}', 'ring 5550100');
		create table dws.rules as select 1::bigint as site_id, '{"a": 1}'::jsonb as rule, 'open' as remark;
		select etl.watch('orders');
		select etl.register_source('crm', 'shop', 'http://127.0.0.1:1', paging => 'none');
		select etl.register_endpoint(source => 'crm', entity => 'people', path => '/people', list_path => 'data')`)
	for i, c := range []struct {
		query  string
		isOpen bool
	}{
		{"select extra ->> 'kind' as v from orders", true},
		{"select extra -> 'buyer' ->> 'city' as v from orders union all select extra #>> '{buyer,city}' from orders", true},
		{"select count(*) as v from orders where note is null", true},
		{"select rule::text || remark as v from dws.rules", true},
		{"select payload ->> 'city' as v from ods.people_current", true},
		{"select payload::text as v from ods.people_current", false},
		{"select dial as v from orders", false},
		{"select extra -> 'buyer' as v from orders", false},
		{"select (extra -> 'buyer' ->> 'mobile')::bigint as v from orders", false},
		{"select note as v from orders", false},
		{"select extra #>> '{}' as v from orders", false},
		{"select paper::text as v from orders", false},
		{"select (contact).phone as v from orders", false},
		{"select (contact).floor as v from orders", true},
		{"select (address).street as v from orders", false},
		{"select size as v from orders", true},
	} {
		d.Exec(fmt.Sprintf(`select etl.register_model('dws.model_%[1]d', $q$%[2]s$q$, pipeline => 'shop');
			create table dws.table_%[1]d as %[2]s with no data;
			create procedure fill_%[1]d(p_site_id bigint) language sql as $q$insert into dws.table_%[1]d %[2]s$q$;
			select etl.register_task('T%[1]d', 'shop', 'DWS', 'fill_%[1]d', 'dws.table_%[1]d', '{orders,ods.people}', 'snapshot')`,
			i, c.query))
		queries := []string{fmt.Sprint("table dws.model_", i, " -- ", c.query), fmt.Sprint("table dws.table_", i, " -- ", c.query)}
		if c.isOpen {
			reader.may(queries...)
		} else {
			reader.mayNot("permission denied", queries...)
		}
	}

	d.Exec("select etl.register_model('dws.orders', 'table orders', pipeline => 'shop')")
	reader.may("select id from dws.orders", "table dws.rules")
	reader.mayNot("permission denied", "select extra from dws.orders", "select note from dws.orders")
	d.Exec("select etl.set_personal('orders', '{note}', false)")
	reader.may("select note from dws.orders", "table dws.model_9", "table dws.table_9")
	reader.mayNot("permission denied", "select extra from dws.orders")
	d.Exec("select etl.set_personal('orders', '{extra.kind}')")
	reader.mayNot("permission denied", "table dws.model_0", "table dws.table_0")
}

func TestCodeBesideAProcedureIsJudgedToo(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create table plain (id int); select etl.watch('staff'), etl.watch('plain');
		create table dws.by_go (contact text); create table dws.open_by_go (contact text);
		select etl.register_task('A', 'shop', 'DWS', null, 'dws.by_go', '{staff}', 'snapshot', worker => 'mine');
		select etl.register_task('B', 'shop', 'DWS', null, 'dws.open_by_go', '{plain}', 'snapshot', worker => 'mine');

		create table dws.audit (entry jsonb); create table dws.ids (id int, phone text);
		create function audit() returns trigger language plpgsql as
			'begin insert into dws.audit values (to_jsonb(new)); return null; end';
		create function list() returns trigger language plpgsql as $$ begin
			new.phone := trim(new.phone); insert into dws.ids values (new.id, new.phone); return new; end $$;
		create trigger audit after update on staff for each row execute function audit();
		create trigger list before insert on staff for each row execute function list();

		create function number_of(p_id int) returns text language sql as 'select phone from public.staff where id = p_id';
		create function any_number() returns text language sql security definer as 'select number_of(1)';
		create view dws.by_definer with (security_invoker) as select any_number();
		create view numbers as select site_id, id, number_of(id) as contact from staff;
		create table dws.looked_up (id int, contact text);
		create function look_up() returns trigger language plpgsql as 'begin new.contact = number_of(new.id); return new; end';
		create trigger look_up before insert on dws.looked_up for each row execute function look_up();

		create table dws.ruled (contact text); create table dws.named (entry text); create table guest (phone text);
		create rule ruled as on insert to guest do also insert into dws.ruled values (new.phone);
		create function log_to() returns trigger language plpgsql as $$
			begin execute format('insert into %s values ($1)', tg_argv[0]) using new::text; return null; end $$;
		create trigger log_to after insert on guest for each row execute function log_to('dws.named')`)
	d.fill("through_view", "insert into dws.through_view select site_id, id, contact from numbers")
	reader.may("table dws.open_by_go", "select id from dws.ids")
	reader.mayNot("permission denied", "table dws.by_go", "table dws.audit", "select phone from dws.ids",
		"table dws.by_definer", "table dws.looked_up", "table dws.through_view", "table dws.ruled", "table dws.named")

	d.Exec("select etl.require_right('reader', 'dws.by_go', 'dws.by_definer')")
	reader.may("table dws.by_go", "table dws.by_definer")
}

func TestCodeThatIsReplacedInPsqlLosesItsGrants(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`select etl.watch('staff'); create table dws.people as table staff;
		create view dws.names with (security_invoker) as select site_id, id from dws.people`)
	d.fill("direct", "insert into dws.direct (site_id, id) values (p_site_id, 1)")
	reader.may("table dws.names", "table dws.direct")

	// Without its option, the view shows every site. A request's review opens nothing that is new.
	d.Exec(`create or replace view dws.names as select site_id, id from dws.people;
		alter table dws.people add passport text; create table dws.newer (id int)`)
	d.Want("select distinct kind from etl.findings where kind = 'rights'", "rights")
	d.Exec("select meta.try_review_rights()")
	d.Want("select count(*) from etl.findings where kind = 'rights'", "0")
	reader.sees("select id from dws.people", "1")
	reader.mayNot("permission denied", "table dws.names", "select passport from dws.people", "table dws.newer")

	d.Exec(`create or replace procedure fill_direct(p_site_id bigint) language sql as 'insert into dws.direct table public.staff';
		select etl.run_task('DIRECT', 1)`)
	reader.mayNot("permission denied", "table dws.direct")
}

func TestAColumnStaysWithheldWhenItsTaskGoes(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`alter table staff add contact text default 'Elm Street';
		select etl.watch('staff'), etl.set_personal('staff', '{contact}')`)
	d.fill("kept", "insert into dws.kept select site_id, id, contact from staff where site_id = p_site_id")
	d.Exec("select etl.run_task('KEPT', 1), etl.drop_task('KEPT'), etl.apply_rights()")
	reader.sees("select id from dws.kept", "1")
	reader.mayNot("permission denied", "select contact from dws.kept")
}

func TestAnEnqueuersConditionSeesNoOtherSite(t *testing.T) {
	d, _ := staffDesk(t)
	held := connectAs(t, d.AdminURL).create()
	d.Exec("select etl.watch('staff'), etl.set_rights($1, '{enqueuer}'), etl.set_sites($1, '{1}')", held.name)
	d.fill("loud", "raise exception 'cannot call %', (select max(phone) from staff)")
	d.run(1, "555-0200", "run")
	held.may("select from etl.runs where 1 / (site_id - 2) = 0", "select from etl.incidents where 1 / (site_id - 2) = 0")
	d.Want("select count(*) from etl.versions where drift", "0")

	// Nor does an alert quote what only the owner may read.
	d.Want("select count(*), count(*) filter (where message ~ '555-') from meta.take_incidents('chat', 20, '0', 0)", "2 | 0")
}
