package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/monitor"
	"strata/jobs/engine/queue"
	"strata/sql/deploy"
	"strata/sql/pg/pgsession"
	"strata/sql/pg/pgtest"
)

var isOnCitus = os.Getenv("STRATA_TEST_CITUS_URL") != ""

func TestLaterDeploysAndNewEndpointsKeepTheSetUp(t *testing.T) {
	t.Parallel()
	db := pgtest.Distributed(t)
	result, err := deploy.Run(t.Context(), db.Pool, deploy.Options{})
	must(t, err)
	if result.Changed {
		t.Errorf("a second deploy changed something: %+v", result)
	}
	db.Exec("select etl.register_endpoint('feiqiu', 'lockers', '/Locker/List')")

	onWorkers := map[bool]string{true: "t", false: "f"}[isOnCitus]
	for _, table := range []string{"ods._rows_lockers", "ods._templates_lockers", "ods._rows_site_profiles", "dwd.dim_member", "dws.dws_member_winback_index"} {
		db.Want(fmt.Sprintf("select meta.is_distributed('%s')", table), onWorkers)
	}
	db.Want("select meta.is_distributed('dws.cfg_bonus_rules'), meta.is_distributed('dws.dws_payroll_paid')", "f | f")
}

func TestCitusIsRefusedWhereItIsMissing(t *testing.T) {
	t.Parallel()
	db := pgtest.Empty(t)
	_, err := deploy.Run(t.Context(), db.Pool, deploy.Options{Citus: true})
	if err == nil || !strings.Contains(err.Error(), "needs the extension citus") {
		t.Errorf("got %v, want to be told that the extension is missing", err)
	}
	db.Want("select to_regnamespace('meta')", "NULL")
}

func TestCitusIsRefusedWithoutAShippedPipelineThatHasSites(t *testing.T) {
	t.Parallel()
	pgtest.New(t).WantError("select meta.distribute_shipped('{engine,behavior,mine/}')", "this database has none")
}

// Citus would give NULL for the label and for the amount.
func TestAJoinIsRefusedRatherThanLoseAValue(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1, `
		create table labels as select 1::bigint as member_id, 'regular' as label;
		create table amounts (site_id bigint, amount numeric);
		create view member_amounts as select (to_jsonb(h) ->> 'pay_amount')::numeric as amount
			from (table labels) as l left join dwd.dwd_settlement_head as h using (member_id)`)
	w.loadDWD(spring(bills, "2025-04-01 10", bill(1, "2025-02-10 20:00:00", 10)))
	wantRefusal := func(err error) {
		t.Helper()
		if !isOnCitus {
			must(t, err)
		} else if err == nil || !strings.Contains(err.Error(), `NULL for the columns of "dwd_settlement_head"`) {
			t.Errorf("got %v, want the join to be refused", err)
		}
	}

	const labelled = "select to_jsonb(l) ->> 'label' from dwd.dwd_settlement_head join labels as l using (member_id)"
	if isOnCitus {
		w.WantError(labelled, "direct joins between distributed and local tables")
	} else {
		w.Want(labelled, "regular")
	}

	err := pgx.BeginFunc(t.Context(), w.Pool, func(tx pgx.Tx) error {
		return pgsession.GuardValues(t.Context(), tx, func() error {
			_, err := tx.Exec(t.Context(),
				"select to_jsonb(s) ->> 'paid' from (select pay_amount as paid from dwd.dwd_settlement_head) as s")
			return err
		})
	})
	if isRefused := err != nil && strings.Contains(err.Error(), "lose the column names"); isRefused != isOnCitus {
		t.Errorf("a subquery's row as JSON: got %v", err)
	}

	w.Exec(`select etl.register_check(name => 'has_amount', task => 'DWD_SETTLEMENT_HEAD', kind => 'custom_sql',
		query => 'select amount from member_amounts where amount is null')`)
	_, err = monitor.RunChecks(t.Context(), w.Pool, monitor.Scope{Tasks: []string{"DWD_SETTLEMENT_HEAD"}})
	wantRefusal(err)

	w.Exec(`
		create procedure fill_amounts(p_site_id bigint) language plpgsql as $$
		begin
			delete from amounts;
			insert into amounts select 7, amount from member_amounts;
		end $$;
		select etl.register_task('AMOUNTS', pipeline => 'feiqiu', layer => 'DM', grain => 'snapshot',
			procedure => 'public.fill_amounts', target => 'public.amounts', depends_on => '{DWD_SETTLEMENT_HEAD}')`)
	for range 2 { // The second run finds the statement's plan cached.
		result, err := w.workers[0].Run(t.Context(), queue.Request{Pipeline: "feiqiu", Tasks: []string{"AMOUNTS"}})
		must(t, err)
		wantRefusal(result.Err())
	}
	if isOnCitus {
		w.WantError("select etl.run_task('AMOUNTS', $1)", "nothing would notice", site)
	}
	w.Want("select amount::float8 from amounts", map[bool]string{true: "", false: "10"}[isOnCitus])
}

func TestTheNodesWorkOutDatesInTheTransactionsZone(t *testing.T) {
	t.Parallel()
	w := newWarehouse(t, 1)
	w.loadDWD(spring(bills, "2025-04-01 10", bill(1, "2025-02-10 20:00:00", 10)))
	var day string
	must(t, pgx.BeginFunc(t.Context(), w.Pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(t.Context(), "set local timezone = 'Pacific/Kiritimati'")
		must(t, err)
		must(t, pgsession.ShareZone(t.Context(), tx))
		return tx.QueryRow(t.Context(), "select pay_time::date::text from dwd.dwd_settlement_head").Scan(&day)
	}))
	if day != "2025-02-11" {
		t.Errorf("20:00 in Shanghai is on %s at 14 hours east, want the next day", day)
	}
}
