package smooth_test

import (
	"testing"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/queue"
	"strata/jobs/engine/window"
	"strata/jobs/pipeline/feiqiu/smooth"
	"strata/sql/pg/pgtest"
)

// run works the pipeline's stale derived tasks, and commits.
func run(t *testing.T, db *pgtest.DB, params window.Params) {
	t.Helper()
	err := pgx.BeginFunc(t.Context(), db.Pool, func(tx pgx.Tx) error {
		result, err := queue.RunHere(t.Context(), tx, window.Handlers{"smooth": smooth.Handle},
			queue.Request{Pipeline: "feiqiu", Flow: "dwd_dws_index", Params: params})
		if err != nil {
			return err
		}
		return result.Err()
	})
	if err != nil {
		t.Fatal(err)
	}
}

// A user's own index is smoothed like a shipped one. Its raw scores are 0, x, 2x and 3x, so P5 is 1.1x and P95 2.9x.
func TestPercentilesAreSmoothedFromDayToDay(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`
		select etl.add_site(1, 'feiqiu'), etl.add_site(2, 'feiqiu');
		create table public.input as select 1::bigint as site_id, date '2026-03-01' as day, 10 as x union all select 2, '2026-03-01', 1000;
		create table dws.dws_mine (site_id bigint, stat_date date, "Raw Score" numeric, shown numeric);
		create procedure dws.build_mine(p_site_id bigint) language sql as $$
			delete from dws.dws_mine where site_id = p_site_id;
			insert into dws.dws_mine select site_id, day, x * n from public.input, generate_series(0, 3) as n where site_id = p_site_id
		$$;
		select etl.register_task('MINE', 'feiqiu', 'INDEX', 'dws.build_mine', 'dws.dws_mine', grain => 'snapshot', worker => 'smooth');
		select dws.register_display_score('MINE', 'MINE', 'dws.dws_mine', 'Raw Score', 'shown')`)
	db.WantError(`select dws.register_display_score('X', 'MINE', 'dws.dws_mine')`, "display_score, raw_score")

	day := func(date string, x int, wantAnchors, wantShown string) {
		t.Helper()
		db.Exec("update public.input set day = $1, x = $2 where site_id = 1", date, x)
		run(t, db, nil)
		db.Want(`select round(smoothed_low::numeric, 3), round(smoothed_high::numeric, 3) from dws.dws_index_percentile_history
			where site_id = 1 and index_type = 'MINE' and stat_date = $1`, wantAnchors, date)
		db.Want(`select string_agg(shown::text, ' ' order by "Raw Score") from dws.dws_mine where site_id = 1`, wantShown)
	}
	day("2026-03-01", 10, "11.000 | 29.000", "0.00 0.00 5.00 10.00")
	day("2026-03-08", 20, "13.200 | 34.800", "0.00 3.15 10.00 10.00")
	day("2026-03-08", 20, "13.200 | 34.800", "0.00 3.15 10.00 10.00") // a rerun changes nothing
	day("2026-03-09", 10, "12.760 | 33.640", "0.00 0.00 3.47 8.26")
	day("2026-03-17", 20, "22.000 | 58.000", "0.00 0.00 5.00 10.00") // eight days later

	db.Exec(`insert into dws.cfg_index_parameters values
		(1, 'MINE', 'use_smoothing', 0, '2026-03-18', '2026-03-18'), (1, 'MINE', 'compression_mode', 1, '2026-03-19', null)`)
	day("2026-03-18", 10, "11.000 | 29.000", "0.00 0.00 5.00 10.00")
	day("2026-03-19", 1, "0.734 | 1.358", "0.00 0.00 5.85 10.00") // ln 2, ln 3, ln 4, and a fresh start
	day("2026-03-19", 0, "", "0.00 0.00 0.00 0.00")
}

func TestLookbackOverrideLastsOneRequest(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	// Members 1, 2 and 3 last came 0, 40 and 80 days before the as-of day.
	db.Exec(`
		select etl.add_site(1, 'feiqiu');
		insert into dwd.dwd_settlement_head (site_id, order_settle_id, pay_time, biz_date, settle_type, member_id, table_amount, goods_amount,
			assistant_pd_amount, assistant_cx_amount, electricity_amount, pay_amount, gift_card_amount, coupon_amount, pl_coupon_sale_amount,
			member_discount_amount, adjust_amount, rounding_amount)
		select 1, row_number() over (), now(), date '2026-06-30' - 40 * (member - 1) - back, 1, member, 100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
		from generate_series(1, 3) as member, unnest('{0, 1, 31}'::integer[]) as back;
		select etl.mark_changed('DWD_SETTLEMENT_HEAD', 1, '2026-03-01', '2026-07-01')`)
	const scored = "select array_agg(member_id order by member_id), min(lookback_days), count(display_score) from dws.dws_member_winback_index"
	const history = "select * from dws.dws_index_percentile_history order by index_type"

	run(t, db, nil)
	db.Want(scored, "{1,2} | 60 | 2")
	usual := db.Rows(history)

	run(t, db, window.Params{"run.index_lookback_days": 90})
	db.Want(scored, "{1,2,3} | 90 | 3")
	db.Want(history, usual)
	db.Want("select task_code from etl.stale where task_code like 'DWS%' order by 1", "DWS_NEWCONV_INDEX \n DWS_WINBACK_INDEX")

	run(t, db, nil)
	db.Want(scored, "{1,2} | 60 | 2")
	db.Want("select count(*) from etl.stale where task_code like 'DWS%'", "0")
}
