package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/localdb"
	"strata/sql/pg/pgtest"
)

// ownCluster points the local cluster at a new folder, and removes it afterwards.
func ownCluster(t *testing.T) {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "strata-test-")
	if err == nil {
		err = localdb.OwnDir(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("STRATA_DATA_DIR", dir)
	t.Cleanup(func() {
		if _, err := localdb.Stop(context.Background(), localdb.Config{Dir: dir}); err != nil {
			t.Error(err)
		}
		_ = os.RemoveAll(dir)
	})
}

func TestDemo(t *testing.T) {
	warehouse, service := pgtest.Empty(t), hall.New(hall.Config{BillsPerDay: 1})
	server := httptest.NewServer(service)
	defer server.Close()
	ownCluster(t)
	t.Chdir(t.TempDir())
	if err := os.WriteFile(".env", []byte("not a setting\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]string{
		"DATABASE_URL": warehouse.URL, "PGOPTIONS": "-c default_transaction_read_only=on",
		"FEIQIU_API_BASE": server.URL, "FEIQIU_API_BASE_1001": server.URL, "FEIQIU_TOKEN_1001": "wrong", "FEIQIU_TOKEN_FILE": filepath.Join(t.TempDir(), "none"),
		tokenVariable: "",
	} {
		t.Setenv(name, value)
	}
	demo := func(wantStatus int, args ...string) string {
		t.Helper()
		stdout, _ := command(t, wantStatus, append([]string{"demo"}, args...)...)
		return stdout
	}

	demo(2, "--pg-dsn", warehouse.URL)
	today := hall.DayStart(time.Now())
	first := demo(0)
	var second demoResult
	if err := json.Unmarshal([]byte(demo(0, "--json")), &second); err != nil {
		t.Fatal(err)
	}
	if !today.Equal(hall.DayStart(time.Now())) {
		return // A new business day began between the runs, so they rightly differ.
	}

	for i, rows := range []int{7 + 1, 3, 10} {
		table := second.Tables[i]
		if len(table.Rows) < rows || !strings.Contains(first, table.Title) || !strings.Contains(first, table.Rows[0][1]) {
			t.Errorf("%+v is short, or not in\n%s", table, first)
		}
	}
	if yesterday := second.Tables[0].Rows[6][0]; !strings.HasSuffix(yesterday, today.AddDate(0, 0, -1).Format(time.DateOnly)) {
		t.Errorf("the week ends on %s", yesterday)
	}
	if pay := second.Tables[1].Rows[0][6]; pay == "" || !strings.Contains(first, second.Database) || strings.Contains(first, "nothing changed") {
		t.Errorf("pay %q in\n%s", pay, first)
	}
	for _, task := range second.Request.Tasks {
		if task.Layer != "ODS" || task.Loaded+task.Updated+task.Deleted+task.Rejected > 0 {
			t.Errorf("the second run did %+v", task)
		}
	}

	conn, err := pgx.Connect(t.Context(), second.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	for line := range strings.Lines(first) {
		if strings.HasPrefix(strings.TrimSpace(line), "select") {
			if tag, err := conn.Exec(t.Context(), line); err != nil || tag.RowsAffected() == 0 {
				t.Errorf("%s gives %s, %v", line, tag, err)
			}
		}
	}

	link := startConsole(t, "demo", "--serve")
	base, _, _ := strings.Cut(link, "/?")
	open := browse(t, nil)
	wantIn(t, open(link, http.StatusOK), "Freshness by site")
	wantIn(t, open(base+"/hall", http.StatusOK), "Takings and cash")
	wantIn(t, open(base+"/behavior", http.StatusOK), "Active users and conversion")

	warehouse.Want("select to_regnamespace('meta') is null and to_regnamespace('demo') is null", "t")
	if n := service.Requests(hall.Bills); n > 0 {
		t.Errorf("%d requests went to the API in the environment", n)
	}
}

func TestWarehouseAgreesWithTheSimulator(t *testing.T) {
	d := newDesk(t, pgtest.New)
	const site = hall.DefaultSite
	opened := time.Date(2025, 9, 1, 8, 0, 0, 0, hall.Zone)
	h := hall.New(hall.Config{Seed: 1, Start: opened, Now: opened.AddDate(0, 0, 80), BillsPerDay: 60})
	server := httptest.NewServer(h)
	defer server.Close()
	var fetches []string
	for _, entity := range []string{hall.Members, hall.Cards, hall.Assistants, hall.Bills, hall.TopUps, hall.Services, hall.Refunds, hall.Redemptions} {
		fetches = append(fetches, hall.Task(entity))
	}
	loadAndCompare := func() {
		t.Helper()
		d.run(0, "succeeded", "run", "--store-id", fmt.Sprint(site), "--api-base", server.URL, "--api-token", hall.DefaultToken, "--api-rate", "0",
			"--window-start", "2025-09-01", "--window-end", h.Now().Format(time.DateOnly), "--set", "run.ods_tasks="+strings.Join(fetches, ","))
		var want []string
		for _, day := range h.Takings(site) {
			want = append(want, fmt.Sprintf("%s %d %s %s %s %s %s %s", day.Day, day.Sales, day.Gross, day.Discounts, day.Refunds, day.Income, day.TopUps, day.NetCash))
		}
		d.Want(`select concat_ws(' ', to_char(stat_date, 'YYYY-MM-DD'), order_count, gross_amount, discount_total, refund_amount, confirmed_income, recharge_cash, net_cash)
			from dws.dws_finance_daily_summary order by stat_date`, strings.Join(want, "\n"))
	}
	loadAndCompare()

	old := h.Records(site, hall.Bills, opened.AddDate(0, 0, 15), opened.AddDate(0, 0, 16))
	for _, err := range []error{
		h.Edit(site, hall.Bills, old[0].ID, map[string]any{"goodsMoney": 777 * hall.Yuan}),
		h.Move(site, hall.Bills, old[1].ID, opened.AddDate(0, 0, 50)),
		h.Delete(site, hall.Bills, old[2].ID),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	h.Advance(20 * 24 * time.Hour)
	loadAndCompare()

	people := h.People(site)
	var spending []hall.Money
	for _, p := range people {
		spending = append(spending, p.Spent)
	}
	slices.Sort(spending)
	var head []hall.Person
	var drifted, valuable int
	for line := range strings.Lines(d.Rows("select member_id from dws.v_call_list order by call_rank limit 10")) {
		id, _ := strconv.ParseInt(strings.TrimSpace(line), 10, 64)
		if head = append(head, people[id]); people[id].Drifted {
			drifted++
		}
		if people[id].Spent > spending[len(spending)/2] {
			valuable++
		}
	}
	if drifted < 8 || valuable < 8 {
		t.Errorf("of the first ten to call, %d have really left and %d spent more than the median member:\n%+v", drifted, valuable, head)
	}
}
