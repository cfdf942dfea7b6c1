package main

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/sim/hall"
	"strata/sql/deploy"
	"strata/sql/pg/pgerror"
	"strata/sql/pg/pgtest"
	"strata/sql/pg/script"
)

// login is a connection as a new role.
type login struct {
	*pgx.Conn
	t         *testing.T
	name, url string
}

func connectAs(t *testing.T, url string) login {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return login{conn, t, conn.Config().User, url}
}

// create makes a role that is a member of the given ones, and connects as it.
func (l login) create(memberOf ...string) login {
	l.t.Helper()
	name := "role_" + strings.ToLower(rand.Text())
	l.may("create role " + name + " login")
	for _, group := range memberOf {
		l.may("grant " + group + " to " + name)
	}
	return connectAs(l.t, strings.Replace(l.url, "user="+l.name, "user="+name, 1))
}

func (l login) may(statements ...string) {
	l.t.Helper()
	for _, statement := range statements {
		if _, err := l.Exec(l.t.Context(), statement); err != nil {
			l.t.Errorf("%s: %s", statement, pgerror.Describe(err))
		}
	}
}

func (l login) mayNot(refusal string, statements ...string) {
	l.t.Helper()
	for _, statement := range statements {
		if _, err := l.Exec(l.t.Context(), statement); err == nil || !strings.Contains(err.Error(), refusal) {
			l.t.Errorf("%s: got %v, want %q", statement, err, refusal)
		}
	}
}

func (l login) sees(query, want string) {
	l.t.Helper()
	var got string
	if err := l.QueryRow(l.t.Context(), "select coalesce(("+query+")::text, '')").Scan(&got); err != nil || got != want {
		l.t.Errorf("%s: got %q, %v; want %q", query, got, err, want)
	}
}

func sitesIn(table string) string { return "select array_agg(distinct site_id) from " + table }

// everything is the text of every row that the connection can read from a table or view of the data's schemas.
const everything = `
	select string_agg(query_to_xml(format('select %s from %s', columns, relation), false, false, '')::text, '')
	from (
		select c.oid::regclass, string_agg(quote_ident(a.attname), ',') from pg_class as c join pg_attribute as a on a.attrelid = c.oid and a.attnum > 0
		where c.relnamespace::regnamespace::text in ('ods', 'dwd', 'dws', 'ads', 'meta', 'etl', 'river', 'part') and c.relkind in ('r', 'p', 'v', 'm')
			and has_column_privilege(c.oid, a.attnum, 'select')
		group by c.oid) as readable (relation, columns)`

func TestRoles(t *testing.T) {
	t.Parallel()
	opening := time.Date(2025, 1, 1, 8, 0, 0, 0, hall.Zone)
	const own, other = "7001", "987654321"
	s := newSite(t, pgtest.New(t), hall.New(hall.Config{Sites: []int64{7001, 987654321}, Start: opening, Now: opening.AddDate(0, 0, 15), BillsPerDay: 10}))
	admin := connectAs(t, s.AdminURL)
	roles, err := os.ReadFile("../../sql/roles.sql")
	if err != nil {
		t.Fatal(err)
	}
	admin.may(string(roles), string(roles))
	stranger, enqueuer, reader, payroll := admin.create(), admin.create("strata_enqueuer"), admin.create("strata_reader"), admin.create("strata_reader", "strata_pay")
	s.strata(0, "run", "--window-start", "2025-01-01", "--window-end", "2025-01-16")

	stranger.mayNot("permission denied for schema", "select etl.enqueue()", "table etl.requests", "table dws.dws_order_summary",
		"table ads.ads_item_top", "table dwd.dim_member", "table ods.member_profiles", "table meta.etl_run", "table river.river_job")

	reader.may("table dws.dws_item_daily")
	s.Exec("select etl.require_right(null, 'dws.dws_item_daily')")
	reader.mayNot("permission denied", "table dws.dws_item_daily", "table dws.dws_item_tally")

	enqueuer.may("select etl.enqueue(site_id => 7001, flow => 'dwd_dws', window_start => '2025-01-02')", "select etl.signal('ready')",
		"select etl.backfill('2025-01-02', '2025-01-02', site_id => 7001, flow => 'dwd_dws')", "table etl.progress",
		"call etl.wait(1)", "table etl.runs", "table etl.stale", "table etl.freshness", "table etl.schedules", "table etl.status")
	enqueuer.sees("select requested_by from etl.requests where request_id = 2", enqueuer.name)
	enqueuer.mayNot("permission denied", "select etl.cancel(2)", "select etl.retry(2)", "select etl.rebuild()", "select etl.add_site(5)",
		"select etl.register_task('X', 'feiqiu', 'DWS', 'pg_temp.mine')", "select etl.register_check('x', 'DIM_MEMBER', 'custom_sql', query => 'select 1')",
		"select etl.schedule('x', '@daily')", "select etl.run_task('DWS_MAINTENANCE', 7001)", "select etl.mark_stale('DIM_MEMBER')",
		"select etl.set_rights(user::regrole, '{pay}')", "select meta.add_job('window', '{}', 'window', 1)", "delete from etl.requests",
		"update etl.workers set queues = '{}'", "table etl.rejects", "table etl.check_results", "table etl.differences", "table dws.dws_order_summary")
	enqueuer.mayNot("unknown task", "select etl.enqueue(tasks => array['dws.maintain'])", "select etl.enqueue(tasks => array['x''; drop table dwd.dim_member; --'])")
	enqueuer.mayNot("only the owner", `select etl.enqueue(params => '{"run.snapshot_allow_mass_delete": true}')`)
	enqueuer.mayNot("for strata run", `select etl.enqueue(params => '{"data_source": "offline"}')`)
	site{s.DB, t, s.hall, []string{"--pg-dsn", enqueuer.url}}.strata(0, "status")

	// Types of the caller's own play no part in what runs with the owner's rights.
	enqueuer = admin.create("strata_enqueuer")
	enqueuer.may("create domain pg_temp.text as pg_catalog.text check (false)", "create domain pg_temp.jsonb as pg_catalog.jsonb check (false)",
		"create type pg_temp.mood as enum ('2025-01-02')",
		"select etl.enqueue(tasks => '{DIM_MEMBER}', processing_mode => 'verify_only')", "table etl.findings", "table etl.freshness")
	enqueuer.mayNot("dates, times or text", "select etl.enqueue(window_start => '2025-01-02'::pg_temp.mood)")

	reader.sees(sitesIn("dws.dws_finance_daily_summary"), "")
	s.Exec("select etl.set_sites($1, '{7001}'), etl.set_sites($2, '{7001}')", reader.name, payroll.name)
	s.Exec("update dws.dws_member_newconv_index set is_due = true; insert into ads.ads_user_cohort values (1, '2025-01-01')")
	s.Want(sitesIn("dws.v_call_list"), "{"+own+","+other+"}")
	reader.sees(sitesIn("dws.dws_finance_daily_summary"), "{"+own+"}")
	reader.sees(sitesIn("dws.v_call_list"), "{"+own+"}")
	reader.sees("select count(*) from ads.ads_user_cohort", "0")
	reader.mayNot("permission denied", "table dwd.dim_member", "table ods.member_profiles", "table dws.dws_assistant_salary_calc",
		"table dws.dws_assistant_finance_analysis", "table dws.v_salary_lines", "table dws.cfg_bonus_rules", "table dws.dws_payroll_paid",
		"table dws.v_chain_members", "table dws.dws_finance_periods", "delete from dws.dws_order_summary", "select etl.enqueue()",
		"call dws.build_finance_daily(7001, '2025-01-01', '2025-01-02')", "select dws.close_payroll(7001, '2025-01-01')")
	payroll.sees(sitesIn("dws.dws_assistant_salary_calc"), "{"+own+"}")
	payroll.sees(sitesIn("dws.v_salary_lines"), "{"+own+"}")
	paymaster := admin.create("strata_manage_pay")
	s.Exec("select etl.set_sites($1, '{7001}')", paymaster.name)
	const example = "dws.example_pay_rules(), '2025-01-01'"
	paymaster.may("select dws.preview_pay_rules(7001, "+example+")", "select dws.set_pay_rules(7001, "+example+")",
		"select dws.set_course(7001, 1, 'base')")
	paymaster.sees("select distinct changed_by from dws.dws_pay_rule_change", paymaster.name)
	paymaster.mayNot("work is waiting", "select dws.close_payroll(7001, '2025-01-01')")
	paymaster.mayNot("permission denied", "select dws.set_pay_rules("+other+", "+example+")",
		"select dws.payroll_blockers("+other+", '2025-01-01')", "select dws.close_payroll(7001, '2025-01-01', 'admin')",
		"delete from dws.cfg_bonus_rules", "delete from dws.dws_pay_rule_change")
	payroll.sees("select jsonb_array_length(dws.pay_rules(7001, '2025-01-01'))", "15")
	payroll.mayNot("permission denied", "select dws.set_pay_rules(7001, "+example+")")
	phones := s.Rows("select string_agg(mobile, '|') from (select mobile from dwd.dim_member union select mobile from dwd.dim_assistant) as m where mobile ~ '^[0-9]{11}$'")
	payroll.sees("select (text ~ '>"+own+"<', substring(text from '\\m("+other+"|"+phones+")\\M')) from ("+everything+") as e (text)", "(t,)")

	// The guide's shared view. The period totals hold no pay, though the task that refreshes them depends on it.
	s.Exec(`create view dws.v_my_periods with (security_barrier) as
		select site_id, period from dws.dws_finance_periods where site_id <@ (select etl.readable_sites())
		union select site_id, period from dws.dws_assistant_periods where site_id <@ (select etl.readable_sites());
		select etl.apply_rights()`)
	reader.sees(sitesIn("dws.v_my_periods"), "{"+own+"}")

	// Neither another role of the login's nor a grant of the DBA's own is disturbed, now or by a deploy.
	admin.may("grant " + stranger.name + " to " + reader.name)
	s.Exec("grant usage on schema dws to " + stranger.name + "; grant select on dws.dws_order_summary to " + stranger.name + `;
		create table dws.dws_mine (site_id bigint, member_phone text, visits integer); insert into dws.dws_mine values (7001, '1', 2), (987654321, '1', 3);
		create view dws.v_mine as table dws.dws_mine; grant select on dws.dws_finance_periods to strata_pay`)
	folder := deploy.Source{Name: "mine/", Procedures: []script.File{{Path: "procedures/v.sql", Body: "create or replace view dws.v_one as select 1 as one"}}}
	if _, err := deploy.Run(t.Context(), s.Pool, deploy.Options{Folders: []deploy.Source{folder}}); err != nil {
		t.Fatal(err)
	}
	stranger.sees(sitesIn("dws.dws_order_summary"), "{"+own+","+other+"}")
	payroll.may("table dws.dws_finance_periods")
	reader.sees("select sum(visits) from dws.dws_mine", "2")
	reader.mayNot("permission denied", "select member_phone from dws.dws_mine", "table dws.v_mine")
	reader.may("set role " + stranger.name)
	reader.sees(sitesIn("dws.dws_order_summary"), "{"+own+"}")
	reader.may("reset role")

	s.Exec("select etl.require_right('pay', 'dws.dws_mine'), etl.set_sites($1, all_sites => true)", reader.name)
	reader.mayNot("permission denied", "select visits from dws.dws_mine")
	reader.sees(sitesIn("dws.v_call_list"), "{"+own+","+other+"}")
	reader.sees("select count(*) from ads.ads_user_cohort", "1")
	s.Exec("select etl.set_rights('strata_enqueuer', '{}')")
	enqueuer.mayNot("permission denied", "select etl.enqueue()")
}

func TestASuperuserLeavesNothingThatStrataCannotHandle(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	owner, admin := connectAs(t, db.URL), connectAs(t, db.AdminURL)
	reader := admin.create()
	owner.may("select etl.register_pipeline('shop')", "create table public.orders (id int primary key, day date)",
		"create table dws.handed_over (id int)", "select etl.register_source('far', 'shop', base_url => 'http://127.0.0.1:1')",
		"select etl.set_rights('"+reader.name+"', '{reader}'), etl.set_sites('"+reader.name+"', all_sites => true)")

	const model = "select etl.register_model('mart.orders', 'table public.orders', pipeline => 'shop')"
	admin.mayNot("could not fill it", model,
		"select etl.register_history('public.orders', 'dwd.orders', '{id}', pipeline => 'shop')",
		"select etl.register_endpoint('far', 'things', path => '/things', list_path => 'data')")

	admin.may("select etl.watch('public.orders')", "create table dws.admins as select 1 as id", "select etl.apply_rights()",
		"alter table dws.handed_over owner to current_user")
	reader.mayNot("permission denied", "table dws.admins")
	owner.may("select etl.apply_rights()", "select etl.watch('public.orders', 'day')", "select etl.unwatch('public.orders')")
	admin.may("set role "+owner.name, model)
}
