package main

import (
	"encoding/json"
	"testing"

	"strata/cmd/internal/cli/report"
	"strata/sql/pg/pgtest"
)

func TestExplainSaysHowEachSourceIsFollowed(t *testing.T) {
	d := newDesk(t, pgtest.Engine)
	d.run(2, "this database has none", "explain", "mart.daily")
	d.Exec(`create table orders (day date, amount numeric); create table rate (share numeric);
		select etl.register_model('mart.daily', 'select day, sum(amount * share) as net from orders, rate group by day', lag => '5 minutes');
		select etl.register_model('other.daily', 'select 1 as one')`)

	wantIn(t, d.run(0, "", "explain", "mart.daily"), "MART_DAILY of the pipeline models, with a lag of 00:05:00.",
		"public.orders  day", "public.rate    -          everything is recomputed", "on public.orders (day);")
	var model report.Model
	if err := json.Unmarshal([]byte(d.run(0, "", "explain", "mart_daily", "--json")), &model); err != nil {
		t.Fatal(err)
	}
	if s := model.Sources; len(s) != 2 || s[0].TracedBy == nil || *s[0].TracedBy != "day" || s[1].TracedBy != nil {
		t.Errorf("the JSON is %+v", model)
	}
	d.run(0, "It reads no table.", "explain", "other.daily")
	d.run(2, `several models are named "daily"`, "explain", "daily")
	d.run(2, "choose from mart.daily, other.daily", "explain", "orders")
}
