package main

import (
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

func TestSecretsAreFoundNowhere(t *testing.T) {
	d := newDesk(t, pgtest.New)
	const token, password = "api-s3cret/0123456789", "database-s3cret"
	search := func(place, text string) {
		t.Helper()
		if at := strings.Index(text, "s3cret"); at >= 0 {
			t.Errorf("%s holds a secret: %s", place, text[max(at-200, 0):at+6])
		}
	}
	h, _, _ := smallHall()
	h.SetToken(token)
	h.Inject(hall.Fault{Kind: hall.Rewrite, Rewrite: func(body []byte) []byte {
		return append([]byte(`{"echo":"`+token+`","escaped":"`+strings.ReplaceAll(token, "/", `\/`)+`",`), body[1:]...)
	}})
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()

	// The first part of a path chooses how the service repeats the token.
	service := http.NewServeMux()
	service.Handle("/good/", http.StripPrefix("/good", h))
	service.Handle("/moved/", http.RedirectHandler(elsewhere.URL+"/?token="+token, http.StatusTemporaryRedirect))
	service.HandleFunc("/broken/", func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, r.Header.Get("Authorization"), http.StatusBadRequest)
	})
	service.HandleFunc("/rejected/", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, token, http.StatusUnauthorized) })
	service.HandleFunc("/refused/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, `{"code":1400,"msg":"bad %s"}`, token) })
	server := httptest.NewServer(service)
	defer server.Close()

	dsn := d.URL + "&password=" + password
	common := []string{"--pg-dsn", dsn, "--log-level", "debug", "--log-root", filepath.Join(d.dir, "logs")}
	api := func(path string) []string {
		return []string{"--api-token", token, "--api-rate", "0", "--api-base", server.URL + path}
	}
	strata := func(wantStatus int, want, line string, args ...string) {
		t.Helper()
		words := strings.Fields(line)
		_, all := command(t, wantStatus, slices.Concat(words[:1], common, words[1:], args)...)
		wantIn(t, all, want)
		search(line, all)
	}
	run := "run --store-id 7 --tasks ODS_MEMBER --fetch-root " + filepath.Join(d.dir, "recordings")
	strata(0, "succeeded", run, api("/good")...)
	for path, cause := range map[string]string{"/moved": "redirects to", "/broken": "HTTP 400", "/rejected": "rejected the token", "/refused": "code 1400"} {
		strata(1, cause, run+" --json", api(path)...)
	}
	strata(1, "HTTP 400", run, api("/broken")...)
	strata(1, "code 1400", "doctor --store-id 7", api("/refused")...)
	strata(0, "ODS_MEMBER", "status --json")
	strata(1, "cannot connect", "status --pg-name missing")
	for _, bad := range []string{dsn + "&connect_timeout=x", "host=127.0.0.1 port=x password=" + password, "host=127.0.0.1 port=1 password=two " + password} {
		strata(2, "database", "status --pg-dsn", bad)
	}

	d.Exec("select etl.unschedule('feiqiu')")
	link := startConsole(t, slices.Concat([]string{"serve"}, common, api("/refused"))...)
	base, _, _ := strings.Cut(link, "/?token=")
	get := browse(t, nil)
	pages := get(link, http.StatusOK)
	menu := regexp.MustCompile(`href="(/(?:operations|data)[^"]*)"`)
	addresses := strings.Fields(d.Rows(`
		select unnest(array['/operations/run?site=feiqiu:7&run=' || run_id, '/operations/request?request=' || request_id]) from etl.runs`))
	for _, match := range menu.FindAllStringSubmatch(pages, -1) {
		addresses = append(addresses, html.UnescapeString(match[1]))
	}
	for _, address := range slices.Compact(slices.Sorted(slices.Values(addresses))) {
		pages += get(base+address, http.StatusOK)
	}
	wantIn(t, pages, "bad [token]")
	search("the console", pages)

	dump := d.shell(`pg_dump "$URL"`)
	wantIn(t, dump, "bad [token]")
	search("the database", dump)

	var files string
	err := filepath.WalkDir(d.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == d.dir {
			return err
		}
		if info, err := entry.Info(); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("others may open %s (%v)", path, err)
		}
		content, _ := os.ReadFile(path) //nolint:gosec // A folder has none.
		files += string(content)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, files, `"echo":"[token]","escaped":"[token]"`, "bad [token]")
	search("a log or a recording", files)
}
