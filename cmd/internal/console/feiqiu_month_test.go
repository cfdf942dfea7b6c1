package console

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"
)

// A hall's month end. These are parts of TestLoadedWarehouse.

var (
	postedForm  = regexp.MustCompile(`(?s)<form [^>]*method="post" action="([^"]*)".*?</form>`)
	hiddenInput = regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)
)

// press sends a page's first form with an action, as a browser would. More fields are names and values.
func (w *warehouse) press(token string, page reply, action string, fields ...string) reply {
	w.t.Helper()
	for _, form := range postedForm.FindAllStringSubmatch(page.body, -1) {
		values := url.Values{}
		for _, input := range hiddenInput.FindAllStringSubmatch(form[0], -1) {
			values.Set(input[1], html.UnescapeString(input[2]))
		}
		if values.Get("action") == action {
			for ; len(fields) > 0; fields = fields[2:] {
				values.Set(fields[0], fields[1])
			}
			return w.post(token, html.UnescapeString(form[1]), values.Encode())
		}
	}
	w.t.Fatalf("no button %s in: %.3000s", action, page.text())
	return reply{}
}

func ledgersAreReplacedByPeriod(t *testing.T, w *warehouse) {
	token, member := w.issue("keeper", "reader,recorder", ownSite), w.due(ownSite)
	assistants := w.Rows(`select string_agg(id::text, '、')
		from (select distinct assistant_id from dwd.dim_assistant where site_id = $1 limit 2) as a (id)`, ownSite)
	file := func(days ...string) (content string) {
		for _, day := range days {
			content += fmt.Sprintf("%s,%s,100,%s,=备注\n", day, member, assistants)
		}
		return "biz_date,member_id,amount,assistant_id,remark\n" + content
	}
	const days = `select string_agg(to_char(biz_date, 'MM-DD'), ' ' order by biz_date)
		from dws.v_console_ledger where site_id = $1`
	w.press(token, w.upload(token, "/hall/ledger", file("2025-11-30", "2025-12-05", "2025-12-31", "2026-01-01")),
		"confirm_draft")

	preview := w.upload(token, "/hall/ledger", file("2025-12-05", "2025-12-05", "2095-12-06"))
	w.want(preview, http.StatusOK, "not anyone's pay", "Added 1 Removed 1 Unchanged 1 Outside the period 1 To check 3",
		"Far in the future 2095-12-06", "Same as another row", "Removed – 2025-12-31")
	shorter := w.press(token, preview, "draft_period", "start", "2025-12-01", "end", "2025-12-15")
	w.want(shorter, http.StatusOK, "Added 1 Removed 0")
	w.want(w.press(token, preview, "confirm_draft"), http.StatusBadRequest, "changed after this page was shown")
	done := w.press(token, w.press(token, shorter, "draft_period", "start", "2025-12-01", "end", "2025-12-31"),
		"confirm_draft")
	w.Want(days, "11-30 12-05 12-05 01-01", ownSite)
	w.press(token, done, "undo_ledger")
	w.Want(days, "11-30 12-05 12-31 01-01", ownSite)

	// An export that was only a template for another month must not empty its own.
	w.want(w.upload(token, "/hall/ledger", fmt.Sprintf("Period,2025-12\n%s", file("2026-02-03"))), http.StatusOK,
		"Added 1 Removed 0")
	hallName := w.Rows("select shop_name from dws.v_console_site where site_id = $1", ownSite)
	for _, kind := range []string{"xlsx&lang=en", "xlsx&lang=zh", "csv&lang=en", "csv&lang=zh"} {
		exported := w.get(token, "/hall/ledger?from=2025-11-01&to=2026-01-31&export=ledger&format="+kind)
		w.want(w.upload(token, "/hall/ledger", exported.body), http.StatusOK, "Added 0 Removed 0 Unchanged 4")
		w.want(w.upload(adminToken, at("/hall/ledger", otherSite, "lang", "en"), exported.body),
			http.StatusBadRequest, "The file is of the hall "+hallName)

		// An export replaces the period that it states, and not the whole months of its lines.
		for _, period := range [][2]string{
			{"2025-12-06", "2026-01-02"}, {"2025-12-05", "2025-12-05"}, {"2025-12-01", "2025-12-31"},
			{"2025-10-15", "2025-12-20"},
		} {
			exported = w.get(token, "/hall/ledger?export=ledger&from="+period[0]+"&to="+period[1]+"&format="+kind)
			w.want(w.upload(token, "/hall/ledger", exported.body), http.StatusOK, "Added 0 Removed 0")
			w.Want("select first_day, last_day from dws.dws_ledger_draft where drafted_by = 'keeper'",
				period[0]+" | "+period[1])
		}
	}
	w.want(w.press(token, w.press(token, w.get(token, "/hall/ledger"), "discard_draft"), "delete_line"),
		http.StatusOK, "The line is deleted.")
	w.Want(days, "11-30 12-05 12-31", ownSite)

	ambiguous := file("03/04/2026")
	w.want(w.upload(token, "/hall/ledger", ambiguous), http.StatusBadRequest, "choose the “Order of dates”")
	w.want(w.upload(token, "/hall/ledger", ambiguous, "date_order", "dmy"), http.StatusOK, "Added 2026-04-03")

	// The template lists the assistants, and can be uploaded with that sheet in it.
	book, err := excelize.OpenReader(strings.NewReader(w.get(token, "/ledger-template.xlsx").body))
	must(t, err)
	listed, err := book.GetRows(book.GetSheetName(1))
	must(t, err)
	w.Want("select count(*) + 1 from dwd.dim_assistant where site_id = $1 and is_current and leave_status = 0",
		fmt.Sprint(len(listed)), ownSite)
	must(t, book.SetSheetRow("Sheet1", "A2", &[]string{"2026-03-01", member, "5", listed[1][2]}))
	filled, err := book.WriteToBuffer()
	must(t, err)
	w.want(w.press(token, w.upload(token, "/hall/ledger", filled.String()), "discard_draft"),
		http.StatusOK, "discarded")
	w.Exec("select dws.replace_ledger($1, '[]', 'none', first_day => '2025-01-01', last_day => '2026-12-31')", ownSite)
}

func payRulesAreGuarded(t *testing.T, w *warehouse) {
	manager := w.issue("paymaster", "reader,pay,manage_pay", ownSite)
	onlooker := w.issue("onlooker", "reader,pay", ownSite)
	if page := w.get(onlooker, "/hall/rules"); strings.Contains(page.text(), "Change the rules") ||
		!strings.Contains(page.text(), "Tier bronze, from 0 h: the hall keeps ¥30 an hour, and 45% of bonus courses") {
		t.Errorf("with the right pay alone: %s", page.text())
	}
	for _, address := range []string{"/hall/rules?action=save_rules", "/hall/pay?action=close"} {
		path, form, _ := strings.Cut(address, "?")
		w.want(w.post(onlooker, path, form), http.StatusForbidden)
		w.want(w.post(manager, at(path, otherSite), form), http.StatusNotFound)
	}
	const typed = "/hall/rules?preview=1&start=2026-03-01&tier.tier_code=A&tier.min_hours=0&tier.base_deduction=３０"
	w.want(w.get(manager, typed+"&tier.bonus_deduction_ratio=450&lang=zh"), http.StatusBadRequest,
		"档位第 1 行：“附加课抽成”必须在 0 到 100 之间。")
	w.want(w.get(manager, "/hall/rules?start=March"), http.StatusBadRequest, "Change the rules", "is not a date")

	// What was previewed is not saved over another's change.
	preview := w.get(manager, typed+"&tier.bonus_deduction_ratio=45")
	w.want(preview, http.StatusOK, "No price")
	w.Exec("select dws.set_course($1, 1, 'base')", ownSite)
	w.want(w.press(manager, preview, "save_rules"), http.StatusBadRequest, "changed after this page was shown")
	w.Want("select count(*) from dws.v_pay_rules where site_id = $1 and upper_inf(days)", "15", ownSite)
}

// monthEndInChromium takes a hall without rules to a closed month, on a phone.
func monthEndInChromium(w *warehouse, b *browser) {
	w.Exec("select dws.set_pay_rules($1, '[]', '2000-01-01')", otherSite)
	b.open("/hall/pay?month=2026-02&token=" + url.QueryEscape(w.issue("Mei", "reader,pay,manage_pay", otherSite)))
	b.do(chromedp.Click(css("#closing button")), chromedp.WaitVisible(css(".toast")))
	// By keyboard, since the link moves to where the button was, and a second tap there counts as an accident.
	b.do(chromedp.SendKeys(css("#closing a[href^='/hall/rules']"), "\r"), chromedp.WaitVisible(css(".sources a")),
		chromedp.Click(css(".sources a")), chromedp.WaitVisible(css("[value=bronze]")),
		chromedp.Click(css("#editor .primary")), chromedp.WaitVisible(css("#save button")),
		chromedp.Click(css("#save button")))
	b.wantText(".toast p", "The rules are saved. Changes: 15. "+english.say("notice.follow"))

	const total = "select to_char(sum(gross_salary), 'FM¥999,990.00') from dws.dws_assistant_salary_calc " +
		"where site_id = $1 and salary_month = '2026-02-01'"
	paid := w.Rows(total, otherSite)
	b.open("/hall/pay?month=2026-02")
	b.wantText("#payroll tfoot .money", paid)
	b.want("(window.confirm = () => true)()", "true")
	b.do(chromedp.Click(css("#closing button")), chromedp.WaitVisible(css("#closing .paid")))
	w.Want("select closed_by from dws.dws_payroll_close where site_id = $1", "Mei", otherSite)

	// A bonus for everyone, entered afterwards. Typing takes the preview away until it is shown anew.
	b.open("/hall/rules?start=2026-02-01")
	const lastRow = ".bonus .rule:last-of-type "
	b.do(chromedp.Click(css(".bonus [data-row=add]")), chromedp.SendKeys(css(lastRow+"select"), "S"),
		chromedp.SendKeys(css(lastRow+"input"), "5000"), chromedp.Click(css("#editor .primary")))
	b.wantText("#rule_changes td.rule", "Sprint bonus ¥5000")
	b.want("document.documentElement.scrollWidth <= innerWidth", "true")
	b.do(chromedp.SendKeys(css(".tier input"), "x"), chromedp.WaitNotVisible(css("#save")), chromedp.Reload(),
		chromedp.Click(css("#save button")), chromedp.WaitVisible(css(".toast")))

	b.open("/hall/pay?month=2026-02")
	b.wantText("#payroll tfoot .money", paid)
	b.do(chromedp.Click(css("#payroll tbody tr:last-child a")))
	b.wantText("#payslip .badge", "Paid")
	b.wantText("#since_paid td.money", "¥5,000.00")
}

// callsInChromium is on a phone, where the next member's button moves under the finger.
func callsInChromium(w *warehouse, b *browser) {
	w.Exec(`delete from dws.dws_member_call; update dws.dws_member_newconv_index set is_due = true`)
	b.open(at("/hall/calls", ownSite, "token", w.issue("Lan", "reader,recorder,phone", ownSite)))
	const note, button = "#calls [name=note]", "#calls .primary"
	b.do(chromedp.SendKeys(css(note), "new: 13912345678"), chromedp.Click(css("#calls button:not(.primary)")),
		chromedp.WaitVisible(css(".toast [href^=tel]")))
	b.want(fmt.Sprintf("document.querySelector(%q).value", note), "new: 13912345678")

	// The second tap carries the time of 300 ms after the first, however long the reply took.
	b.want(fmt.Sprintf(`(window.tap = (timeStamp) => document.querySelector(%q).dispatchEvent(Object.defineProperty(
		new MouseEvent('click', {bubbles: true, cancelable: true, detail: 1}), 'timeStamp', {value: timeStamp})))(1e9)`,
		button), "true")
	b.wantText(".toast li", english.say("action.call.masked"))
	b.want("tap(1e9 + 300)", "false")
	w.Want("select note from dws.dws_member_call", "new: 139****5678")

	member := w.Rows("select member_id from dws.dws_member_call")
	w.want(w.post(adminToken, at("/hall/calls", ownSite), "action=call&member="+member), http.StatusOK,
		"had already been recorded by Lan")
	b.want("lastTap = null", "null")
	b.do(chromedp.Click(css(".toast button")), chromedp.WaitVisible(css("#called .empty")))
	w.Want("select count(*) from dws.dws_member_call", "0")
}
