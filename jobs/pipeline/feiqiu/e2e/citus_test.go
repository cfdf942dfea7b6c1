package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

func TestLaterDeploysAndNewEndpointsKeepTheSetUp(t *testing.T) {
	t.Parallel()
	db := pgtest.Distributed(t)
	result, err := deploy.Run(t.Context(), db.Pool, deploy.Options{})
	must(t, err)
	if result.Changed {
		t.Errorf("a second deploy changed something: %+v", result)
	}
	db.Exec("select etl.register_endpoint('feiqiu', 'lockers', '/Locker/List')")

	onWorkers := map[bool]string{true: "t", false: "f"}[os.Getenv("STRATA_TEST_CITUS_URL") != ""]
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
