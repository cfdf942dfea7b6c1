package queue_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

var (
	graphSeed  = flag.Uint64("graph-seed", 1, "the seed of TestFreshMeansRight")
	graphSteps = flag.Int("graph-steps", kindsOfChange, "how many changes and requests it makes")
)

const (
	graphSize     = 6
	kindsOfChange = 16
)

const graphTablesSQL = `
create schema g;
create table g.sale (id serial, site_id bigint, ordered_at timestamptz, paid_at timestamptz, amount int);
create table g.rate (rate int);
insert into g.rate values (1);
`

// A node is a task whose table has a site, a day and an amount. It reads only earlier nodes, or else the sales.
type node struct {
	kind, code       string
	inputs, declared []int
	factor, reach    int
	scale            int // its param
	readsRate        bool
}

// graph is a pipeline as its owner last meant it.
type graph struct {
	*rand.Rand
	shop
	nodes      []node
	timeColumn string
	// bonus is what the function g.bonus returns, which all tasks call.
	bonus int
	// dir is the folder to deploy. Without one, all is declared as in psql.
	dir string
	// changes are the kinds of change that are left, before any comes again.
	changes []int
	log     []string
}

// TestFreshMeansRight changes the data, code and declarations of random task graphs between partial, failing and
// overriding requests. Whenever a site is fresh, each table must equal its query over the sources, as after a rebuild.
func TestFreshMeansRight(t *testing.T) {
	t.Parallel()
	for stream, name := range []string{"declared in psql", "deployed"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := &graph{
				Rand: rand.New(rand.NewPCG(*graphSeed, uint64(stream))), //nolint:gosec // to be repeatable
				shop: shop{pgtest.Engine(t), t}, timeColumn: "ordered_at",
			}
			if stream == 1 {
				g.dir = t.TempDir()
			}
			g.create()
			timesFresh := 0
			for range *graphSteps {
				g.change()
				timesFresh += g.wantFreshSitesRight()
				g.request()
				timesFresh += g.wantFreshSitesRight()
			}
			g.do("delete from g.sale where amount = 0")
			g.finish("etl.enqueue('shop')")
			if g.wantFreshSitesRight() != 2 || timesFresh < *graphSteps/2 {
				g.fail("fresh only %d times, and not at the end:\n%s", timesFresh, g.Rows("table etl.findings"))
			}
		})
	}
}

func (g *graph) do(sql string) {
	g.t.Helper()
	g.log = append(g.log, sql)
	if _, err := g.Pool.Exec(g.t.Context(), sql); err != nil {
		g.fail("%v", err)
	}
}

func (g *graph) fail(format string, args ...any) {
	g.t.Helper()
	g.t.Fatalf("seed %d, after:\n%s\n\n%s", *graphSeed, strings.Join(g.log, "\n"), fmt.Sprintf(format, args...))
}

func (g *graph) create() {
	g.do(graphTablesSQL)
	for i := range graphSize {
		g.do(fmt.Sprintf("create table g.t%d (site_id bigint, day date, amount numeric, primary key (site_id, day))", i))
		g.nodes = append(g.nodes, g.newNode(i, fmt.Sprintf("T%d", i)))
	}
	g.declare()
	g.do(g.newSales(12))
	g.worker(queue.Config{})
}

func (g *graph) newNode(i int, code string) node {
	n := node{kind: "sales", code: code, factor: 1 + g.IntN(3), scale: 1, readsRate: g.IntN(5) == 0}
	if i == 0 || g.IntN(6) == 0 {
		return n
	}
	n.kind = []string{"sum", "rolling", "balance", "month", "snapshot"}[g.IntN(5)]
	n.reach = 1 + g.IntN(9)
	n.inputs = g.Perm(i)[:min(i, 1+g.IntN(2))]
	n.declared = n.inputs[:1+g.IntN(len(n.inputs))]
	return n
}

// query gives a node's rows from the tables or views named prefix0, prefix1 and so on.
func (g *graph) query(n node, prefix, factor string) string {
	var inputs []string
	for _, input := range n.inputs {
		inputs = append(inputs, fmt.Sprintf("select * from %s%d", prefix, input))
	}
	if n.kind == "sales" {
		// A sale of nothing makes its day fail.
		inputs = []string{fmt.Sprintf("select site_id, %s::date as day, amount * amount / amount as amount from g.sale", g.timeColumn)}
	}
	if n.readsRate {
		factor += " * (select rate from g.rate)"
	}
	day, amount := "day", "amount"
	switch n.kind {
	case "month":
		day = "date_trunc('month', day)::date"
	case "rolling":
		amount = fmt.Sprintf("sum(amount) over (partition by site_id order by day range '%d days' preceding)", n.reach)
	case "balance":
		amount = "sum(amount) over (partition by site_id order by day)"
	}
	return fmt.Sprintf(`select site_id, day, %s as amount from (
		select site_id, %s as day, sum(amount) * %s + g.bonus() as amount from (%s) as i group by 1, 2) as d`,
		amount, day, factor, strings.Join(inputs, " union all "))
}

func (g *graph) procedure(i int) string {
	n := g.nodes[i]
	arguments, inWindow := ", p_from date, p_to date", "day >= p_from and day < p_to"
	if n.kind == "snapshot" {
		arguments, inWindow = "", "true"
	}
	factor := fmt.Sprintf("%d * etl.param('scale')::int", n.factor)
	query := g.query(n, "g.t", factor)
	if n.kind == "balance" { // It builds on its own last row.
		n.kind = "sum"
		query = fmt.Sprintf(`select site_id, day, sum(amount) over (order by day) + coalesce((
			select amount from g.t%d where site_id = p_site_id and day < p_from order by day desc limit 1), 0)
			from (%s) as s where site_id = p_site_id and day >= p_from`, i, g.query(n, "g.t", factor))
	}
	return fmt.Sprintf(`create or replace procedure g.build_%[1]d(p_site_id bigint%[2]s) language plpgsql as $$ begin
		delete from g.t%[1]d where site_id = p_site_id and %[3]s;
		insert into g.t%[1]d select * from (%[4]s) as q where site_id = p_site_id and %[3]s;
		end $$;`, i, arguments, inWindow, query)
}

func (g *graph) declaration(i int) string {
	n := g.nodes[i]
	names, reach, grain := []string{}, []string{}, "day"
	for _, input := range n.declared {
		names = append(names, fmt.Sprintf("g.t%d", input))
		if n.kind == "rolling" {
			reach = append(reach, fmt.Sprintf(`"g.t%d": %d`, input, n.reach))
		}
	}
	switch n.kind {
	case "sales":
		names = []string{"g.sale"}
	case "month", "snapshot":
		grain = n.kind
	}
	return fmt.Sprintf(`select etl.register_task('%s', 'shop', 'DWS', 'g.build_%d', 'g.t%[2]d', '{%s}', '%s', '{%s}',
		sequential => %t, params => '{"scale": %d}');`,
		n.code, i, strings.Join(names, ","), grain, strings.Join(reach, ","), n.kind == "balance", n.scale)
}

func (g *graph) bonusFunction() string {
	return fmt.Sprintf("create or replace function g.bonus() returns int language sql stable as 'select %d';", g.bonus)
}

// declare puts the whole graph into force.
func (g *graph) declare() {
	sql := fmt.Sprintf(`select etl.register_pipeline('shop', has_sites => true);
		select etl.add_site(1, 'shop'), etl.add_site(2, 'shop'), etl.watch('g.sale', '%s');
		%s`, g.timeColumn, g.bonusFunction())
	for i := range g.nodes {
		sql += "\n" + g.procedure(i) + "\n" + g.declaration(i)
	}
	if g.dir == "" {
		g.do(sql)
		return
	}
	g.log = append(g.log, "-- deployed:", sql)
	path := filepath.Join(g.dir, "procedures", "graph.sql")
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.WriteFile(path, []byte(sql), 0o600)
	}
	var folder deploy.Source
	if err == nil {
		folder, err = deploy.ReadFolder(g.dir)
	}
	if err == nil {
		_, err = deploy.Run(g.t.Context(), g.Pool, deploy.Options{Folders: []deploy.Source{folder}, OverwriteDrift: true})
	}
	if err != nil {
		g.fail("%v", err)
	}
}

func (g *graph) moment() string {
	return fmt.Sprintf("timestamptz '2026-01-20 12:00Z' + interval '%d days'", g.IntN(25))
}

func (g *graph) newSales(count int) string {
	var rows []string
	for range count {
		rows = append(rows, fmt.Sprintf("(%d, %s, %s, %d)", 1+g.IntN(2), g.moment(), g.moment(), 1+g.IntN(99)))
	}
	return "insert into g.sale (site_id, ordered_at, paid_at, amount) values " + strings.Join(rows, ", ")
}

func (g *graph) change() {
	i, some := g.IntN(graphSize), fmt.Sprintf("id %% 7 = %d", g.IntN(7))
	n := &g.nodes[i]
	if len(g.changes) == 0 {
		g.changes = g.Perm(kindsOfChange)
	}
	kind := g.changes[0]
	g.changes = g.changes[1:]
	switch kind {
	case 0:
		g.do(g.newSales(2))
	case 1: // A table is edited by hand. What it holds before its task has run is no edit.
		g.finish(fmt.Sprintf("etl.enqueue(tasks => '{%s}')", n.code))
		g.do(fmt.Sprintf(`update g.t%[1]d set amount = amount + 1 where extract(day from day) %% 2 = 1;
			delete from g.t%[1]d where day = (select max(day) from g.t%[1]d);
			insert into g.t%[1]d select 1, '2025-06-01', 1 where etl.covered('%[2]s', 1) <> '{}' on conflict do nothing`, i, n.code))
	case 2:
		g.do(fmt.Sprintf("update g.sale set %s = %s where %s", g.timeColumn, g.moment(), some))
	case 3:
		g.do("delete from g.sale where amount = 0 or " + some)
	case 4:
		g.do("update g.rate set rate = rate + 1; delete from g.sale where amount = 0")
	case 5:
		g.do("update g.sale set amount = 0 where id = (select max(id) from g.sale)")
	case 6: // A hot fix, which may read other tables than are declared.
		n.factor, n.readsRate = n.factor+1, g.IntN(3) == 0
		if n.kind != "sales" {
			n.inputs = g.Perm(i)[:1]
		}
		g.do(g.procedure(i))
	case 7:
		g.bonus++
		g.do(g.bonusFunction())
	case 8:
		g.timeColumn = map[string]string{"ordered_at": "paid_at", "paid_at": "ordered_at"}[g.timeColumn]
		g.declare()
	case 9: // A task is renamed. In psql, one that others read cannot be dropped.
		if g.dir == "" {
			n = &g.nodes[graphSize-1]
			g.do(fmt.Sprintf("select etl.drop_task('%s')", n.code))
		}
		n.code += "X"
		g.declare()
	case 10:
		n.scale++
		g.do(fmt.Sprintf(`update meta.etl_task_config set params = '{"scale": %d}' where task_code = '%s'`, n.scale, n.code))
	case 11: // Another task fills the table too, for a while.
		g.do(fmt.Sprintf(`create or replace procedure g.lodge(p_site_id bigint) language sql as
			$$ insert into g.t%[1]d values (p_site_id, '2025-07-01', 1) on conflict do nothing $$;
			select etl.register_task('LODGER', 'shop', 'DWS', 'g.lodge', 'g.t%[1]d', grain => 'snapshot')`, i))
		g.finish("etl.enqueue('shop')")
		g.do("select etl.drop_task('LODGER')")
	case 12: // A task comes to read the rate undeclared, and then that changes.
		n.readsRate = true
		g.do(g.procedure(i) + "delete from g.sale where amount = 0")
		g.finish("etl.enqueue('shop')")
		g.do("update g.rate set rate = rate + 1")
	default:
		scale := n.scale // A deploy would keep what was set by an update.
		*n = g.newNode(i, n.code)
		n.scale = scale
		g.declare()
	}
}

func (g *graph) request() {
	task := g.nodes[g.IntN(graphSize)].code
	switch g.IntN(10) {
	case 0:
		return
	case 1:
		g.finish(fmt.Sprintf("etl.enqueue('shop', %d)", 1+g.IntN(2)))
	case 2:
		g.finish(fmt.Sprintf("etl.enqueue(tasks => '{%s}')", task))
	case 3:
		g.finish(fmt.Sprintf("etl.rebuild(tasks => '{%s}')", task))
	case 4:
		g.finish(`etl.enqueue('shop', params => '{"scale": 100}')`)
	default:
		g.finish("etl.enqueue('shop')")
	}
}

// finish makes a request and waits for it to end, however it does.
func (g *graph) finish(call string) {
	g.t.Helper()
	g.log = append(g.log, "select "+call)
	g.Await("select finished_at is not null from etl.requests where request_id = "+g.Rows("select "+call), "t")
}

// wantFreshSitesRight returns how many sites are fresh.
func (g *graph) wantFreshSitesRight() int {
	g.t.Helper()
	sites := strings.Fields(g.Rows("select site_id from etl.status where pipeline = 'shop' and state = 'fresh'"))
	if len(sites) == 0 {
		return 0
	}
	var expected, differences []string
	for i, n := range g.nodes {
		query := strings.ReplaceAll(g.query(n, "e", strconv.Itoa(n.factor*n.scale)), "amount * amount / amount", "amount")
		expected = append(expected, fmt.Sprintf("e%d as (%s)", i, query))
		differences = append(differences, fmt.Sprintf(`
			select %[1]d, site_id, day, t.amount, e.amount from g.t%[1]d as t full join e%[1]d as e using (site_id, day)
			where site_id in (%[2]s) and t.amount is distinct from e.amount`, i, strings.Join(sites, ", ")))
	}
	if wrong := g.Rows("with " + strings.Join(expected, ", ") + strings.Join(differences, " union all")); wrong != "" {
		g.fail("fresh, but wrong (table, site, day, stored, expected):\n%s", wrong)
	}
	return len(sites)
}
