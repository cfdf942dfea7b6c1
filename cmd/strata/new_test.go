package main

import (
	"os"
	"path/filepath"
	"testing"

	"strata/sql/pg/pgtest"
)

const dbtManifest = "testdata/dbt/manifest.json"

// dbtDesk has the sources and the seed of the manifest, and a table and a view as dbt left them.
func dbtDesk(t *testing.T) (d desk, dir string) {
	t.Helper()
	d = newDesk(t, pgtest.Engine)
	d.Exec(`create schema app; create schema mart;
		create table app."Orders" (id int primary key, customer_id int, status text, amount numeric);
		insert into app."Orders" values (1, 1, 'new', 10), (2, 1, 'won''t pay', 5), (3, 2, 'new', 7);
		create table mart.customers as select * from (values (1, 'Ann'), (2, 'Bo')) as c (id, name);
		create table mart.orders as select 99 as id;
		create view mart.top as table mart.orders`)
	return d, filepath.Join(d.dir, "shop")
}

func TestADbtProjectTakesDbtsPlace(t *testing.T) {
	d, dir := dbtDesk(t)
	out := d.run(0, "Models: 2, views: 2, tests: 5.", "new", dir, "--from-dbt", dbtManifest)
	wantIn(t, out, "seeds. Models read", "move_dbt_aside.sql")
	d.run(1, "already holds a pipeline", "new", dir, "--from-dbt", dbtManifest)
	deploy := []string{"deploy", "--dir", dir, "--pipelines", "none"}
	d.run(1, "mart.", deploy...)

	moveAside, err := os.ReadFile(filepath.Join(dir, "move_dbt_aside.sql"))
	if err != nil {
		t.Fatal(err)
	}
	d.Exec(string(moveAside))
	d.run(0, "", deploy...)
	d.run(0, "", "run", "--pipeline", "shop")
	d.Want("table dbt_old_mart.top", "99")
	d.Want("select * from mart.top order by 1", "Ann | 15\nBo | 7")
	d.Want("select distinct origin from mart.orders", `"prod".app.x`)

	for _, c := range []struct {
		table       string
		column      int
		description string
	}{
		{"mart.orders", 0, "One row per order. */\nIt's not an option: @lag 1 hour"},
		{"mart.orders", 4, "In 元,\nwith tax"},
		{"staging.stg_orders", 0, "It's tidy; really"},
		{"staging.stg_orders", 1, "The order"},
		{`"Reports"."By Customer"`, 0, "@lag is $query$ text"},
	} {
		d.Want("select col_description($1::text::regclass, $2) = $3", "t", c.table, c.column, c.description)
	}

	// What only warned in dbt lets the change through.
	d.Exec(`insert into app."Orders" values (4, 2, null, null)`)
	d.run(0, "", "run", "--pipeline", "shop")
	d.Want("select count(*) from mart.orders", "4")
	wantIn(t, d.run(0, "shop_has_amount", "check"), "shop_has_status_warning")
	d.Exec(`insert into app."Orders" values (5, 2, null, 1)`)
	d.run(1, "shop_has_status", "check")

	d.Exec(`insert into app."Orders" values (6, 2, 'lost', 1)`)
	d.run(1, "accepted_values_status", "run", "--pipeline", "shop")
	d.Exec(`update app."Orders" set status = 'new', customer_id = 3 where id = 6`)
	d.run(1, "relationships_customer_id", "run", "--pipeline", "shop")
	d.Want("select count(*) from mart.orders", "4")
}

func TestADbtProjectBesideDbt(t *testing.T) {
	d, dir := dbtDesk(t)
	d.run(2, "belongs to --from-dbt", "new", dir, "--schema-prefix", "new_")
	d.run(2, "dbt compile --full-refresh", "new", dir, "--from-dbt", "")
	d.file("dbt_project.yml", "name: shop")
	d.run(1, "holds a dbt project", "new", d.dir, "--from-dbt", dbtManifest)

	out := d.run(0, `"not_taken_over"`, "new", dir, "--from-dbt", dbtManifest, "--schema-prefix", "new_", "--json")
	wantIn(t, out, `"kind": "seeds"`, `"name": "customers"`)
	d.run(0, "", "deploy", "--dir", dir, "--pipelines", "none")
	d.run(0, "", "run", "--pipeline", "shop")
	d.Want("select * from new_mart.top order by 1", "Ann | 15\nBo | 7")
	d.Want("table mart.top", "99")
}
