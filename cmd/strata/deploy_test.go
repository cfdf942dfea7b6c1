package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

const bikes = "../../sql/examples/bikes"

func TestTheExamplePipeline(t *testing.T) {
	d := desk{pgtest.Empty(t), t, t.TempDir()}
	d.run(0, "4 passed, 0 failed", "test", bikes, "--pipelines", "none")
	d.run(0, "New tasks: DIM_STATION, DWD_TRIP", "deploy", "--dir", bikes, "--pipelines", "none")
	d.Want("select name, to_regclass('dws.dws_order_summary') from meta.etl_pipeline", "bikes | NULL")

	fares := make(chan string, 1)
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer secret" || r.URL.Path != "/trips":
			http.Error(w, "no", http.StatusUnauthorized)
		case r.FormValue("page") != "1":
			fmt.Fprint(w, `{"trips": []}`)
		default:
			fare := <-fares
			fares <- fare
			fmt.Fprintf(w, `{"trips": [{"id": 1, "stationId": 10, "startedAt": "2026-03-01 08:15:00", "fare": %s}]}`, fare)
		}
	}))
	defer api.Close()
	t.Setenv("RENTALS_API_BASE", api.URL)
	t.Setenv("RENTALS_TOKEN", "secret")
	d.Exec("insert into station_changes values (10, '2026-01-01', 'Harbour'); insert into expenses (paid_on, amount) values ('2026-03-20', 1)")
	const results = `select district, fares, (select count(*) from dws.dws_trips_rolling),
		(select balance from dws.dws_cash_balance where stat_date = '2026-03-20') from dws.dws_trips_hourly`

	fares <- "2.5"
	d.run(0, "", "run")
	d.Want(results, "Harbour | 2.5 | 7 | 1.5")
	d.run(0, "0 findings", "lint")

	<-fares
	fares <- "-4"
	d.run(1, "hourly_fares_are_not_negative", "run")
	d.Want(results, "Harbour | 2.5 | 7 | -5")
}

func TestWorkbenchFailuresAndWrongUsage(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	dir := filepath.Join(d.dir, "My Shop")
	d.run(0, "Created the pipeline my_shop", "new", dir)
	d.run(1, "already holds a pipeline", "new", dir)
	d.run(0, "Created the pipeline my_feiqiu", "new", filepath.Join(d.dir, "feiqiu"))

	wrong := d.file("My Shop/tests/wrong.sql", "\ufeff-- Saved on Windows.\r\nselect test.expect('select 1 as n', 'n\r\n2');\r\n")
	d.run(1, "wrong.sql:2: the rows differ (- expected, + found)\n       n\n     + 1\n     - 2\n0 passed, 1 failed", "test", wrong, "--pipelines", "none")

	d.file("My Shop/migrations/00002_more.sql", "-- +goose Up\ncreate table dws.dws_bare (id int primary key);")
	d.run(0, "Pending migrations, included in the preview: My Shop/migrations/00001_tables.sql", "deploy", "--dir", dir, "--plan")
	d.run(0, `"DWS_MY_SHOP_SALES_DAILY"`, "deploy", "--dir", dir, "--json")
	d.run(1, "dws.dws_bare: the table has no comment", "lint")

	d.file("My Shop/procedures/bad.sql", "\nselec 1;")
	d.run(1, `My Shop/procedures/bad.sql:2: syntax error at or near "selec"`, "deploy", "--dir", dir)
	if err := os.RemoveAll(filepath.Join(dir, "tests")); err != nil {
		t.Fatal(err)
	}
	d.run(2, "no tests", "test", "--dir", dir)
	d.run(2, "is not a folder with procedures/", "deploy", "--dir", d.dir)
	d.run(2, "choose from behavior, feiqiu, all, none", "deploy", "--pipelines", "billiards")
	d.run(2, "--restate-from takes a date", "deploy", "--restate-from", "March")
	d.run(2, "belong to --plan", "deploy", "--window-start", "2026-03-01")
	d.run(2, "takes no --dir", "deploy", "--rollback", "--dir", dir)
}

// The discount formula loses its member discounts, in an override that is previewed, deployed and rolled back.
func TestChangingTheShippedDiscountFormula(t *testing.T) {
	d := newDesk(t, pgtest.New)
	start := time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)
	api := httptest.NewServer(hall.New(hall.Config{Seed: 1, Start: start, Now: start.AddDate(0, 0, 4), BillsPerDay: 20}))
	defer api.Close()
	d.run(0, "", "run", "--store-id", fmt.Sprint(hall.DefaultSite), "--api-base", api.URL, "--api-token", hall.DefaultToken, "--api-rate", "0",
		"--window-start", "2026-03-01", "--window-end", "2026-03-04")
	d.run(0, "0 findings", "lint") // now with the lineage of real runs

	const income = "select sum(confirmed_income) from dws.dws_finance_daily_summary"
	before := d.Rows(income)
	gain := d.Rows("select sum(discount_member) from dws.dws_finance_daily_summary")
	source := d.Rows("select source from etl.versions where routine like 'dws.build_order_summary(%'")
	if err := os.Mkdir(filepath.Join(d.dir, "procedures"), 0o700); err != nil {
		t.Fatal(err)
	}
	d.file("procedures/discount.sql", strings.Replace(source, "+ member_discount_amount", "", 1))

	if plan := d.run(0, "overriding feiqiu", "deploy", "--dir", d.dir, "--plan"); !regexp.MustCompile(`confirmed_income .* \+` + gain + `\n`).MatchString(plan) {
		t.Errorf("the preview does not show +%s yuan:\n%s", gain, plan)
	}
	d.Want(income, before)
	d.run(0, "Changed tasks: DWS_BUILD_ORDER_SUMMARY", "deploy", "--dir", d.dir)
	d.run(0, "", "run", "--flow", "dwd_dws")
	d.Want("select ("+income+") - "+before, gain)
	d.run(0, "", "deploy", "--rollback")
	d.run(0, "", "run", "--flow", "dwd_dws")
	d.Want(income, before)
}
