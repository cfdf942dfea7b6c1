package sqltest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
	"strata/sql/sqltest"
)

const ordersSQL = `
create table if not exists orders (
  id int primary key, customer_id int not null, at timestamptz not null, status text, amount int check (amount > 100));
select etl.register_pipeline('shop'), etl.watch('orders', 'at');
create or replace view daily as select at::date as day, sum(amount) as amount from orders where status = 'paid' group by 1;
`

const taskSQL = `
create table if not exists %[1]s (day date primary key, amount numeric);
create or replace procedure build_%[1]s(p_site_id bigint, p_from date, p_to date) language plpgsql as $$ begin
  delete from %[1]s where day >= p_from and day < p_to;
  insert into %[1]s select * from (%[2]s) as q where day >= p_from and day < p_to;
end $$;
select etl.register_task('%[1]s', 'shop', 'DWS', 'build_%[1]s', '%[1]s', '{orders}' %[3]s);
`

func TestAShortReachIsFoundWithNoTest(t *testing.T) {
	t.Parallel()
	const (
		week    = "select day, sum(amount) over (order by day range '6 days' preceding) from daily"
		balance = `select day, sum(amount) over (order by day)
			+ coalesce((select amount from %s where day < p_from order by day desc limit 1), 0) from daily where day >= p_from`
	)
	tasks := []struct{ name, query, arguments, fault string }{
		{"plain", "table daily", "", ""},
		{"week", week, `, reach => '{"orders": 6}'`, ""},
		{"short_week", week, `, reach => '{"orders": 5}'`, "later days, which are not redone: in its etl.register_task, give orders a longer reach"},
		{"balance", fmt.Sprintf(balance, "balance"), ", sequential => true", ""},
		{"unordered", fmt.Sprintf(balance, "unordered"), "", "say sequential => true"},
		{"next_day", "select day, lead(amount) over (order by day) from daily", "", "earlier days"},
		{"own_window", "select day, sum(amount) over (order by day) from daily where day >= p_from", "", "where its window begins"},
		{"newcomers", "select day, count(*) from (select min(at)::date as day from orders group by customer_id) as c group by 1", "", "later days"},
	}
	files := ordersSQL
	for _, task := range tasks {
		files += fmt.Sprintf(taskSQL, task.name, task.query, task.arguments)
	}
	files += fmt.Sprintf(taskSQL, "never", "select * from daily where amount < 0", "")
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "procedures"), fstest.MapFS{"shop.sql": {Data: []byte(files)}}); err != nil {
		t.Fatal(err)
	}
	folder, err := deploy.ReadFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	db := pgtest.Engine(t)
	if _, err := deploy.Run(t.Context(), db.Pool, deploy.Options{Folders: []deploy.Source{folder}}); err != nil {
		t.Fatal(err)
	}

	summary, err := sqltest.RunAll(t.Context(), db.Pool, nil)
	if err != nil {
		t.Fatal(err)
	}
	faults := map[string]string{}
	for _, outcome := range summary.Tests {
		faults[outcome.Test] = outcome.Error
	}
	for _, task := range tasks {
		if got := faults["the reach of "+strings.ToUpper(task.name)]; !strings.Contains(got, task.fault) || task.fault == "" && got != "" {
			t.Errorf("%s: got %q, want %q", task.name, got, task.fault)
		}
	}
	if got := strings.Join(summary.Untried, " "); got != "NEVER" {
		t.Errorf("untried: got %q, want NEVER", got)
	}
}
