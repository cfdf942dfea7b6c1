package console

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"strata/jobs/source/api/fetch"
	"strata/sql/pg/pgtest"
)

func hallsAreApart(t *testing.T, w *warehouse) {
	token := w.issue("manager", "reader,recorder,pay,phone,enqueuer", ownSite)
	request, mend := w.breakDay(otherSite, "2026-03-04")
	defer w.retry(request)
	defer mend()
	member := w.due(otherSite)
	assistant := w.Rows("select min(assistant_id) from dws.dws_assistant_monthly_summary where site_id = $1", otherSite)
	run := w.Rows("select run_id from etl.console_failures")
	takings := w.Rows(`select to_char(sum(gross_amount), 'FM999,990.00') from dws.dws_finance_daily_summary
		where site_id = $1 and stat_date >= '2026-02-07'`, otherSite)
	secrets := []string{fmt.Sprint(otherSite), member, assistant, takings, "broken_" + fmt.Sprint(otherSite)}

	// The administrator sees each of them, so not seeing them means something.
	var seen strings.Builder
	for _, address := range []string{"/hall/compare", at("/hall/calls", otherSite),
		at("/hall/assistants", otherSite, "month", "2026-02"), "/operations"} {
		seen.WriteString(w.get(adminToken, address).body)
	}
	replies := w.crawl(token, "Cookie", fmt.Sprintf("strata_site=%d", otherSite))
	for _, secret := range secrets {
		if !strings.Contains(seen.String(), secret) {
			t.Errorf("the administrator does not see %s", secret)
		}
		for address, r := range replies {
			if strings.Contains(r.body, secret) {
				t.Errorf("%s shows %s, which is the other hall's", address, secret)
			}
		}
	}

	for _, s := range sections {
		for _, p := range s.pages {
			if r := w.get(token, at("/"+p.ID, otherSite, "member", member, "assistant", assistant, "run",
				run)); p.bySite && r.status == http.StatusOK {
				t.Errorf("%s opens for the other hall", p.ID)
			}
		}
	}
	for _, address := range []string{
		at("/hall/member", ownSite, "member", member), at("/hall/assistant", ownSite, "assistant", assistant),
		at("/operations/run", ownSite, "run", run),
		"/operations/request?request=" + request, at("/hall/members", otherSite, "export", "members", "format", "csv"),
	} {
		w.want(w.get(token, address), http.StatusNotFound)
	}
	w.want(w.get(token, "/behavior"), http.StatusForbidden)
	w.want(w.get(token, "/operations/workers"), http.StatusForbidden)

	const changes = `select (select count(*) from dws.dws_member_call), (select count(*) from meta.console_reveal),
		(select count(*) from etl.requests)`
	before := w.Rows(changes)
	for _, site := range []int64{ownSite, otherSite} {
		w.want(w.post(token, at("/hall/calls", site), "action=call&member="+member), http.StatusNotFound)
		w.want(w.post(token, at("/hall/calls", site), "action=reveal&member="+member), http.StatusNotFound)
	}
	w.want(w.post(token, "/operations", fmt.Sprintf("action=run&name=feiqiu:%d", otherSite)), http.StatusNotFound)
	w.want(w.post(token, at("/operations/backfill", otherSite),
		"action=backfill&start=2026-03-01&end=2026-03-01&name=dwd_dws"), http.StatusNotFound)
	w.want(w.upload(token, at("/hall/ledger", otherSite), "biz_date,member_id,amount,assistant_id\n2026-03-01,1,1,5\n"),
		http.StatusNotFound)
	w.Want(changes, before)
}

func rightsHold(t *testing.T, w *warehouse) {
	reader, payroll := w.issue("reader", "reader"), w.issue("payroll", "reader,pay", ownSite)
	operator, shop := w.issue("operator", "enqueuer"), w.issue("shop", "reader", 0)
	for address, allowed := range map[string][]string{
		"/hall": {reader, payroll}, "/hall/pay": {payroll}, "/behavior": {reader, shop}, "/operations": {operator},
		"/operations/workers": {operator},
		"/operations/quality": nil, "/operations/access": nil, "/data": nil, "/data/lineage": nil,
		"/data/routines": nil, "/hall/ledger": nil,
	} {
		for name, token := range map[string]string{"reader": reader, "payroll": payroll, "operator": operator,
			"shop": shop} {
			want := http.StatusForbidden
			if strings.Contains(strings.Join(allowed, " "), token) {
				want = http.StatusOK
			}
			if got := w.get(token, address).status; got != want {
				t.Errorf("%s for %s: status %d, want %d", address, name, got, want)
			}
		}
	}

	assistant, pay, _ := strings.Cut(w.Rows(`
		select assistant_id, to_char(gross_salary, 'FM¥999,990.00') from dws.dws_assistant_salary_calc
		where site_id = $1 and salary_month = '2026-02-01' and status = 'ok'
		order by gross_salary desc limit 1`, ownSite), "|")
	payslip := at("/hall/assistant", ownSite, "assistant", assistant, "month", "2026-02")
	w.want(w.get(payroll, payslip), http.StatusOK, "Pay "+pay)
	if r := w.get(reader, payslip); r.status != http.StatusOK || strings.Contains(r.body, pay) {
		t.Errorf("a reader's page of an assistant: status %d: %s", r.status, r.text())
	}
	w.want(w.get(reader, payslip+"&export=payslip&format=csv"), http.StatusForbidden)

	member := w.due(ownSite)
	w.want(w.post(reader, at("/hall/calls", ownSite), "action=call&member="+member), http.StatusForbidden)
	w.want(w.post(reader, at("/hall/calls", ownSite), "action=reveal&member="+member), http.StatusForbidden)
	w.want(w.get(reader, at("/hall/calls", ownSite, "export", "called", "format", "csv")), http.StatusForbidden)
	w.want(w.upload(reader, at("/hall/ledger", ownSite), ""), http.StatusForbidden)
	w.want(w.post(operator, "/operations", "action=retry&request=1"), http.StatusForbidden)
	w.want(w.post(operator, "/operations", "action=cancel&request=1"), http.StatusForbidden)
	w.want(w.post(operator, "/operations", "action=run&name=behavior:0"), http.StatusOK, "is queued")

	// One declaration moves a table for the roles and for the console.
	w.Exec("select etl.require_right('pay', 'dws.dws_member_consumption_summary')")
	w.want(w.get(reader, "/hall/members"), http.StatusForbidden)
	w.want(w.get(payroll, "/hall/members"), http.StatusOK)
	w.Exec("delete from meta.etl_access_rule where object_name = 'dws.dws_member_consumption_summary'")

	// A personal column is blank for a login, and a function that could tell of it is not called.
	grade := w.Rows("select grade_name from dws.v_console_member where site_id = $1 and member_id::text = $2",
		ownSite, member)
	page := at("/hall/member", ownSite, "member", member)
	w.want(w.get(reader, page), http.StatusOK, grade)
	w.Exec("select etl.set_personal('dwd.dim_member', '{grade_name}')")
	w.want(w.get(adminToken, page), http.StatusOK, grade)
	if r := w.get(reader, page); r.status != http.StatusOK || strings.Contains(r.body, grade) {
		t.Errorf("a reader's page has the status %d, or shows the grade %q", r.status, grade)
	}
	w.Exec("select etl.set_personal('dwd.dim_member', '{grade_name}', false)")
	w.Exec("select etl.set_personal('dws.v_member_profile', '{nickname}')")
	w.want(w.get(reader, "/hall/members"), http.StatusForbidden)
	w.Exec("select etl.set_personal('dws.v_member_profile', '{nickname}', false)")
}

func phonesAreGuarded(t *testing.T, w *warehouse) {
	const quoted = "13912345678"
	w.Exec(`insert into meta.etl_reject (task_code, site_id, entity, field, value, reason, rejected_at)
		values ('DIM_MEMBER', $1, 'member_profiles', 'create_time', $2, $2 || ' is not a time', 'infinity')`, ownSite,
		quoted)
	phones := regexp.MustCompile(`\b(` +
		strings.ReplaceAll(w.Rows("select distinct mobile from dwd.dim_member where length(mobile) = 11"), "\n", "|") +
		"|" + quoted + `)\b`)
	for address, r := range w.crawl(adminToken) {
		if phone := phones.FindString(r.body); phone != "" {
			t.Errorf("%s shows the phone number %s", address, phone)
		}
	}
	w.want(w.get(adminToken, "/operations/quality"), http.StatusOK, "139****5678 is not a time")

	token, member := w.issue("front desk", "reader,phone", ownSite), w.due(ownSite)
	phone := w.Rows("select mobile from dwd.dim_member where site_id = $1 and member_id::text = $2 and is_current",
		ownSite, member)
	revealed := w.post(token, "/hall/calls", "action=reveal&member="+member)
	w.want(revealed, http.StatusOK, phone)
	if shown := phones.FindAllString(revealed.text(), -1); len(shown) != 1 {
		t.Errorf("one look-up shows %v", shown)
	}
	w.Want("select login_name, site_id, member_id from meta.console_reveal",
		fmt.Sprintf("front desk | %d | %s", ownSite, member))

	w.Exec(`insert into meta.console_reveal (login_name, site_id, member_id) select 'front desk', $1, n
		from generate_series(2, 100) as n`, ownSite)
	w.want(w.post(token, "/hall/calls", "action=reveal&member="+member), http.StatusBadRequest,
		"100 phone numbers within an hour")
}

func TestLoginsAndLimits(t *testing.T) {
	t.Parallel()
	w := serve(t, pgtest.Engine(t), fetch.New(fetch.Options{}))
	logIn := func(token string) (cookie string) {
		t.Helper()
		r := w.get("", "/operations/requests?token="+url.QueryEscape(token))
		if r.status != http.StatusSeeOther || r.header.Get("Location") != "/operations/requests" {
			t.Fatalf("a login link gives status %d, to %q", r.status, r.header.Get("Location"))
		}
		cookie, flags, _ := strings.Cut(r.header.Get("Set-Cookie"), ";")
		if !strings.Contains(flags, "HttpOnly") || !strings.Contains(flags, "SameSite=Lax") ||
			strings.Contains(cookie, token) {
			t.Errorf("the cookie is %s;%s", cookie, flags)
		}
		return cookie
	}

	t.Run("everything but healthz needs one", func(t *testing.T) {
		w := w.in(t)
		w.want(w.get("", "/healthz"), http.StatusOK)
		for _, address := range []string{"/", "/operations", "/hall?export=days&format=csv", "/static/console.js",
			"/ledger-template.xlsx", "/metrics", "/login"} {
			w.want(w.get("", address), http.StatusUnauthorized, "Log in")
			w.want(w.get("wrong", address), http.StatusUnauthorized, "not valid")
			w.want(w.get("", address, "Cookie", sessionCookie+"=wrong"), http.StatusUnauthorized)
		}
		w.want(w.post("", "/operations", "action=cancel&request=1"), http.StatusUnauthorized)
		w.want(w.post("", "/login", "token="), http.StatusUnauthorized, "not valid")
	})

	t.Run("revoking and expiry end sessions", func(t *testing.T) {
		w := w.in(t)
		for name, end := range map[string]string{
			"revoked": "select etl.revoke_login('revoked')",
			"expired": "update meta.console_login set expires_at = now() where name = 'expired'",
		} {
			token := w.issue(name, "enqueuer")
			w.Want("select count(*) from meta.console_login as l where strpos(l::text, $1) > 0", "0", token)
			cookie := logIn(token)
			w.want(w.get("", "/", "Cookie", cookie), http.StatusOK, name)
			w.want(w.get("", "/data", "Cookie", cookie), http.StatusForbidden)
			w.Exec(end)
			w.want(w.get("", "/", "Cookie", cookie), http.StatusUnauthorized)
			w.want(w.get(token, "/"), http.StatusUnauthorized)
		}
		w.want(w.get(adminToken, "/operations/access"), http.StatusOK, "expired Expired")
	})

	t.Run("a new console token and logging out end the administrator's", func(t *testing.T) {
		w := w.in(t)
		cookie := logIn(adminToken)
		restarted := httptest.NewServer(New(Config{Pool: w.Pool, Token: "another token",
			Health: http.NotFoundHandler()}))
		defer restarted.Close()
		w.want((&warehouse{t: t, url: restarted.URL}).get("", "/", "Cookie", cookie), http.StatusUnauthorized)
		w.want(w.get("", "/", "Cookie", cookie), http.StatusOK)
		w.want(w.post("", "/logout", "", "Cookie", cookie), http.StatusSeeOther)
		w.want(w.get("", "/", "Cookie", cookie), http.StatusUnauthorized)
	})

	t.Run("other sites cannot post, or be led to", func(t *testing.T) {
		w := w.in(t)
		cookie := logIn(adminToken)
		for _, header := range [][2]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
			{"Origin", "http://elsewhere.example"}} {
			w.want(w.post("", "/logout", "", "Cookie", cookie, header[0], header[1]), http.StatusForbidden)
		}
		w.want(w.get("", "/", "Cookie", cookie), http.StatusOK)
		for next, want := range map[string]string{"//elsewhere.example/data": "/data", "https://elsewhere.example": "/",
			`/\elsewhere.example`: "/", "/data?q=a": "/data?q=a"} {
			if got := w.post("", "/login",
				url.Values{"token": {adminToken}, "next": {next}}.Encode()).header.Get("Location"); got != want {
				t.Errorf("next=%s leads to %q, want %q", next, got, want)
			}
		}
	})

	t.Run("an export over the limit is refused, not cut short", func(t *testing.T) {
		w := w.in(t)
		w.Exec(`insert into meta.console_reveal (login_name, site_id, member_id) select 'a', 1, n
			from generate_series(1, 200001) as n`)
		w.want(w.get(adminToken, "/operations/access?export=reveals&format=csv"), http.StatusBadRequest,
			"over 200000 rows")
	})

	t.Run("wrong grants are refused", func(t *testing.T) {
		w := w.in(t)
		w.WantError("select etl.issue_login('a', '{root}', null)", `unknown right "root"`)
		w.WantError("select etl.issue_login('a', '{reader}', '{5}')", `unknown site "5"`)
		w.WantError("select etl.issue_login('a', '{reader}', '{}')", "needs a right, a site")
		w.WantError("select etl.issue_login('a', '{pay}', null)", "add to reader")
		w.WantError("select etl.issue_login('Admin', '{reader}', null)", "is not admin")
		w.WantError("select etl.issue_login('expired', '{reader}', null)", "exists already")
		w.WantError("select etl.revoke_login('nobody')", `unknown login "nobody"`)
	})
}

// A statement that named a table itself would get round the rights and the filter on sites.
func TestStatementsReadOnlyTheirView(t *testing.T) {
	qualified := regexp.MustCompile(`\b(ods|dwd|dws|ads|etl|meta|river)\.\w+\b[^(]`)
	check := func(s source) {
		if name := qualified.FindString(s.sql + " "); name != "" {
			t.Errorf("a statement over %s names %s", s.view, name)
		}
	}
	eachBlock(func(p *page, b *block) {
		check(b.source)
		for _, a := range b.actions {
			check(a.source)
		}
		for _, s := range []*source{p.latest, p.coverage} {
			if s != nil {
				check(*s)
			}
		}
	})
}
