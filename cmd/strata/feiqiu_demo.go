package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/sim/hall"
	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
	"strata/sql/examples"
)

const (
	demoMonths      = 3
	demoBillsPerDay = 40
	// demoRefetchDays reaches back as far as the simulated staff correct their bills.
	demoRefetchDays = 23
)

// demoHall loads a simulated hall up to the start of today, so that another run on the same day finds nothing new.
func demoHall(ctx context.Context, a *app, pool *pgxpool.Pool) (demoResult, error) {
	today := hall.DayStart(time.Now())
	opened, from, err := prepareHall(ctx, pool, today)
	if err != nil {
		return demoResult{}, err
	}
	simulated := hall.New(hall.Config{Seed: 1, Start: opened, Now: today, BillsPerDay: demoBillsPerDay})
	fetcher, err := a.serveHall(ctx, simulated)
	if err != nil {
		return demoResult{}, err
	}
	result, err := a.work(ctx, pool, handlersWith(fetcher),
		queue.Request{Pipeline: "feiqiu", SiteID: &simulated.Sites()[0], Start: from.Format(time.RFC3339), End: today.Format(time.RFC3339)})
	if err == nil && result.Status == "succeeded" {
		_, err = pool.Exec(ctx, "update demo.hall set loaded_until = $1", today)
	}
	return demoResult{
		Title:   fmt.Sprintf("Site %d is a simulated billiard hall, open since %s and fetched over HTTP.", hall.DefaultSite, simulated.Start().Format(time.DateOnly)),
		Request: result,
		Tables:  hallTables(),
		fetcher: fetcher,
		queries: []string{
			"select nickname, reason from dws.v_call_list limit 10;",
			"select * from dws.dws_assistant_salary_calc order by salary_month desc;",
			"select task_code, window_start, status, duration from etl.runs;",
		},
		commands: []string{
			"demo --serve          # the same in the web console",
			"demo                  # again: with nothing new, nothing is redone",
			"run --store-id N      # your own hall, with FEIQIU_TOKEN set",
		},
	}, err
}

// prepareHall remembers when the hall opened, since its whole past follows from that, and returns where to fetch from.
func prepareHall(ctx context.Context, pool *pgxpool.Pool, today time.Time) (opened, from time.Time, err error) {
	err = pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, fmt.Sprintf(`
			select pg_advisory_xact_lock(hashtext('strata demo'));
			create schema if not exists demo;
			create table if not exists demo.hall (site_id bigint primary key, opened timestamptz not null, loaded_until timestamptz);
			comment on table demo.hall is 'One row: the simulated hall that strata demo loads.';
			select etl.add_site(%d, 'feiqiu');`, hall.DefaultSite)+examples.PayRules)
		if err != nil {
			return err
		}
		// Opening on the first of a month makes every month's pay complete.
		return tx.QueryRow(ctx, `
			insert into demo.hall as h values ($1, $2) on conflict (site_id) do update set opened = h.opened
			returning opened, greatest(opened, loaded_until - $3 * interval '24 hours')`,
			hall.DefaultSite, today.AddDate(0, -demoMonths, 1-today.Day()), demoRefetchDays).Scan(&opened, &from)
	})
	return opened, from, err
}

// serveHall serves a hall on loopback until the command ends, and returns a fetcher that no setting can lead elsewhere.
func (a *app) serveHall(ctx context.Context, simulated *hall.Hall) (*fetch.Fetcher, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("starting the simulated API: %w", err)
	}
	server := &http.Server{Handler: simulated, ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends with Close, and any other end fails the fetch
	a.onClose(func() { _ = server.Close() })
	return fetch.New(fetch.Options{Pipeline: "feiqiu", Base: "http://" + listener.Addr().String(), Token: hall.DefaultToken, Retries: 3}), nil
}

func hallTables() []demoTable {
	ofSite := func(sql string) string { return fmt.Sprintf(sql, hall.DefaultSite) }
	return []demoTable{
		{Title: "Takings of the last 7 days, in yuan", sql: ofSite(`
			select coalesce(to_char(stat_date, 'Dy YYYY-MM-DD'), 'Total') as day, sum(order_count) as sales, sum(gross_amount) as gross,
				sum(discount_total) as discounts, sum(confirmed_income) as income, sum(recharge_cash) as "top-ups", sum(net_cash) as "net cash"
			from (select * from dws.dws_finance_daily_summary where site_id = %d order by stat_date desc limit 7) as week
			group by rollup (stat_date) order by stat_date`)},
		{Title: "Top assistants of last month", sql: ofSite(`
			select m.hours_rank as rank, a.nickname as assistant, round(m.effective_seconds / 3600.0, 1) as hours, m.customer_count as members,
				m.ledger_amount as billed, s.tier_code as tier, s.gross_salary as pay
			from dws.dws_assistant_monthly_summary as m
			join dwd.dim_assistant as a on (a.site_id, a.assistant_id) = (m.site_id, m.assistant_id) and a.is_current
			join dws.dws_assistant_salary_calc as s on (s.site_id, s.assistant_id, s.salary_month) = (m.site_id, m.assistant_id, m.stat_month)
			where m.site_id = %d and m.stat_month = date_trunc('month', etl.today('feiqiu', m.site_id) - interval '1 month')
			order by m.hours_rank, m.assistant_id limit 5`)},
		{Title: "Ten members to call", sql: ofSite(`
			select c.nickname as member, c.mobile_masked as phone, c.days_since_visit as "days away", round(w.usual_gap_days) as usual,
				c.recent_amount as spent, c.cash_balance as "on card", c.assistant_nickname as caller
			from dws.v_call_list as c left join dws.dws_member_winback_index as w using (site_id, member_id)
			where c.site_id = %d order by c.call_rank limit 10`)},
	}
}
