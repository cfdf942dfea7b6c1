package deploy_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

// mart has no procedure and declares no pipeline. Its first model reads the second, whose check needs the first.
var mart = files{
	"migrations/00001_tables.sql": `-- +goose Up
		create table orders (id integer, customer text, status text, amount numeric);
		insert into orders values (1, 'Ann', 'new', 100), (2, 'Ann', 'it''s, paid', 200), (3, 'Bo', 'new', 50);`,
	"models/mart/customers.sql": `/* One row per customer,
		 * who has ordered.
		 * @unique_key customer
		 */
		select customer, sum(net) as net from mart.orders group by 1`,
	"models/mart/orders.sql": netOrders("0.9"),
}

func netOrders(share string) string {
	return `-- One row per order.
		-- @lag 5 minutes
		-- @layer DWD
		-- @unique id
		-- @not_null id, "customer"
		-- @accepted_values status: new, 'it''s, paid'
		-- @relationships customer: mart.customers (customer)
		select id, customer, status, amount * ` + share + ` as net from orders`
}

func TestModelFilesAreDeployedPreviewedAndRolledBack(t *testing.T) {
	w := engine(t)
	const customers = "select string_agg(customer || ' ' || net, ', ' order by customer) from mart.customers"
	w.deploy(mart.options())
	w.Exec("call etl.run_stale('mine')")
	w.Want(customers, "Ann 270.0, Bo 45.0")
	w.Want("select obj_description('mart.customers'::regclass) = E'One row per customer,\\nwho has ordered.'", "t")
	w.Want("select pipeline, layer, lag from etl.models join etl.tasks using (task_code, pipeline) where model::text = 'mart.orders'",
		"mine | DWD | 00:05:00")
	w.Want("select string_agg(kind, ' ' order by kind) from etl.check_results where passed", "accepted_values not_null relationships unique")
	if w.deploy(deploy.Options{}).Changed {
		t.Error("a deploy without the folder changed something")
	}

	changed := mart.with("models/mart/orders.sql", netOrders("0.5"), "models/mart/total.sql", "select sum(net) as net from mart.customers")
	preview, err := deploy.Plan(t.Context(), w.Pool, changed.options(), deploy.Window{})
	if err != nil {
		t.Fatal(err)
	}
	sums := map[string]string{}
	for _, table := range preview.Tables {
		for _, column := range table.Columns {
			sums[table.Table] = column.Change
		}
	}
	if sums["mart.orders"] != "-140.0" || sums["mart.customers"] != "-140.0" || sums["mart.total"] != "175.0" || len(preview.Warnings) > 0 {
		t.Errorf("the preview shows %v, and warns of %q", sums, preview.Warnings)
	}
	w.Want(customers, "Ann 270.0, Bo 45.0")

	w.deploy(changed.options())
	w.Exec("call etl.run_stale('mine')")
	w.Want("table mart.total", "175.0")
	preview, err = deploy.Plan(t.Context(), w.Pool, mart.options(), deploy.Window{})
	if err != nil || len(preview.DroppedModels) != 1 || preview.DroppedModels[0] != "mart.total" {
		t.Errorf("without its file, the preview drops %q: %v", preview.DroppedModels, err)
	}
	w.deploy(deploy.Options{Rollback: true})
	w.Exec("call etl.run_stale('mine')")
	w.Want(customers, "Ann 270.0, Bo 45.0")
	w.Want("select count(distinct model), (select count(*) from meta.etl_check) from etl.models", "2 | 4")
}

func TestProductionTakesOnlyModelsThatTestHasRun(t *testing.T) {
	production := engine(t)
	test := warehouse{pgtest.Engine(t), t}
	production.Exec("select etl.set_environment('PRD')")
	test.Exec("select etl.set_environment('TEST')")
	options := files{"models/mart/answer.sql": "select 42 as n"}.options()
	test.deploy(options)

	options.TestedOn = test.Pool
	production.refuse(options, "has not run MART_ANSWER with this code")
	test.Exec("call etl.run_stale('mine')")
	production.deploy(options)
	options.Folders = files{"models/mart/answer.sql": "select 43 as n"}.options().Folders
	production.refuse(options, "has other procedures")
}

func TestAFolderOfModelsAsWindowsSavesThem(t *testing.T) {
	w := engine(t)
	dir := filepath.Join(t.TempDir(), "My Mart")
	err := os.CopyFS(dir, fstest.MapFS{"models/Mart/Order.SQL": {
		Data: []byte("\ufeff-- It's odd.\r\nselect $$a;$$ || $q$'\\$q$ || $query$%s$query$ as text; -- the end\r\n"),
	}})
	if err != nil {
		t.Fatal(err)
	}
	folder, err := deploy.ReadFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	w.deploy(deploy.Options{Folders: []deploy.Source{folder}})
	w.Exec("call etl.run_stale('my_mart')")
	w.Want("select text, obj_description(tableoid) from mart.order", `a;'\%s | It's odd.`)
}

func TestModelsJoinThePipelineThatTheirFolderDeclares(t *testing.T) {
	w := engine(t)
	w.deploy(shop.with(
		"models/mart/days.sql", "select day, dws.discount(net) as discount from dws.dws_daily",
		"procedures/view.sql", "create or replace view mart.v_days as table mart.days").options())
	w.Want("select pipeline, (select count(*) from meta.etl_pipeline) from etl.tasks where task_code = 'MART_DAYS'", "shop | 1")
}

func TestABadModelFileIsRefusedWithItsLine(t *testing.T) {
	w := engine(t)
	w.deploy(files{"migrations/00001_tables.sql": mart["migrations/00001_tables.sql"]}.options())
	for body, want := range map[string]string{
		"-- @lag soon\n\nselect 1 as n":               `:1: invalid input syntax for type interval: "soon"`,
		"-- @unique_key n, m\n\nselect 1 as n":        `:1: unknown column of mart.z "m"`,
		"-- Nothing yet.\n":                           ":1: the file has no query",
		"select 1;\n\nselect 2":                       ":3: a model's file holds one SELECT",
		"-- A.\n-- @lags 1 hour\nselect 1":            ":2: unknown option @lags: choose from @accepted_values",
		"/*\n@unique\n*/ select 1":                    `:2: cannot read "@unique": write it like @unique id`,
		"-- @accepted_values n 1, 2\nselect 1":        ":1: cannot read",
		"-- @lag 1 hour\n-- @lag 1 day\nselect 1":     ":2: @lag is given twice",
		"-- @unique n\n-- @unique N\nselect 1":        ":2: line 1 has the check mart.z_unique_n too",
		"select 1 as n\n-- @unique n":                 ":2: @unique belongs in the comment before the query",
		"-- A.\n-- @not_null m\nselect 1 as n":        `:2: unknown column of mart.z "m"`,
		"-- 订单\nselect '订单' as n,\n  no\nfrom orders": `:3: column "no" does not exist`,
		"\nselect 1 as n\nfrom orders\nwhere where":   ":4: syntax error",
	} {
		// The model that waits for this one is not blamed.
		w.refuse(mart.with("models/mart/z.sql", body, "models/mart/a.sql", "table mart.z").options(), "mine/models/mart/z.sql"+want)
	}
	cycle := mart.with("models/mart/a.sql", "table mart.y", "models/mart/x.sql", "table mart.y", "models/mart/y.sql", "table mart.x")
	w.refuse(cycle.options(), "mart/x.sql:1: these models wait for each other, as each reads the next: mart.x -> mart.y -> mart.x")
	w.refuse(mart.with("models/z.sql", "select 1").options(), "mine/models/z.sql:1: a model's file must be models/<schema>/<table>.sql")
	w.refuse(mart.with("models/mart/Orders.sql", "select 1").options(), "mart.orders is also defined in mine/models/mart/Orders.sql")
}
