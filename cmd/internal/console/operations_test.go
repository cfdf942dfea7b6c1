package console

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/jackc/pgx/v5/pgxpool"
)

// settle waits until no request is open.
func (w *warehouse) settle() {
	w.t.Helper()
	w.Await("select count(*) from etl.requests where finished_at is null", "0")
}

func tasksAreShown(_ *testing.T, w *warehouse) {
	for task, texts := range map[string][]string{
		"DWD_TABLE_FEE_LOG":    {"Kind Mapping", "charged_seconds ledger_count", "Succeeded"},
		"ODS_REFUND":           {"Kind Fetch", "/Order/GetRefundPayLogList", "Succeeded"},
		"DWS_FINANCE_DAILY":    {"Kind Procedure", "insert into dws.dws_finance_daily_summary", "Current"},
		"DATA_INTEGRITY_CHECK": {"Kind Checks only", "assistant_totals"},
		"ODS_USER_BEHAVIOR_DI": {"Kind Import", "clickstream", "Succeeded"},
	} {
		w.want(w.get(adminToken, "/data/task?task="+task), http.StatusOK, texts...)
	}
	for search, found := range map[string]string{
		"dws_finance_daily_summary.net_cash": "dws.dws_finance_daily_summary net_cash",
		"Confirmed income":                   "dws.dws_finance_daily_summary confirmed_income",
		"daily takings":                      "dws.dws_finance_daily_summary gross_amount",
		"bill refunds":                       "dwd.dwd_refund One row per refund",
	} {
		w.want(w.get(adminToken, "/data?q="+url.QueryEscape(search)), http.StatusOK, found)
	}
	w.want(w.get(adminToken, "/data/table?table=dws.v_finance_periods"), http.StatusOK,
		"Made from dws.dws_finance_daily_summary dws.dws_order_summary This table")
}

func differencesAreShown(_ *testing.T, w *warehouse) {
	w.Exec("update dws.dws_finance_daily_summary set order_count = -1 where site_id = $1 and stat_date = '2026-03-06'",
		ownSite)
	w.Exec(`select etl.enqueue('feiqiu', $1, '{DWS_FINANCE_DAILY}', null, '2026-03-06', '2026-03-07', 'verify_only')`,
		ownSite)
	w.settle()
	w.want(w.get(adminToken, "/operations"), http.StatusOK, "Differences that verification found",
		"dws.dws_finance_daily_summary")
	w.want(w.get(adminToken, at("/operations/differences", ownSite,
		"request", w.Rows("select max(request_id) from etl.differences"), "table", "dws.dws_finance_daily_summary")),
		http.StatusOK, "Was wrong", "order_count: -1 →")
}

// failCheck has a check report one day until mend is called.
func (w *warehouse) failCheck() (mend func()) {
	w.Exec(`create table suspect as select date '2026-03-06' as day, '13912345678' as contact;
		select etl.register_check('not_suspect', 'DWS_FINANCE_DAILY', 'custom_sql', blocking => false,
			query => 'select * from public.suspect where day >= p_from and day < p_to')`)
	w.Exec("select etl.run_checks('feiqiu', $1, '{DWS_FINANCE_DAILY}', '2026-03-06', '2026-03-07')", ownSite)
	return func() { w.Exec("delete from suspect") }
}

func rejectsAreCleared(_ *testing.T, w *warehouse) {
	key, day, _ := strings.Cut(w.Rows(
		"select table_fee_id, biz_date from dwd.dwd_table_fee_log where site_id = $1 order by 1 limit 1", ownSite), "|")
	w.Exec(`insert into meta.etl_reject (task_code, site_id, entity, record_key, field, value, reason, rejected_at)
		values ('DWD_TABLE_FEE_LOG', $1, 'table_fee_transactions', $2, 'ledger_amount', 'lots', 'no amount',
			'infinity')`,
		ownSite, key)
	w.want(w.get(adminToken, "/operations/quality"), http.StatusOK, key+" "+day, "Fetch again Dismiss")

	w.Exec(`insert into meta.etl_reject (task_code, site_id, entity, record_key, reason)
		values ('DIM_ASSISTANT', $1, 'assistant_accounts_master', '1', 'no level')`, ownSite)
	pay := at("/hall/pay", ownSite, "month", "2026-02")
	w.want(w.get(adminToken, pay), http.StatusOK, "cannot be closed yet", "assistants are set aside", "Fetch again")
	w.want(w.get(adminToken, pay+"&lang=zh"), http.StatusOK, "有服务记录或助教资料被隔离")
	w.Exec("delete from meta.etl_reject where task_code = 'DIM_ASSISTANT'")

	reject := fmt.Sprintf("&task=DWD_TABLE_FEE_LOG&at=%d&name=%s", ownSite, key)
	w.want(w.post(adminToken, "/operations/quality", "action=dismiss"+reject), http.StatusOK, "is dismissed",
		"lots Cleared")
	w.Want("select superseded from etl.rejects where record_key = $1", "t", key)
	w.want(w.post(adminToken, "/operations/quality", "action=refetch_reject"+reject), http.StatusOK, "fetches it again")
	request := w.Rows("select max(request_id) from etl.requests")
	w.Want(`select (window_start at time zone 'Asia/Shanghai')::date, window_end - window_start,
		tasks @> '{ODS_TABLE_USE,DWD_TABLE_FEE_LOG}' from etl.requests where request_id = `+request, day+" | 1 day | t")
	w.Exec("select etl.cancel(" + request + ")") // This worker fetches only for its own requests.
}

func operationsInChromium(w *warehouse, b *browser) {
	// A failed check leads to its rows, and is cleared from there.
	mend := w.failCheck()
	b.open("/operations/quality")
	b.do(chromedp.Click(css("#checks tbody a")))
	b.wantText("#offenders tbody", "139****56782026-03-06")
	mend()
	b.do(chromedp.Click(css("#check button")), chromedp.WaitVisible(css("#check .badge.cleared")))

	// A backfill refuses the future, and then counts its windows. The list's reloads keep the keyboard where it is.
	b.open(at("/operations/backfill", ownSite))
	fill := func(start, end string) {
		b.want(fmt.Sprintf(`(({start, end, name}) => [start.value, end.value, name.value] = [%q, %q,
			'DWS_FINANCE_DAILY'])(
			document.querySelector('#backfill form').elements).length`, start, end), "3")
		b.do(chromedp.Click(css("#backfill button")))
	}
	fill("2099-01-01", "2099-01-02")
	b.wantText("#backfill .notice li",
		"2099-01-02 lies in the future. A backfill can reach to today, "+w.Rows("select etl.today('feiqiu', $1)",
			ownSite)+".")
	b.want("(document.querySelector('#backfills tbody a').focus(), window.before = document.activeElement).tagName",
		"A")
	request := w.Rows("select etl.backfill('2026-03-02', '2026-03-03', 'feiqiu', $1, '{DWS_FINANCE_DAILY}')", ownSite)
	b.do(chromedp.WaitVisible(css(fmt.Sprintf("#backfills tr:has([href$='=%s']) .succeeded", request))))
	b.want("[before.isConnected, document.activeElement.href === before.href]", "false,true")
	b.wantText("#backfills [data-label='Windows done']", "1")
	b.wantText("#backfills [data-label='Windows left']", "0")
	b.want("document.querySelectorAll('#backfill .notice').length", "1")

	w.Exec(`select etl.schedule('audit', '0 3 1 1 *', 'feiqiu', $1, '{DWS_FINANCE_DAILY}',
		processing_mode => 'verify_only')`, ownSite)
	b.open("/operations/schedules")
	b.do(chromedp.Click(css("#schedules button")), chromedp.WaitVisible(css(".toast")))
	w.Want("select processing_mode, tasks from etl.requests order by request_id desc limit 1",
		"verify_only | {DWS_FINANCE_DAILY}")
	w.settle()
}

func behaviorInChromium(w *warehouse, b *browser) {
	w.Exec(`create table silent as select * from ads.ads_kpi_dashboard where dt = '2017-11-26';
		delete from ads.ads_kpi_dashboard where dt = '2017-11-26'`)
	defer w.Exec("insert into ads.ads_kpi_dashboard table silent; drop table silent")
	b.open("/behavior?from=2017-11-25&to=2017-11-27")
	b.want(`echarts.getInstanceByDom(document.querySelector('#users .plot > div')).getOption().series.at(-1).data`,
		",1,")
	b.wantText("#anomalies td.word", "No events")
	b.do(chromedp.Click(css("#anomalies tbody a")))
	b.wantText("#kpis .empty", "This period has no events.")

	b.open("/behavior?from=2017-11-25&to=2017-11-28")
	b.open("/behavior/funnel")
	b.wantText("#funnel td.count", w.Rows("select count(distinct user_id) from dws.dws_user_daily"))
}

// behindSwitch serves the warehouse through connections that fail for as long as the returned switch is on.
func (w *warehouse) behindSwitch() (address string, setDown func(bool)) {
	var isDown atomic.Bool
	config := w.Pool.Config()
	dial := config.ConnConfig.DialFunc
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		if isDown.Load() {
			return nil, errors.New("connection refused")
		}
		return dial(ctx, network, address)
	}
	pool, err := pgxpool.NewWithConfig(w.t.Context(), config)
	must(w.t, err)
	w.t.Cleanup(pool.Close)
	server := httptest.NewServer(New(Config{Pool: pool, Token: adminToken, Health: http.NotFoundHandler()}))
	w.t.Cleanup(server.Close)
	return server.URL, func(down bool) { isDown.Store(down); pool.Reset() }
}

func outageInChromium(w *warehouse, b *browser) {
	const outage = "The database does not answer. You stay logged in: try again in a moment."
	address, setDown := w.behindSwitch()
	b = &browser{b.t, b.ctx, address}
	b.open("/operations/workers")
	setDown(true)
	b.wantText(".offline", outage)
	b.open("/operations/access")
	b.wantText(".notice p", outage)
	b.want("document.forms.length", "0")
	setDown(false)
	b.do(chromedp.Click(css("main > a:last-child")))
	b.wantText(".account span", "admin")
}

func requestsNameTheirLogin(t *testing.T, w *warehouse) {
	const backfill = "action=backfill&start=2026-03-02&end=2026-03-02&name=DWS_FINANCE_DAILY"
	token := w.issue("Wen", "enqueuer", ownSite)
	w.want(w.post(token, "/operations/backfill", backfill), http.StatusOK, "is queued")
	w.want(w.get(token, "/operations/request?request="+w.Rows(
		"select request_id from etl.requests where requested_by = 'login Wen'")), http.StatusOK, "Asked by Wen")
	w.settle()

	// The name does not stay with the connection.
	request := w.Rows("select etl.enqueue('feiqiu', $1, '{DWS_FINANCE_DAILY}')", ownSite)
	w.Want("select requested_by = session_user from etl.requests where request_id = "+request, "t")
	w.settle()

	// A button whose row has gone leaves the page in view.
	w.want(w.post(adminToken, "/operations/schedules?lang=zh", fmt.Sprintf("action=fire&name=gone&at=%d", ownSite)),
		http.StatusNotFound, "该按钮对应的内容已不存在", "不影响下次触发时间")

	page := w.get(adminToken, "/operations/backfill?site=behavior:0")
	if w.want(page, http.StatusOK, "Compute everything"); strings.Contains(page.text(), "Fetch") {
		t.Errorf("a pipeline that only imports offers to fetch: %s", page.text())
	}
}
