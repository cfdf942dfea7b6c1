package examples_test

import (
	"os"
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

func TestPayRulesGoToSitesThatHaveNone(t *testing.T) {
	t.Parallel()
	rules, err := os.ReadFile("pay_rules.sql")
	if err != nil {
		t.Fatal(err)
	}
	db := pgtest.New(t)
	db.Exec(`
		select etl.add_site(1, 'feiqiu'), etl.add_site(2, 'feiqiu');
		insert into dws.cfg_assistant_level_price values (2, '2026-01-01', null, 10, 1, 1)`)
	db.Exec(string(rules))
	db.Exec(string(rules))
	db.Want("select site_id, count(*) from dws.cfg_assistant_level_price group by 1 order by 1", "1 | 4 \n 2 | 1")
	db.Want("select site_id, min(min_hours) from dws.cfg_performance_tier group by 1", "1 | 0")
	db.Want("select dws.set_pay_rules(1, dws.example_pay_rules(), '2000-01-01')", "0") // The console's are the same.
}

// The second editor cannot see the first one's uncommitted row, so it has to wait for it.
func TestConcurrentEditsCannotClash(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	for _, c := range []struct{ first, second, want string }{
		{
			"cfg_assistant_level_price values (1, '2026-01-01', null, 10, 1, 1)",
			"cfg_assistant_level_price values (1, '2026-02-01', null, 10, 2, 2)", "do_not_overlap",
		},
		{
			"cfg_index_parameters values (null, 'RS', 'percentile_lower', 60)",
			"cfg_index_parameters values (1, 'RS', 'percentile_upper', 40)", "must stay below",
		},
	} {
		tx, err := db.Pool.Begin(t.Context())
		if err == nil {
			_, err = tx.Exec(t.Context(), "insert into dws."+c.first)
		}
		if err != nil {
			t.Fatal(err)
		}
		second := make(chan error, 1)
		go func() {
			_, err := db.Pool.Exec(t.Context(), "insert into dws."+c.second)
			second <- err
		}()
		db.Await("select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'", "1")
		if err := tx.Commit(t.Context()); err != nil {
			t.Fatal(err)
		}
		if err := <-second; err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v; want an error with %q", c.second, err, c.want)
		}
	}
}
