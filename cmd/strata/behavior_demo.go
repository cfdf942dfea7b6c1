package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/sim/shoppers"
	"strata/jobs/engine/queue"
	"strata/jobs/pipeline/behavior/clickstream"
)

// demoShop imports the same invented file every time, so that another run finds nothing new.
func demoShop(ctx context.Context, a *app, pool *pgxpool.Pool) (demoResult, error) {
	dir, err := os.MkdirTemp("", "strata-demo-")
	if err != nil {
		return demoResult{}, err
	}
	defer os.RemoveAll(dir)
	path, config := filepath.Join(dir, "demo-events.csv"), shoppers.Config{Seed: 1, Events: 200_000, Days: 14}
	if err := shoppers.WriteFile(ctx, path, config); err != nil {
		return demoResult{}, err
	}
	inputs, size, err := (&importBehaviorCommand{Files: []string{path}}).inputs()
	if err != nil {
		return demoResult{}, err
	}
	done, err := a.importBehavior(ctx, pool, queue.Request{Pipeline: clickstream.Pipeline, Inputs: inputs}, size)
	return demoResult{
		Title:   fmt.Sprintf("An invented shop's clickstream over %d days, with a sale near the end.", config.Days),
		Request: done.Result,
		Tables:  shopTables(),
		queries: []string{
			"select * from dwd.dwd_user_behavior_di limit 20;",
			"select * from ads.ads_retention_cohort where day_n in (1, 7) order by day_n, cohort_dt;",
			"select record_key, value, reason from etl.rejects limit 10;",
		},
		commands: []string{"import behavior FILE   # your own clickstream"},
	}, err
}

func shopTables() []demoTable {
	return []demoTable{
		{Title: "The last 7 days", sql: `
			select to_char(dt, 'Dy YYYY-MM-DD') as day, dau as users, pv_count as views, buy_count as buys,
				round(100 * conversion_rate, 1) || '%' as conversion, round(100 * repurchase_rate, 1) || '%' as repurchase,
				(select string_agg(metric, ', ' order by metric) from ads.ads_anomaly_daily as a where a.dt = week.dt and is_alert) as alerts
			from (select * from ads.ads_kpi_dashboard order by dt desc limit 7) as week order by dt`},
		{Title: "The funnel of the last day", sql: `
			select behavior_type as step, user_count as "took it", reached_count as "reached it", round(100 * overall_rate, 1) || '%' as share
			from dws.dws_funnel_daily where dt = (select max(dt) from dws.dws_funnel_daily) order by funnel_step`},
		{Title: "The commonest paths to a buy", sql: `
			select path, sum(session_count) as sessions from ads.ads_attribution_path where is_converted group by path order by 2 desc, 1 limit 5`},
		{Title: "Users by segment", sql: `
			select rfm_segment as segment, count(*) as users, sum(buy_count) as buys from ads.ads_user_feature_wide group by 1 order by 3 desc, 1`},
	}
}
