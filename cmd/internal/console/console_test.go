package console

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strata/jobs/engine/queue"
	"strata/jobs/source/api/fetch"
	"strata/sql/deploy"
	"strata/sql/pg/pgtest"
)

// TestLoadedWarehouse loads once, which is most of its time. Each part mends what it breaks.
func TestLoadedWarehouse(t *testing.T) {
	t.Parallel()
	w := loaded(t)
	for _, part := range []struct {
		name string
		test func(*testing.T, *warehouse)
	}{
		{"differences are on the overview", differencesAreShown},
		{"every page and export opens in both languages", everyPageOpens},
		{"figures are those of the tables", figuresAgree},
		{"days that were not fetched are not zero", missingDaysAreSaid},
		{"a period is kept, and compared with the one before", periodsAreKept},
		{"an export is the screen's, and says whose it is", exportsAreWhole},
		{"errors are in the page's language", errorsAreTranslated},
		{"pay is explained", payIsExplained},
		{"a manager reaches only their own hall", hallsAreApart},
		{"rights are those of the database roles", rightsHold},
		{"phone numbers are masked and logged", phonesAreGuarded},
		{"a call takes a member off the list", callsAreRecorded},
		{"the grid follows the work", gridFollowsWork},
		{"every kind of task is shown, and tables are found", tasksAreShown},
		{"a reject has its day, and is cleared", rejectsAreCleared},
		{"a request names the login that made it", requestsNameTheirLogin},
		{"a ledger lands whole or not at all", ledgersAreChecked},
		{"a ledger replaces the period that was previewed", ledgersAreReplacedByPeriod},
		{"pay rules take their right, and say what is wrong", payRulesAreGuarded},
		{"bad parameters are named", parametersAreChecked},
		{"in Chromium", inChromium},
	} {
		t.Run(part.name, func(t *testing.T) { part.test(t, w.in(t)) })
	}
}

// at is a page of a hall.
func at(path string, site int64, params ...string) string {
	query := url.Values{"site": {fmt.Sprint(site)}}
	for ; len(params) > 0; params = params[2:] {
		query.Set(params[0], params[1])
	}
	return path + "?" + query.Encode()
}

// due is the first member on a hall's call list.
func (w *warehouse) due(site int64) string {
	w.t.Helper()
	member := w.Rows("select member_id from dws.v_call_list where site_id = $1 order by call_rank limit 1", site)
	if member == "" {
		w.t.Fatal("the simulated hall has nobody to call")
	}
	return member
}

func everyPageOpens(t *testing.T, w *warehouse) {
	request, mend := w.breakDay(ownSite, "2026-03-02")
	w.failCheck()
	defer w.Exec("select etl.drop_check('not_suspect'); drop table suspect")
	for _, language := range []string{"en-GB", "zh-TW,zh;q=0.9"} {
		opened := map[string]bool{}
		for address, r := range w.crawl(adminToken, "Accept-Language", language, "Cookie",
			fmt.Sprintf("strata_site=%d", ownSite)) {
			path, _, _ := strings.Cut(address, "?")
			opened[path] = true
			if strings.HasSuffix(path, ".xlsx") {
				continue // Its bytes may spell anything.
			}
			if strings.Contains(r.body, "%!") || strings.Contains(r.body, "ZgotmplZ") ||
				strings.Contains(r.body, "${") {
				t.Errorf("%s has a message that was not filled in", address)
			}
			if findPage(path) != nil && !strings.Contains(address, "export=") &&
				!strings.Contains(r.body, `<html lang="`+language[:2]) {
				t.Errorf("%s is not in %s", address, language)
			}
		}
		for _, s := range sections {
			for _, p := range s.pages {
				if !opened["/"+p.ID] {
					t.Errorf("no link leads to %s", p.ID)
				}
			}
		}
	}
	mend()
	w.retry(request)
}

func figuresAgree(t *testing.T, w *warehouse) {
	const total = `select to_char(sum(%s), 'FM¥999,999,990.00') from dws.dws_finance_daily_summary
		where site_id = $1 and stat_date between '2026-03-02' and '2026-03-08'`
	week := at("/hall", ownSite, "from", "2026-03-02", "to", "2026-03-08")
	change := w.Rows(`
		select case when r >= 0 then '▲ ' else '▼ ' end || round(100 * abs(r), 1) || '%'
		from (select sum(gross_amount) filter (where stat_date >= '2026-03-02')
				/ sum(gross_amount) filter (where stat_date < '2026-03-02') - 1
			from dws.dws_finance_daily_summary
			where site_id = $1 and stat_date between '2026-02-23' and '2026-03-08') as weeks (r)`, ownSite)
	w.want(w.get(adminToken, week), http.StatusOK,
		"Takings "+w.Rows(fmt.Sprintf(total, "gross_amount"), ownSite)+" "+change,
		"Net cash "+w.Rows(fmt.Sprintf(total, "net_cash"), ownSite))
	if body := w.get(adminToken, at("/hall", ownSite)).body; strings.Contains(body, "%</dd>") {
		t.Error("30 days are compared with a period in most of which the hall was not open")
	}
	w.want(w.get(adminToken, "/behavior"), http.StatusOK,
		"Active users "+w.Rows("select count(distinct user_id) from dws.dws_user_daily"))

	// An export has every row, where the page shows ten.
	lines := strings.Split(strings.TrimSpace(w.get(adminToken,
		at("/hall", ownSite, "from", "2026-02-01", "export", "days", "format", "csv")).body), "\n")
	w.Want("select count(*) + 1 from dws.dws_finance_daily_summary where site_id = $1", fmt.Sprint(len(lines)), ownSite)
	if book := w.get(adminToken,
		at("/hall/members", ownSite, "export", "members", "format", "xlsx")); !strings.HasPrefix(book.body, "PK") {
		t.Errorf("not a workbook: %.200s", book.text())
	}

	// The second column is the takings, and the second page begins with the eleventh day.
	eleventh := w.Rows(`select stat_date from dws.dws_finance_daily_summary where site_id = $1
		order by gross_amount desc offset 10 limit 1`, ownSite)
	w.want(w.get(adminToken, at("/hall", ownSite, "from", "2026-02-01", "days.sort", "-2", "days.page", "2")),
		http.StatusOK, "Net cash Sales "+eleventh)
}

func payIsExplained(_ *testing.T, w *warehouse) {
	// January is before the simulated days: 10 base hours at two prices, and 2 bonus hours.
	w.Exec(fmt.Sprintf(`
		select etl.add_site(7, 'feiqiu');
		insert into dws.cfg_assistant_level_price values (7, '2026-01-01', '2026-01-15', 10, 100, 200),
			(7, '2026-01-16', null, 10, 110, 200);
		insert into dws.dws_assistant_daily_detail values
			(7, '2026-01-05', %[1]d, 10, 1, 0, 14400, 7200, 0, 21600, 21600, 0, 1, 1),
				(7, '2026-01-20', %[1]d, 10, 1, 0, 18000, 0, 3600, 21600, 21600, 0, 1, 1);
		insert into dws.dws_assistant_salary_calc values
			(7, '2026-01-01', %[1]d, 'ok', 'silver', 860, 260, 80, 0, 0, 1200, 10, 43200, 7200, 1, 20, 0.35, 1200,
				'{}'),
			(7, '2026-02-01', %[1]d, 'incomplete', null, null, null, null, null, null, null, 10, 0, 0, 1, null, null,
				null, '{[2026-02-03,2026-02-06)}')`, ownSite))
	w.Want("select line, amount, working from dws.v_console_pay_line where site_id = 7 order by salary_month, position",
		`
		tier            | NULL | 12 hours reach the tier silver, which sets what the hall keeps of all of them.
		base_income     | 860  | Base and room hours × (price − the hall's part): 4 h × (¥100 − ¥20) + 6 h × (¥110 − ¥20)
		bonus_income    | 260  | Bonus hours × price × (1 − the hall's part): 2 h × ¥200 × (1 − 35%)
		guarantee_topup | 80   | Guaranteed ¥1200; courses earned ¥1120.
		sprint_bonus    | 0    | No sprint bonus for 12 hours, 2 of them bonus hours.
		rank_bonus      | 0    | Rank 1 by hours, which has no bonus.
		gross_salary    | 1200 | The sum of the lines above.
		gross_salary    | NULL | Not calculated: the services of 2026-02-03 – 2026-02-05 were never fetched. Backfill those days.`)
	w.Exec("delete from meta.etl_site where site_id = 7")
}

func callsAreRecorded(t *testing.T, w *warehouse) {
	token, member := w.issue("caller", "reader,recorder", otherSite), w.due(otherSite)
	w.want(w.post(token, "/hall/calls", "action=call&member="+member+"&assistant=&note="+url.QueryEscape("周六来 '; --")),
		http.StatusOK, "is recorded", "caller 周六来 '; --")
	w.Want("select site_id, member_id, called_by from dws.dws_member_call",
		fmt.Sprintf("%d | %s | caller", otherSite, member))
	if w.due(otherSite) == member {
		t.Error("the member is still first on the list")
	}

	w.post(adminToken, at("/hall/calls", otherSite), "action=call&note=Sunday&member="+member)
	w.want(w.press(token, w.get(token, "/hall/calls"), "undo_call"), http.StatusOK,
		"The call is taken back.", "removed with it: 周六来 '; -- / admin: Sunday")
	w.Want("select count(*) from dws.dws_member_call", "0")

	w.want(w.get(token, "/hall/member?member="+member), http.StatusOK, "Call Due")
	recent := w.Rows(`select member_id from dws.dws_member_winback_index
		where site_id = $1 and days_since_visit < 7 limit 1`, otherSite)
	w.want(w.get(token, "/hall/member?member="+recent), http.StatusOK, "Call Not due")
	w.want(w.get(token, "/hall/results"), http.StatusOK, "Were due, and their 14 days are over")
}

func gridFollowsWork(_ *testing.T, w *warehouse) {
	const days = `select failed_days, running_days, stale_days, done_days @> '[2026-02-01,2026-03-09)'::daterange
		from etl.console_task_days where site_id = $1 and task_code = $2`
	const task = "DWS_FINANCE_DAILY"
	w.Want(days, "{} | {} | {} | t", ownSite, task)
	w.Want(`select lower(stale_days), upper(stale_days) - 1 = etl.today('feiqiu', site_id) from etl.console_task_days
		where site_id = $1 and task_code = 'ODS_PAYMENT'`,
		"2026-03-09 | t", ownSite)

	_, mend := w.breakDay(ownSite, "2026-03-03")
	w.Want(days, "{[2026-03-03,2026-03-04)} | {} | {[2026-03-03,2026-03-04)} | t", ownSite, task)
	w.Want(days, "{} | {} | {} | t", otherSite, task)
	mend()

	// A lock holds the backfill in its window, until it is cancelled.
	tx, err := w.Pool.Begin(w.t.Context())
	must(w.t, err)
	defer tx.Rollback(w.t.Context())
	_, err = tx.Exec(w.t.Context(), "lock table dws.dws_finance_daily_summary in share mode")
	must(w.t, err)
	backfill := func() string {
		w.want(w.post(adminToken, at("/operations/backfill", ownSite),
			"action=backfill&start=2026-03-02&end=2026-03-04&name="+task), http.StatusOK, "is queued")
		return w.Rows("select max(request_id) from etl.requests")
	}
	request := backfill()
	w.Await("select running_days from etl.console_task_days where site_id = $1 and task_code = $2",
		"{[2026-03-02,2026-03-05)}", ownSite, task)
	w.want(w.get(adminToken, "/operations/workers"), http.StatusOK, "Alive", task)
	w.want(w.post(adminToken, "/operations/requests", "action=cancel&request="+request), http.StatusOK,
		"no longer running")
	w.Want("select status from etl.requests where request_id = "+request, "cancelled")
	w.Await("select count(*) from etl.console_queue", "0")
	must(w.t, tx.Rollback(w.t.Context()))

	// A later request mends the failure as a retry would.
	request = backfill()
	w.Await("select status from etl.requests where request_id = "+request, "succeeded")
	w.Want(days, "{} | {} | {} | t", ownSite, task)
	w.want(w.post(adminToken, "/operations/requests", "action=retry&request="+request), http.StatusBadRequest,
		"nothing to retry")
	w.want(w.post(adminToken, at("/operations/backfill", ownSite),
		"action=backfill&start=2026-03-04&end=2026-03-02&name=api_full"), http.StatusBadRequest, "is empty")
}

func ledgersAreChecked(_ *testing.T, w *warehouse) {
	const header, rows = "biz_date,member_id,amount,assistant_id\n",
		"select biz_date, amount from dws.dws_ml_manual_alloc where site_id = $1 order by 1"
	token, member := w.issue("bookkeeper", "reader,recorder", otherSite), w.due(otherSite)
	preview := w.upload(token, "/hall/ledger", header+"2026-03-01,"+member+",100,5\n")
	w.want(preview, http.StatusOK, "Rows read: 1.", "Assistant not known here")
	w.want(w.press(token, preview, "confirm_draft"), http.StatusOK, "Lines added: 1.")
	w.want(w.upload(token, "/hall/ledger", header+"2026-03-01,1,1,5\n2026-03-32,1,1,5\n2026-03-02,1,lots,5\n"),
		http.StatusBadRequest, "Nothing was changed", "2026-03-32", "lots")
	w.want(w.upload(token, "/hall/ledger", header+strings.Repeat("2026-03-01,1,1,5\n", uploadBytes/16)),
		http.StatusRequestEntityTooLarge, "larger than 5 MB")
	w.want(w.post(token, "/hall/ledger", "action=upload"), http.StatusBadRequest, "did not arrive")
	w.Want(rows, "2026-03-01 | 100.00", otherSite)

	const inGBK = "biz_date,member_id,amount,assistant_id,remark\n2026-03-02,1,7,5,\xb3\xe4\xd6\xb5\n"
	preview = w.upload(token, "/hall/ledger", inGBK, "encoding", "gb18030")
	w.want(w.press(token, preview, "confirm_draft"), http.StatusOK, "Removed: 1.", "充值")
	w.Want(rows, "2026-03-02 | 7.00", otherSite)
}

func parametersAreChecked(_ *testing.T, w *warehouse) {
	for address, text := range map[string]string{
		"/hall?from=2026-02-30":                        `"2026-02-30" is not a date`,
		"/hall?to=0000-01-01":                          `"0000-01-01" is not a date`,
		"/hall?from=2026-03-02&to=2026-03-01":          "must not end before it starts",
		"/operations/tasks?from=2020-01-01":            "at most 92 days",
		"/hall/pay?month=March":                        `"March" is not a date like 2026-03`,
		"/hall/member?member=1+or+true":                "member must be a whole number",
		"/hall/member?member=99999999999999999999":     "member must be a whole number",
		"/hall/members?q=%00":                          "q must be text",
		"/hall/members?q=%ff":                          "q must be text",
		"/hall/members?q=" + strings.Repeat("x", 1000): "at most 500 characters",
	} {
		w.want(w.get(adminToken, address), http.StatusBadRequest, text)
	}
	for _, address := range []string{
		"/nowhere", "/hall?site=5", "/hall/member", "/hall/member?member=5", "/data/table?table=meta.console_login",
		"/data/routine?routine=x",
		"/hall?export=dwd.dim_member&format=csv", "/hall?export=days&format=pdf", "/hall?days.sort=99",
		"/static/missing.js",
	} {
		w.want(w.get(adminToken, address), http.StatusNotFound, "no such page")
	}
	w.want(w.get(adminToken, "/hall/members?q="+url.QueryEscape("%' or true --")), http.StatusOK, "No member matches.")
	w.want(w.get(adminToken, "/data?q=confirmed_income"), http.StatusOK,
		"dws.dws_finance_daily_summary confirmed_income numeric")
}

func TestEmptyDatabaseSaysWhatToDo(t *testing.T) {
	t.Parallel()
	w := serve(t, pgtest.New(t), fetch.New(fetch.Options{}))
	w.crawl(adminToken)
	w.want(w.get(adminToken, "/"), http.StatusOK, "No data yet", "strata run --store-id", "strata demo --serve")
	w.want(w.get(adminToken, "/hall/ledger"), http.StatusOK, "strata run --store-id")
	w.want(w.get(adminToken, "/behavior"), http.StatusOK, "strata import behavior")
	w.Exec("select etl.add_site(1, 'feiqiu')")
	w.want(w.get(adminToken, "/hall"), http.StatusOK, "strata run --store-id")
}

func TestPipelinesThatAreNotInstalled(t *testing.T) {
	t.Parallel()
	w := serve(t, pgtest.Engine(t), fetch.New(fetch.Options{}))
	for address := range w.crawl(adminToken) {
		if strings.HasPrefix(address, "/hall") || strings.HasPrefix(address, "/behavior") {
			t.Errorf("a link leads to %s", address)
		}
	}
	w.want(w.get(adminToken, "/behavior"), http.StatusNotFound)

	_, err := deploy.Run(t.Context(), w.Pool, deploy.Options{Pipelines: []string{"behavior"}})
	must(t, err)
	w.want(w.get(adminToken, "/behavior"), http.StatusOK)
	w.want(w.get(adminToken, "/hall"), http.StatusNotFound)
}

func TestAModelIsShownAsAnyTask(t *testing.T) {
	t.Parallel()
	w := serve(t, pgtest.Engine(t), fetch.New(fetch.Options{}))
	w.Exec(`create table orders as select date '2026-03-01' as day, 5 as amount;
		select etl.register_model('mart.daily', 'select day, sum(amount) from orders group by day',
			description => 'Sales by day.');
		select etl.register_model('mart.total', 'select sum(sum) from mart.daily');
		select etl.register_history('public.orders', 'mart.history', '{day}')`)
	w.run(queue.Request{})
	run := w.Rows("select min(run_id) from etl.runs where task_code = 'MART_DAILY'")

	for address, texts := range map[string][]string{
		"/operations/tasks?site=models:0": {"MART_DAILY", "MART_TOTAL"},
		"/operations/run?site=models:0&run=" +
			run: {"MART_DAILY", w.Rows("select version from etl.versions where routine ^@ 'mart.refresh_daily'")},
		"/data/table?table=mart.daily":  {"Sales by day.", "MART_DAILY", "public.orders", "mart.total"},
		"/data/lineage":                 {"orders", "daily", "total"},
		"/data/routine?task=MART_DAILY": {"select day, sum(amount) from orders group by day"},
		"/data/task?task=MART_DAILY":    {"Query select day, sum(amount) from orders", "public.orders day"},
		"/data/task?task=MART_HISTORY":  {"Kind History", "source public.orders"},
	} {
		w.want(w.get(adminToken, address), http.StatusOK, texts...)
	}
	w.crawl(adminToken)
}
