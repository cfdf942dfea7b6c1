package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"

	"strata/cmd/internal/sim/hall"
	"strata/cmd/internal/sim/shoppers"
	"strata/sql/examples"
)

var _ = register("console", consolePages)

const (
	pageTarget   = 200 * time.Millisecond
	consoleToken = "a token for the benchmark"
)

var pageLink = regexp.MustCompile(`<a [^>]*href="(/[^"#]*)`)

// consolePages times every page that links lead to, also over its longest period, from strata serve.
func consolePages(b *bench) (err error) {
	db, err := loadForConsole(b)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.drop(db)) }()
	var manager string
	if err := b.scan(db.url, fmt.Sprintf("select etl.issue_login('manager', '{reader,recorder,pay,manage_pay,phone,enqueuer}', '{%d}')", firstSite), &manager); err != nil {
		return err
	}

	return withConsole(b, db, func(base string, _ int) error {
		for _, login := range [][2]string{{"the administrator", consoleToken}, {"a hall's manager", manager}} {
			t, err := timePages(b, base, login[1])
			if err != nil {
				return err
			}
			reportPages(b, fmt.Sprintf("Console, %s, slowest of %d pages for %s", hallDays(b.Sites, b.Days), len(t), login[0]), t)
		}
		return nil
	})
}

// withConsole runs strata serve while use does, which gets its address and its process.
func withConsole(b *bench, db database, use func(base string, pid int) error) (err error) {
	serve := b.command(b.Strata, "serve", "--json", "--listen", "127.0.0.1:0", "--log-level", "error", "--pg-dsn", db.url)
	serve.Env, serve.Stderr = append(serve.Env, "STRATA_CONSOLE_TOKEN="+consoleToken), b.log
	stdout, err := serve.StdoutPipe()
	if err == nil {
		err = serve.Start()
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, serve.Process.Signal(os.Interrupt), serve.Wait()) }()
	var started struct{ Console string }
	if err := json.NewDecoder(stdout).Decode(&started); err != nil {
		return fmt.Errorf("strata serve did not say where it listens: %w", err)
	}
	return use(strings.TrimSuffix(started.Console, "/"), serve.Process.Pid)
}

func reportPages(b *bench, name string, t timings) {
	slowest, medians := "", timings{}
	for page := range t {
		if medians.add("all", t.median(page)); slowest == "" || t.median(page) > t.median(slowest) {
			slowest = page
		}
	}
	b.report(name, fmt.Sprintf("%s (`%s`); median %s", duration(t.median(slowest)), slowest, duration(medians.median("all"))),
		"within "+duration(pageTarget), t.median(slowest) <= pageTarget)
}

func loadForConsole(b *bench) (database, error) {
	b.say("loading all entities of %s, and a clickstream", hallDays(b.Sites, b.Days))
	db, err := b.newWarehouse("all")
	if err != nil {
		return db, err
	}
	for i := range int64(b.Sites) {
		if err := b.exec(db.url, fmt.Sprintf("select etl.add_site(%d, 'feiqiu');", firstSite+i)+examples.PayRules); err != nil {
			return db, err
		}
		h := hall.New(b.halls(firstSite+i, b.Days))
		if _, err := replayAll(b, db, h, h.Start()); err != nil {
			return db, err
		}
	}
	events := b.path("events")
	if err := shoppers.WriteFile(b.ctx, events, shoppers.Config{Seed: b.Seed, Events: int64(b.Events)}); err != nil {
		return db, err
	}
	if _, err := b.strata(db, "import", "behavior", events); err != nil {
		return db, err
	}
	return db, errors.Join(os.Remove(events), b.settle(db))
}

// timePages follows the first link to each page and to each of its periods, and times whole replies.
func timePages(b *bench, base, token string) (timings, error) {
	t, seen := timings{}, map[string]bool{"/": true}
	for waiting := [][2]string{{"/", "/"}}; len(waiting) > 0; waiting = waiting[1:] {
		name, address := waiting[0][0], waiting[0][1]
		var body string
		for range b.Runs {
			started := time.Now()
			var err error
			if body, err = getPage(b, base+address, token); err != nil {
				return nil, err
			}
			t.add(name, time.Since(started))
		}
		b.say("%8s  %s", duration(t.median(name)), name)

		for _, match := range pageLink.FindAllStringSubmatch(body, -1) {
			link, err := url.Parse(html.UnescapeString(match[1]))
			if err != nil {
				return nil, err
			}
			name, query := link.Path, link.Query()
			if query.Has("from") {
				name += "?from=" + query.Get("from")
			}
			if !seen[name] && !query.Has("export") && !query.Has("lang") && !strings.Contains(name, ".") {
				seen[name], waiting = true, append(waiting, [2]string{name, link.String()})
			}
		}
	}
	return t, nil
}

func getPage(b *bench, address, token string) (string, error) {
	request, err := http.NewRequestWithContext(b.ctx, http.MethodGet, address, nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && (response.StatusCode != http.StatusOK || strings.Contains(string(body), `class="setup"`)) {
		err = fmt.Errorf("%s has no data, or failed: %s", address, response.Status)
	}
	return string(body), err
}
