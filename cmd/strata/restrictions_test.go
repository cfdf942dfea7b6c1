package main

import (
	"fmt"
	"testing"

	"strata/sql/pg/pgtest"
)

// restrictedSQL has an owner-only table and a pay table, and a procedure that copies between any two.
const restrictedSQL = `
	create table dws.secret as select 1 as amount;
	create table dws.wage as select 2 as amount;
	create table dws.plain as select 3 as amount;
	select etl.register_pipeline('shop'), etl.watch('dws.secret'), etl.watch('dws.wage'), etl.watch('dws.plain');
	select etl.require_right(null, 'dws.secret'), etl.require_right('pay', 'dws.wage');
	create procedure copy_rows(p_site_id bigint) language plpgsql as $$
	begin
		execute format('delete from %1$s; insert into %1$s table %2$s', etl.param('target'), etl.param('origin'));
	end $$;
	create function declare_copy(name text, origin text, depends_on text[]) returns void language sql as $$
		select etl.register_task(name, 'shop', 'DWS', 'copy_rows', 'dws.' || name, depends_on, 'snapshot',
			params => jsonb_build_object('target', 'dws.' || name, 'origin', origin)) $$;
	create view both_kinds as table dws.secret union all table dws.wage;
	create table dws.of_secret (amount int); create table dws.of_copy (amount int); create table dws.of_wage (amount int);
	create table dws.of_both (amount int); create table dws.undeclared (amount int); create table dws.of_plain (amount int)`

func TestWhatIsMadeFromARestrictedTableIsRestrictedAtOnce(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(restrictedSQL)
	admin := connectAs(t, d.AdminURL)
	reader, payroll := admin.create(), admin.create()
	d.Exec(`select etl.set_rights($1, '{reader}'), etl.set_rights($2, '{reader,pay}'),
		etl.set_sites($1, all_sites => true), etl.set_sites($2, all_sites => true)`, reader.name, payroll.name)
	reader.may("table dws.of_secret", "table dws.of_wage", "table dws.undeclared")

	d.Exec(`select declare_copy('of_secret', 'dws.secret', '{dws.secret}'), declare_copy('of_copy', 'dws.of_secret', '{OF_SECRET}'),
		declare_copy('of_wage', 'dws.wage', '{dws.wage}'), declare_copy('of_both', 'both_kinds', '{both_kinds}'),
		declare_copy('undeclared', 'dws.wage', '{dws.plain}'), declare_copy('of_plain', 'dws.plain', '{dws.plain}')`)
	reader.mayNot("permission denied", "table dws.of_secret", "table dws.of_copy", "table dws.of_wage", "table dws.of_both")
	payroll.mayNot("permission denied", "table dws.of_secret", "table dws.of_copy", "table dws.of_both")

	d.run(0, "succeeded", "run")
	reader.mayNot("permission denied", "table dws.undeclared")
	payroll.sees("table dws.undeclared", "2")
	payroll.sees("table dws.of_wage", "2")
	reader.sees("table dws.of_plain", "3")

	// The rows stay when their task goes, and so does the restriction, until the owner lifts it.
	d.Exec("select etl.drop_task('OF_COPY'), etl.apply_rights()")
	reader.mayNot("permission denied", "table dws.of_copy")
	d.Exec("select etl.require_right('reader', 'dws.of_copy')")
	reader.sees("table dws.of_copy", "1")

	// A new column is nobody's until the rights are applied, and a renamed one is judged again then.
	d.Exec("alter table dws.plain add mobile text default '13800000000', add size int default 5")
	reader.sees("select amount from dws.plain", "3")
	reader.mayNot("permission denied", "select mobile from dws.plain", "select size from dws.plain")
	d.Exec("alter table dws.plain rename amount to phone; select etl.apply_rights()")
	reader.sees("select size from dws.plain", "5")
	reader.mayNot("permission denied", "select mobile from dws.plain", "select phone from dws.plain")
}

func TestAModelTakesOnTheRestrictionsOfItsSources(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.Exec(restrictedSQL)
	admin := connectAs(t, d.AdminURL)
	reader, payroll := admin.create(), admin.create()
	d.Exec(`select etl.set_rights($1, '{reader}'), etl.set_rights($2, '{reader,pay}'),
		etl.set_sites($1, all_sites => true), etl.set_sites($2, all_sites => true)`, reader.name, payroll.name)
	d.Exec(`create function top_wage() returns int language sql as 'select max(amount) from dws.wage';
		create materialized view wage_copy as table dws.wage;
		select etl.register_model('dws.paid', 'table dws.wage');
		select etl.register_model('dws.paid_again', 'table dws.paid');
		select etl.register_model('dws.top', 'select top_wage()');
		select etl.register_model('dws.copied', 'table wage_copy');
		select etl.register_model('dws.open', 'table dws.plain')`)
	restricted := []string{"table dws.paid", "table dws.paid_again", "table dws.top", "table dws.copied"}
	reader.mayNot("permission denied", restricted...)

	d.run(0, "succeeded", "run")
	reader.mayNot("permission denied", restricted...)
	for _, query := range restricted {
		payroll.sees(query, "2")
	}
	reader.sees("table dws.open", "3")
	reader.mayNot("permission denied", "call dws.refresh_open()")

	d.Exec("select etl.register_model('dws.open', 'table dws.wage')")
	reader.mayNot("permission denied", "table dws.open")
}

// staffDesk has two sites, a table with phone numbers, and a reader of site 1.
func staffDesk(t *testing.T) (desk, login) {
	d := newDesk(t, pgtest.Engine)
	reader := connectAs(t, d.AdminURL).create()
	d.Exec(`select etl.register_pipeline('shop', has_sites => true), etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
		create table staff (id int, site_id bigint, phone text);
		insert into staff values (1, 1, '555-0100'), (2, 2, '555-0200')`)
	d.Exec("select etl.set_rights($1, '{reader}'), etl.set_sites($1, '{1}')", reader.name)
	return d, reader
}

func TestAModelThatRevealsAHiddenColumnIsTheOwners(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create view renamed as select id, phone as contact from staff; create view same as table staff;
		create function contact() returns text language sql as 'select max(phone) from staff';
		select etl.register_model('dws.staff', 'select * from staff')`)
	for query, want := range map[string]bool{
		"select phone, id from staff":                             false,
		"select id, phone as mobile from same where id > 0":       false,
		"select to_jsonb(s) from (select id from staff) s":        false,
		"select phone as contact from dws.staff":                  true,
		"select phone as phone_masked from staff":                 true,
		"select phone, concat(id, phone, id) from staff":          true,
		"select id from staff where phone like '555%'":            true,
		"select to_jsonb(s) from dws.staff s":                     true,
		"select to_jsonb(s) from same s":                          true,
		"select to_jsonb(j) from (staff cross join (select) x) j": true,
		"select (select phone from staff limit 1) as contact":     true,
		"select '' as contact union all select phone from staff":  true,
		"select a.phone, b.z from staff a, staff b (x, y, z)":     true,
		"with c (z) as (select phone from staff) select z from c": true,
		"select phone from staff, (select 1 union select 2) as u": false,
		"select * from renamed":                                   true,
	} {
		d.Exec("drop view if exists judged; create view judged as " + query)
		d.Want("select meta.query_reveals('judged')::text, $q$"+query+"$q$", fmt.Sprint(want, " | ", query))
	}

	d.Exec(`select etl.register_model('dws.alias', 'select site_id, phone as contact from dws.staff');
		select etl.register_model('dws.next', 'table dws.alias');
		select etl.register_model('dws.called', 'select contact()')`)
	d.run(0, "succeeded", "run")
	reader.sees("select id from dws.staff", "1")
	reader.mayNot("permission denied",
		"select phone from dws.staff", "table dws.alias", "table dws.next", "table dws.called")
	d.Exec("select etl.require_right('reader', 'dws.alias')")
	reader.sees("select contact from dws.next", "555-0100")
}

func TestARestrictionEndsWithTheLastRowOfTheOldQuery(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create table wage as select site_id, 'much' as note from staff; select etl.require_right('pay', 'public.wage');
		select etl.register_model('dws.was', 'select site_id, note || phone as note from wage join staff using (site_id)');
		select etl.register_model('dws.next', 'table dws.was')`)
	d.run(0, "succeeded", "run")

	d.Exec("select etl.register_model('dws.was', 'select site_id, id::text as note from staff')")
	reader.mayNot("permission denied", "table dws.was", "table dws.next")
	d.Exec("call dws.refresh_was(1)")
	reader.mayNot("permission denied", "table dws.was", "table dws.next")
	d.Exec("call dws.refresh_was(2)")
	reader.sees("select note from dws.was", "1")
	reader.mayNot("permission denied", "table dws.next")
	d.run(0, "succeeded", "run")
	reader.sees("select note from dws.next", "1")
}

func TestASiteMayBeNumericOrText(t *testing.T) {
	d, reader := staffDesk(t)
	d.Exec(`create table dws.numbers as select unnest('{1, 2, 1.2, 1e30, NaN, null}'::numeric[]) as site_id;
		create table dws.words as select unnest('{1, 2, one, 1.2, 99999999999999999999, null}'::varchar[]) as site_id;
		select etl.apply_rights()`)
	reader.sees("select site_id::text from dws.numbers", "1")
	reader.sees("table dws.words", "1")
}
