package fit_test

import (
	"fmt"
	"strings"
	"testing"

	"strata/sql/deploy/fit"
	"strata/sql/pg/pgtest"
)

// Each body names the column "amount" once, where @ stands. It fits, and with "amont" it does not.
var bodies = []string{
	"begin insert into daily select day, sum(@) from orders where day >= p_from group by 1; end",
	"begin if p_from > now() then null; elsif false then update orders set @ = 1; end if; end",
	"begin if case when true then true end and exists (select from orders where @ > 0) then return; end if; end",
	"declare v_sum constant numeric not null := (select sum(@) from orders); begin null; end",
	"declare a int; b date; begin select @, day into strict a, b from orders where day = $1; end",
	"declare a int; begin insert into orders (day) values (p_from) returning @ into a; end",
	"declare a int[]; begin a[1] := max(@) from orders; end",
	"declare r record; begin for r in select * from orders loop insert into daily values (r.day, r.@); end loop; end",
	"declare r orders%rowtype; begin perform r.@; end",
	`declare r record; begin execute 'select 1 as n' into r;
		perform s.n from (select r.n) as s; perform @ from orders where day = r.n; end`,
	"declare r record; begin select 1 as a into r; perform r.a; select 2 as b into r; perform r.b, @ from orders; end",
	"begin for i in 1..(select 3) loop perform i + @ from orders; end loop; end",
	"begin for day in 1..2 loop perform day; end loop; perform day + 1 > p_from, @ from orders; end",
	"declare c cursor (n int) for select @ from orders limit n; begin for r in c(1) loop perform r.x; end loop; end",
	"<<top>> declare n int; begin delete from orders where day = build.p_from + top.n and @ = 1; end",
	"declare d alias for $1; e d%type; begin perform d, e, @ from orders; end",
	"#variable_conflict use_variable\ndeclare day int; begin perform day + 1 > 0, o.@ from orders as o; end",
	"begin null; exception when unique_violation or others then perform sqlerrm; perform @ from orders; end",
	"begin case when found then null; else perform o.day as end, @ as loop from orders as o; end case; end",
	"begin create temp table t on commit drop as select @ as a from orders; insert into daily select null, a from t; end",
	"begin alter table daily add x int; update daily set x = 1; /* amont; */ perform 'amont;', @ from orders; end",
	"begin perform @ from orders; if to_regclass('dws.old') is not null then delete from dws.old; end if; end",
	"begin merge into daily as d using orders as o on d.day = o.day when matched then update set net = o.@; end",
	"begin insert into daily select day, @ from orders on conflict (day) do nothing; perform pg_sleep(600); end",
}

func TestWhatFits(t *testing.T) {
	t.Parallel()
	db := pgtest.Empty(t)
	db.Exec("create table orders (day date, amount numeric); create table daily (day date primary key, net numeric)")
	tx, err := db.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tx.Rollback(t.Context()) }()
	check := func(language, body string) string {
		misfits, err := fit.Check(t.Context(), tx.Conn(), fit.Routine{
			Name: "build", Language: language, Arguments: []fit.Argument{{Name: "p_from", Type: "date"}},
			Body: body, Company: body, SearchPath: "public",
		})
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(misfits)
	}

	for _, body := range bodies {
		if got := check("plpgsql", strings.ReplaceAll(body, "@", "amount")); got != "[]" {
			t.Errorf("%s\nis right, but gave %s", body, got)
		}
		if got := check("plpgsql", strings.ReplaceAll(body, "@", "amont")); !strings.Contains(got, "amont") {
			t.Errorf("%s\nwith a wrong column gave %s", body, got)
		}
	}
	for body, want := range map[string]string{
		"select 1;\nselect day, -- when\n  net\nfrom orders":            `[{2 column "net" does not exist`,
		"delete from dws.gone":                                          `"dws.gone" does not exist`,
		"select from orders where day = amount":                         "operator does not exist",
		"insert into daily values (p_from, p_from)":                     "is of type numeric",
		"insert into orders values (null) on conflict (day) do nothing": "no unique or exclusion constraint",
		"select day from orders, daily":                                 "ambiguous",
	} {
		if got := check("sql", body); !strings.Contains(got, want) {
			t.Errorf("%s\ngave %s, want %s", body, got, want)
		}
	}
}
