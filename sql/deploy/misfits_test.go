package deploy_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"strata/sql/deploy"
)

var (
	renamedAmount = shop.with("migrations/00002_rename.sql", "-- +goose Up\nalter table orders rename amount to gross;")
	readsGross    = renamedAmount.with(
		"procedures/dws/daily.sql", strings.ReplaceAll(shop["procedures/dws/daily.sql"], "amount", "gross"))
)

func TestCodeThatDoesNotFitItsTablesIsRefused(t *testing.T) {
	w := builtShop(t)
	_, err := deploy.Plan(t.Context(), w.Pool, renamedAmount.options(), deploy.Window{})
	contains(t, fmt.Sprint(err), `column "amount" does not exist`)
	w.Want("select sum(amount) from orders", "350")

	for range 2 { // The second time, the migration is no longer pending.
		w.refuse(renamedAmount.options(), "mine/procedures/dws/daily.sql:5: ", "DAILY", `column "amount" does not exist`)
	}
	w.deploy(readsGross.options())
	w.refuse(deploy.Options{Rollback: true}, "daily.sql:5: ", `column "amount" does not exist`)
	if w.deploy(readsGross.options()).Changed {
		t.Error("a repeated deploy changed something")
	}
}

func TestAPreviewTakesInMigrationsAndSaysWhatItLeftOut(t *testing.T) {
	w := builtShop(t)
	halved := readsGross.with("migrations/00003_halve.sql", `-- +goose Up
update orders set gross = 25 where gross = 50;
-- +goose Down
drop table orders;`).options()

	whole := w.plan(halved, deploy.Window{})
	contains(t, fmt.Sprint(whole.IsPartial, whole.Tables[0].Columns), "false [{net 1 45.0 22.5 -22.5}]")
	part := w.plan(halved, deploy.Window{Start: "2026-03-01", End: "2026-03-02"})
	contains(t, fmt.Sprint(part.IsPartial, part.Tables[0].Changed, part.LeftOut),
		"true 0 [{DAILY 0 2026-03-02 00:00 2026-03-03 00:00}]")
	w.Want("select sum(amount) from orders", "350")
}

func TestAMigrationThatAltersATargetRestatesItsTask(t *testing.T) {
	w := builtShop(t)
	const round = "-- +goose Up\nalter table dws.dws_daily alter net type numeric(9, -2)"
	_, err := deploy.Plan(t.Context(), w.Pool, shop.with("migrations/00002_round.sql", round).options(), deploy.Window{})
	contains(t, fmt.Sprint(err), "a statement has no end")

	rounded := shop.with("migrations/00002_round.sql", round+"; -- to hundreds")
	contains(t, fmt.Sprint(w.plan(rounded.options(), deploy.Window{}).ChangedTasks), "[DAILY]")
	w.deploy(rounded.options())
	w.Exec("call etl.run_stale('shop')")
	w.Want("select (select sum(net) from dws.dws_monthly) - sum(net) from dws.dws_daily", "0")

	noted := rounded.with("migrations/00003_note.sql", "-- +goose Up\nalter table dws.dws_daily add note text;").options()
	noted.RestateFrom = "none"
	w.deploy(noted)
	w.Want("select state from etl.status", "fresh")
}

func TestAPreviewOfAMigrationGivesWayToTheApplication(t *testing.T) {
	w := builtShop(t)
	endless := doubledDiscount.with("migrations/00002_slow.sql",
		"-- +goose Up\nalter table orders add note text;\nselect pg_sleep(600);").options()
	previews := make(chan string)
	go func() {
		preview, err := deploy.Plan(t.Context(), w.Pool, endless, deploy.Window{})
		previews <- fmt.Sprint(err, preview.IsPartial, preview.MigrationsLeftOut, len(preview.Tables), preview.Warnings)
	}()
	w.Await("select count(*) from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()", "1")

	impatient := shop.options()
	impatient.Wait = time.Millisecond
	w.refuse(impatient, "holds the deploy lock: process ", "(strata deploy by ", "--wait")

	w.Exec("insert into orders values ('2026-03-01', 1)")
	contains(t, <-previews, "<nil> true [mine/migrations/00002_slow.sql] 2", "others are waiting")
}

func TestAnEditOfCommentsRestatesNothing(t *testing.T) {
	w := builtShop(t)
	const model = "models/mart/off.sql"
	w.deploy(shop.with(model, "select day, dws.discount(amount) from orders").options())
	w.Exec("call etl.run_stale('shop')")
	tidied := shop.with("procedures/discount.sql", discount("/* a tenth */\n  0.1"),
		model, "select day, -- of the order\n  dws.discount( amount )\nfrom orders")
	if result := w.deploy(tidied.options()); len(result.Routines) != 2 || len(result.ChangedTasks) > 0 {
		t.Errorf("got %+v", result)
	}
	w.Want("select distinct state from etl.status", "fresh")
}
