package console

import (
	"context"
	"fmt"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"
)

// What every page does: periods, missing days, exports and errors.

func TestThePeriodBefore(t *testing.T) {
	today := time.Date(2026, 3, 30, 0, 0, 0, 0, time.UTC)
	for chosen, want := range map[string]string{
		"2026-02-01_2026-02-28": "2026-01",
		"2026-03-01_2026-03-31": "2026-02",
		"2026-01-01_2026-02-28": "2025-11-01 – 2025-12-31",
		"2026-03-01_2026-03-30": "2026-02", // this month so far, which is already longer than the last
		"2026-03-01_2026-03-07": "2026-02-22 – 2026-02-28",
		"2026-03-01_2026-03-01": "2026-02-28",
	} {
		if p, _ := parsePeriod(chosen); p.before(today).String() != want {
			t.Errorf("%s is compared with %s, want %s", chosen, p.before(today), want)
		}
	}
	if p, _ := parsePeriod("2026-03-01_2026-03-10"); p.before(p.to).String() != "2026-02-01 – 2026-02-10" {
		t.Errorf("ten days of this month are compared with %s", p.before(p.to))
	}
}

// unfetch takes some days of a hall away as if they had never been fetched, until the test ends.
func (w *warehouse) unfetch(site int64, first, last string) {
	const finance = "dws.dws_finance_daily_summary"
	days := fmt.Sprintf("site_id = %d and stat_date between '%s' and '%s'", site, first, last)
	span := fmt.Sprintf("'{[%s 08:00+08,%s 08:00+08)}'", first, w.Rows("select $1::text::date + 1", last))
	cursors := fmt.Sprintf(" where site_id = %d and task_code in ('ODS_SETTLEMENT_RECORDS', 'ODS_ASSISTANT_LEDGER');",
		site)
	w.Exec("create table unfetched as select * from " + finance + " where " + days + ";" +
		"delete from " + finance + " where " + days + "; update meta.etl_cursor set covered = covered - " + span +
		cursors)
	w.t.Cleanup(func() {
		_, err := w.Pool.Exec(context.Background(), "insert into "+finance+" table unfetched; drop table unfetched;"+
			"update meta.etl_cursor set covered = covered + "+span+cursors)
		must(w.t, err)
	})
}

func missingDaysAreSaid(t *testing.T, w *warehouse) {
	w.unfetch(ownSite, "2026-03-03", "2026-03-05")
	const missing = "Not fetched, or only in part: 2026-03-03 – 2026-03-05."
	week := []string{"from", "2026-03-02", "to", "2026-03-08"}
	for _, path := range []string{"/hall", "/hall/assistants", "/hall/calls", "/hall/members", "/hall/ledger"} {
		w.want(w.get(adminToken, at(path, ownSite, week...)), http.StatusOK, "Data until 2026-03-09 08:00", missing)
	}

	// Tuesday to Thursday are left out of both weeks.
	change := w.Rows(`
		select case when r >= 0 then '▲ ' else '▼ ' end || round(100 * abs(r), 1) || '%'
		from (select sum(gross_amount) filter (where stat_date >= '2026-03-02')
				/ sum(gross_amount) filter (where stat_date < '2026-03-02') - 1
			from dws.dws_finance_daily_summary where site_id = $1 and stat_date between '2026-02-23' and '2026-03-08'
				and extract(isodow from stat_date) not in (2, 3, 4)) as weeks (r)`, ownSite)
	w.want(w.get(adminToken, at("/hall", ownSite, week...)), http.StatusOK, change+" Discounts",
		"Compared with 2026-02-23 – 2026-03-01, on the days that are complete",
		"2026-03-04 – – – – – – – – Not fetched")
	if text := w.get(adminToken, at("/hall", ownSite, "day", "2026-03-04")).text(); strings.Contains(text, "¥0.00") {
		t.Errorf("a day that was never fetched has takings: %s", text)
	}

	const inWeek = " from dws.dws_finance_daily_summary where stat_date between '2026-03-02' and '2026-03-08'"
	w.want(w.get(adminToken, at("/hall/compare", ownSite, week...)), http.StatusOK,
		w.Rows("select to_char(sum(gross_amount) / 4, 'FM¥999,990.00')"+inWeek+" and site_id = $1", ownSite),
		"2026-03-03 – 2026-03-05",
		"Total "+w.Rows("select to_char(sum(gross_amount), 'FM¥999,990.00')"+inWeek))
}

func periodsAreKept(t *testing.T, w *warehouse) {
	february := w.get(adminToken, at("/hall", ownSite, "month", "2026-02"))
	w.want(february, http.StatusOK, "Not compared with 2026-01")

	// A month's ranking is the one by which it is paid.
	first := w.Rows(`
		select concat_ws(' ', assistant, hours_rank, effective_hours, to_char(ledger_amount, 'FM¥999,990.00'),
			work_days, service_count, voided_count, customer_count)
		from dws.v_console_assistant_month where site_id = $1 and stat_month = '2026-02-01'
		order by hours_rank, assistant_id limit 1`, ownSite)
	kept := strings.Split(february.header.Values("Set-Cookie")[1], ";")[0]
	w.want(w.get(adminToken, at("/hall/assistants", ownSite), "Cookie", kept), http.StatusOK, first)

	second := w.get(adminToken, at("/hall", ownSite, "days.page", "2"))
	if regexp.MustCompile(`days.page[^>]*>(7 days|Last month)`).MatchString(second.body) {
		t.Error("a change of period keeps the page number")
	}
	w.want(w.get(adminToken, at("/hall", ownSite, "day", "2026-03-02", "days.page", "2")), http.StatusOK,
		"Sales 2026-03-02 ¥")
}

func periodInChromium(w *warehouse, b *browser) {
	shown := func(want string) {
		b.t.Helper()
		b.want("[...document.querySelectorAll('.picker [type=date]')].map((input) => input.value)", want)
	}
	today := "etl.today('feiqiu', $1)"
	b.do(chromedp.Click(css(".periods a:nth-child(3)")),
		chromedp.WaitVisible(css(".periods a:nth-child(3)[aria-current]")))
	b.open("/hall/members")
	b.open("/hall/assistants")
	shown(w.Rows("select dws.month_of(dws.month_of("+today+") - 1) || ',' || dws.month_of("+today+") - 1", ownSite))

	// Bad dates stay in the picker, beside the reason.
	b.open(at("/hall", ownSite, "from", "2026-03-05", "to", "2026-03-01"))
	b.wantText("header + .notice p", "The period must not end before it starts, and can have at most 1100 days.")
	shown("2026-03-05,2026-03-01")
	b.open(at("/hall", ownSite, "month", "2026-03"))
}

func exportsAreWhole(t *testing.T, w *warehouse) {
	hallName := w.Rows("select shop_name from dws.v_console_site where site_id = $1", ownSite)
	id, name, _ := strings.Cut(w.Rows(`
		select assistant_id, assistant from dws.v_console_pay
		where site_id = $1 and salary_month = '2026-02-01' and status = 'ok' order by 1 limit 1`, ownSite), "|")
	open := func(r reply) (*excelize.File, [][]string) {
		book, err := excelize.OpenReader(strings.NewReader(r.body))
		must(t, err)
		rows, err := book.GetRows(book.GetSheetName(0))
		must(t, err)
		return book, rows
	}

	payslip := w.get(adminToken,
		at("/hall/assistant", ownSite, "assistant", id, "month", "2026-02", "export", "payslip", "format", "xlsx"),
		"Accept-Language", "zh")
	_, file, err := mime.ParseMediaType(payslip.header.Get("Content-Disposition"))
	must(t, err)
	if want := "工资明细 " + hallName + " " + name + " 2026-02.xlsx"; file["filename"] != want {
		t.Errorf("the payslip is called %q, want %q", file["filename"], want)
	}
	_, rows := open(payslip)
	if text := fmt.Sprint(rows); !strings.HasPrefix(text, "[[工资明细] [门店 "+hallName+"] [助教 "+name+"] [期间 2026-02]") ||
		!strings.Contains(text, "[基础课收入 ") {
		t.Errorf("the payslip holds %s", text)
	}

	// The order is the one chosen on the screen, and a rate is a number that is shown in percent.
	discounts := at("/hall", ownSite, "month", "2026-02", "discounts.sort", "2", "export", "discounts")
	smallest, share, _ := strings.Cut(w.Rows(`
		select discount_type, round(100 * sum(amount) / sum(sum(amount)) over (), 1) || '%'
			from dws.dws_finance_discount_detail
		where site_id = $1 and stat_date < '2026-03-01' group by 1 order by sum(amount) limit 1`, ownSite), "|")
	book, rows := open(w.get(adminToken, discounts+"&format=xlsx"))
	stored, err := book.GetCellValue(book.GetSheetName(0), "C6", excelize.Options{RawCellValue: true})
	must(t, err)
	if first := rows[5]; first[0] != english.say("word."+smallest) || first[2] != share ||
		!strings.HasPrefix(stored, "0") {
		t.Errorf("the smallest discount is %q, stored as %s; want %s with %s", first, stored, smallest, share)
	}
	line := strings.Split(w.get(adminToken, discounts+"&format=csv").body, "\n")[1]
	if !strings.Contains(line, ","+share+",") || !strings.HasSuffix(line, ","+hallName+",2026-02") {
		t.Errorf("in CSV it is %s", line)
	}

	w.Exec(`insert into ads.ads_retention_cohort
		select day, 0, day, 1, 1, 1 from (select date '2010-01-01' + generate_series(0, 89)) as days (day)`)
	cohorts := w.get(adminToken, "/behavior/users?from=2010-01-01&to=2010-03-31&export=retention&format=csv").body
	if got := strings.Count(cohorts, "\n2010-"); got != 90 {
		t.Errorf("90 days have %d cohorts", got)
	}
	w.Exec("delete from ads.ads_retention_cohort where dt < '2011-01-01'")
}

func errorsAreTranslated(t *testing.T, w *warehouse) {
	const header = "营业日期,会员ID,充值金额,助教ID\n"
	inEnglish := regexp.MustCompile(`[a-z]{2,} [a-z]{2,}|--`)
	notice := regexp.MustCompile(`(?s)<section id="upload".*?</form>\s*(<div class="notice error".*?</div>)`)
	for content, want := range map[string]string{
		header + "2026-03-32,1,1,5\n":                           "第 2 行，单元格 A2 营业日期：“2026-03-32” 不是日期",
		header + "03/04/2026,,1.001,5、5\n1999-01-01,x,-1,0,9\n": "请把年份写在最前面",
		header + "2026-03-01,1,1,\xb3\xe4\n":                    "CSV 编码",
		header + "2026-03-01,1,\"1,5\n":                         "引号",
		header:                                                  "表头下方没有数据",
		"营业日期,会员ID\n":                                           "缺少列 充值金额 / amount，且缺少列",
		"甲,乙\n":                                                 "需要一行表头",
		"PK\x03\x04":                                            "无法作为 .xlsx",
		"\xd0\xcf\x11\xe0":                                      "旧版 .xls",
	} {
		found := notice.FindStringSubmatch(w.upload(adminToken, at("/hall/ledger", ownSite, "lang", "zh"),
			content).body)
		if found == nil {
			t.Errorf("%q gives no message beside the form", content)
		} else if text := (reply{body: found[1]}).text(); !strings.Contains(text, want) || inEnglish.MatchString(text) {
			t.Errorf("%q gives %s, want %s", content, text, want)
		}
	}
	backfill := at("/operations/backfill", ownSite, "lang", "zh")
	w.want(w.post(adminToken, backfill, "action=backfill&start=2026-03-04&end=2026-03-02&name=api_full"),
		http.StatusBadRequest, "开始补跑 未做任何更改，原因如下： 期间为空")
	w.want(w.post(adminToken, backfill, "action=backfill&start=2026-02-30&end=2026-03-02&name=api_full"),
		http.StatusBadRequest, `开始补跑 "2026-02-30" 不是有效的日期`)
}
