package console

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

type css = chromedp.CSS

type browser struct {
	t   *testing.T
	ctx context.Context
	url string
}

// startBrowser fails the test on any script error, refused resource or breach of the content security policy.
func startBrowser(t *testing.T, base string) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("accept-lang", "en"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, _ = chromedp.NewContext(ctx) // It ends with the browser.
	var listening sync.WaitGroup
	t.Cleanup(func() { stopBrowser(); stopClock(); listening.Wait() })
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(1280, 900)); err != nil {
		t.Fatalf("these tests need Chromium or Chrome on PATH: %v", err)
	}
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			isMeant := strings.Contains(message.Text, "status of 401") && !strings.Contains(message.URL, "/static/") ||
				strings.Contains(message.Text, "status of 400") || strings.Contains(message.Text, "status of 413") ||
				strings.Contains(message.Text, "status of 503") ||
				strings.Contains(message.Text, "status of 404") && strings.Contains(message.URL, fmt.Sprint(otherSite))
			if (message.IsException() || message.Type == chromedp.ConsoleError) && !isMeant {
				t.Errorf("the browser reports %s (%s)", message, message.URL)
			}
		}
	})
	return &browser{t, ctx, base}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	for i, step := range steps {
		if err := b.take(step); err != nil {
			page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			b.t.Fatalf("step %d: %v; the page says:\n%s", i+1, err, page)
		}
	}
}

// lostNode is what the browser says when a load or a redraw has replaced a node between finding and using it.
var lostNode = regexp.MustCompile(`(?i)\bnode\b.*\(-32000\)`)

// take does a step, anew if its node was lost, and then lets the page finish loading.
func (b *browser) take(step chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	err := chromedp.Do(ctx, step)
	for err != nil && lostNode.MatchString(err.Error()) {
		err = chromedp.Do(ctx, step)
	}
	// This fails if the step leaves the page. The next step then waits for the new one.
	_, _ = chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === 'complete' ||
		new Promise((loaded) => addEventListener('load', () => loaded(true)))`, chromedp.EvalAwaitPromise))
	return err
}

func (b *browser) open(address string) { b.t.Helper(); b.do(chromedp.Navigate(b.url + address)) }

// want fails the test unless the script's value, as a string, is want.
func (b *browser) want(script, want string) {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")"))
	must(b.t, err)
	if got != want {
		b.t.Errorf("%s is %q, want %q", script, got, want)
	}
}

func (b *browser) wantText(selector chromedp.CSS, want string) {
	b.t.Helper()
	b.do(chromedp.WaitVisible(selector))
	b.want(fmt.Sprintf("document.querySelector(%q).textContent", selector), want)
}

func inChromium(t *testing.T, w *warehouse) {
	b := startBrowser(t, w.url)

	// Logging in, here with a whole link, leads on to the page that was asked for.
	b.open(at("/hall", ownSite, "from", "2026-03-05", "to", "2026-03-05"))
	b.do(chromedp.SendKeys(css("[name=token]"), w.url+"/?token="+url.QueryEscape(adminToken)),
		chromedp.Click(css("button")))
	b.wantText("[data-field=gross_amount] dd",
		w.Rows(`select to_char(gross_amount, 'FM¥999,990.00') from dws.dws_finance_daily_summary
			where site_id = $1 and stat_date = '2026-03-05'`, ownSite))

	periodInChromium(w, b)
	behaviorInChromium(w, b)
	operationsInChromium(w, b)
	outageInChromium(w, b)

	// A retried window turns green with no reload by hand.
	_, mend := w.breakDay(ownSite, "2026-03-05")
	const cell = "[data-task=DWS_FINANCE_DAILY] [title^='2026-03-05']"
	b.open(at("/operations/tasks", ownSite, "to", "2026-03-08"))
	b.do(chromedp.WaitVisible(css(cell + ".failed")))
	mend()
	b.do(chromedp.Click(css("#failures button")), chromedp.WaitVisible(css(cell+".done")))
	b.want(fmt.Sprintf(`getComputedStyle(document.querySelector(%q)).backgroundColor.match(/\d+/g)
		.every((part, _, [, green]) => +part <= +green)`, cell), "true")

	// A nickname made of HTML stays text: in a table, a heading, a notice, and a chart with its tooltip.
	const nickname = `<img src=x onerror="throw 1"></script>&amp;'"`
	member := w.due(ownSite)
	assistant := w.Rows(`select min(assistant_id) from dws.dws_assistant_monthly_summary
		where site_id = $1 and stat_month = '2026-03-01'`, ownSite)
	w.Exec("update dwd.dim_member set nickname = $1 where member_id::text = $2", nickname, member)
	w.Exec("update dws.dws_member_consumption_summary set nickname = $1 where member_id::text = $2", nickname, member)
	w.Exec("update dwd.dim_assistant set nickname = $1 where assistant_id::text = $2", nickname, assistant)
	b.open(at("/hall/assistants", ownSite))
	b.want(`(() => {
		const chart = echarts.getInstanceByDom(document.querySelector('.plot > div'));
		const dataIndex = chart.getOption().yAxis[0].data.findIndex((name) => name.includes('<'));
		chart.dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex});
		return [chart.getOption().yAxis[0].data[dataIndex], document.images.length];
	})()`, nickname+",0")

	// From here on a manager is at the wheel, on a phone.
	b.do(chromedp.EmulateViewport(390, 800))
	b.open("/hall/calls?token=" + url.QueryEscape(w.issue("on the floor", "reader,recorder", ownSite)))
	b.wantText("#calls tbody a", nickname)
	b.do(chromedp.Click(css("#calls tbody a")), chromedp.WaitVisible(css("#member")))
	b.wantText("h1", nickname)
	b.wantText("[data-field=member_number] dd", member)
	b.do(chromedp.Click(css("#member button")))
	b.wantText(".notice p", "The call to "+nickname+" is recorded.")
	b.want("document.images.length", "0")

	b.open(at("/hall/member", otherSite, "member", w.due(otherSite)))
	b.wantText(".notice p", "There is no such page, or it is not open to your login.")

	ledger := filepath.Join(t.TempDir(), "台账.csv")
	must(t, os.WriteFile(ledger, fmt.Appendf(nil, "\ufeff营业日期,会员ID,充值金额,助教ID\r\n2026-03-07,%s,1000.50,%s\r\n", member,
		assistant), 0o600))
	b.open("/hall/ledger")
	large := filepath.Join(t.TempDir(), "large.csv")
	must(t, os.WriteFile(large, make([]byte, 3*uploadBytes), 0o600))
	b.do(chromedp.SetUploadFiles(css("[type=file]"), []string{large}), chromedp.Click(css("#upload button")))
	b.wantText("#upload .notice p", "The file is larger than 5 MB. Split it by days, and upload each part.")
	b.do(chromedp.SetUploadFiles(css("[type=file]"), []string{ledger}), chromedp.Click(css("#upload button")))
	b.do(chromedp.Click(css("#draft .primary")), chromedp.WaitVisible(css(".toast button")))
	b.wantText(".toast p", "The period is replaced. Lines added: 1. Removed: 0.")
	b.wantText("#ledger td.money", "¥1,000.50")
	w.Want(`select ml_raw > 0 from dws.dws_member_assistant_relation_index
		where member_id::text = $1 and assistant_id::text = $2`, "t", member, assistant)

	callsInChromium(w, b)
	monthEndInChromium(w, b)

	// Every page of the menu draws its charts and its graph, fits the phone, and keeps its first columns in view.
	b.open("/?lang=zh&token=" + url.QueryEscape(adminToken))
	for _, s := range sections {
		for _, p := range s.pages {
			if p.parent == "" {
				b.open("/" + p.ID)
				b.want(fmt.Sprintf(`/* %s */ [document.documentElement.scrollWidth <= innerWidth,
					document.querySelector('.plot:not(:has(canvas)), .layers:not(:has(path))') === null,
					[...document.querySelectorAll('.table:not(.cards) .scroll')].every((scroll) => {
						scroll.scrollLeft = 1000;
						return scroll.querySelector('tbody td').getBoundingClientRect().left >=
							scroll.getBoundingClientRect().left;
					})]`, p.ID), "true,true,true")
			}
		}
	}
}
