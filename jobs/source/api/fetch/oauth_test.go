package fetch_test

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// authority is a token endpoint as RFC 6749 describes it. It replaces the refresh token at each use.
type authority struct {
	sync.Mutex
	issued          int
	access, refresh string
}

func (a *authority) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	a.Lock()
	defer a.Unlock()
	out.Header().Set("Content-Type", "application/json")
	id, secret, _ := r.BasicAuth()
	isRefresh := r.PostFormValue("grant_type") == "refresh_token"
	if id != "the-client" || secret != "s3cret-of-the-client" || r.PostFormValue("scope") != "read" ||
		isRefresh && r.PostFormValue("refresh_token") != a.refresh {
		out.WriteHeader(http.StatusBadRequest)
		_, _ = fmt.Fprintf(out, `{"error":"invalid_grant","error_description":"not %s"}`, r.PostFormValue("refresh_token"))
		return
	}
	a.issued++
	a.access, a.refresh = fmt.Sprint("s3cret-access-", a.issued), fmt.Sprint("s3cret-refresh-", a.issued)
	_, _ = fmt.Fprintf(out, `{"access_token":%q,"token_type":"bearer","expires_in":3600,"refresh_token":%q}`, a.access, a.refresh)
}

// oauthShop has two pages, which echo the secrets. An access token ends before its time, after the first of them.
func oauthShop(t *testing.T, source string) (*warehouse, *authority) {
	a := &authority{refresh: "s3cret-refresh-0"}
	server := httptest.NewServer(a)
	t.Cleanup(server.Close)
	w, _ := newShop(t, source+fmt.Sprintf(`, token_url => '%s', client_id_variable => 'ID', token_params => '{"scope": "read"}'`, server.URL),
		`'/things'`, func(out http.ResponseWriter, c call) string {
			a.Lock()
			defer a.Unlock()
			if c.Header.Get("Authorization") != "Bearer "+a.access || c.number == 2 {
				out.WriteHeader(http.StatusUnauthorized)
				return c.Header.Get("Authorization")
			}
			if page := c.whole("page"); page == 1 || page == 2 {
				return fmt.Sprintf(`[{"id":%d,"echo":"%s %s s3cret-of-the-client"}]`, page, a.access, a.refresh)
			}
			return "[]"
		})
	w.options.Token, w.options.FetchRoot = "", t.TempDir()
	w.options.Environ = []string{"ID=the-client", "SECRET=s3cret-of-the-client"}
	return w, a
}

func (w *warehouse) wantNoSecret() {
	w.t.Helper()
	w.Want(`select count(*) from pg_class where relkind = 'r' and relnamespace::regnamespace::text in ('meta', 'ods', 'river')
		and query_to_xml(format('select t::text from %s t', oid::regclass), false, false, '')::text ~ 's3cret'`, "0")
	err := filepath.WalkDir(w.options.FetchRoot, func(path string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		want(w.t, "a secret in "+path, strings.Contains(string(text), "s3cret"), false)
		return err
	})
	want(w.t, "reading the recordings", err, nil)
}

func TestOAuthClientCredentials(t *testing.T) {
	w, a := oauthShop(t, "client_secret_variable => 'SECRET'")
	w.succeeds(w.runOwn())
	w.wantLive("things", "1 2")
	want(t, "tokens issued", a.issued, 2)

	w.options.Environ[1] = "SECRET=s3cret-but-wrong"
	w.ends(w.runOwn(), "failed", "invalid_grant", "Put a new one in SECRET")
	w.wantNoSecret()
}

func TestOAuthKeepsAReplacedRefreshTokenInItsFile(t *testing.T) {
	w, a := oauthShop(t, "client_secret_variable => 'SECRET', refresh_token_variable => 'REFRESH'")
	file := write(t, t.TempDir(), "refresh", a.refresh)
	w.options.Environ = append(w.options.Environ, "REFRESH_FILE="+file)
	for range 2 { // Each run has a fetcher of its own, as a new process would.
		w.succeeds(w.runOwn())
	}
	kept, _ := os.ReadFile(file)
	want(t, "the file", string(kept), "s3cret-refresh-3\n")

	a.refresh = "revoked"
	w.ends(w.runOwn(), "failed", "invalid_grant", "Put a new one in REFRESH_FILE")
	w.Want("select setting, rejected_at is not null from meta.etl_token", "REFRESH_FILE|t")
	w.wantNoSecret()
}
