package main

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

// startConsole runs a command that serves the console until the test ends, and returns the link that it printed.
func startConsole(t *testing.T, args ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- execute(ctx, append(args, "--json", "--listen", ":0", "--log-level", "error"), stdout, t.Output())
		_ = stdout.Close()
	}()
	t.Cleanup(func() {
		if stop(); <-status != 0 {
			t.Error("the command did not end with status 0")
		}
	})
	var started struct{ Console string }
	if err := json.NewDecoder(printed).Decode(&started); err != nil {
		t.Fatal(err)
	}
	go io.Copy(io.Discard, printed) //nolint:errcheck // the line's end
	return started.Console
}

// browse keeps cookies, as a browser does.
func browse(t *testing.T, transport http.RoundTripper) func(address string, wantStatus int) string {
	jar, _ := cookiejar.New(nil) // It cannot fail.
	client := http.Client{Jar: jar, Transport: transport}
	return func(address string, wantStatus int) string {
		t.Helper()
		response, err := client.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != wantStatus {
			t.Fatalf("%s: %s, %v", address, response.Status, err)
		}
		return string(body)
	}
}

func TestServeOverTLSWithIssuedLogins(t *testing.T) {
	t.Setenv(tokenVariable, "")
	lender := httptest.NewTLSServer(nil) // for its certificate, and a client that trusts it
	defer lender.Close()
	certificate := lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	both := filepath.Join(t.TempDir(), "console.pem")
	err = os.WriteFile(both, append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...), 0o600)
	if err != nil {
		t.Fatal(err)
	}

	db := pgtest.New(t)
	db.Exec("select etl.add_site(9007199254740993, 'feiqiu')")
	link := startConsole(t, "serve", "--pg-dsn", db.URL, "--tls-cert", both, "--tls-key", both)
	base, _, hasToken := strings.Cut(link, "/?token=")
	if !hasToken || !strings.HasPrefix(base, "https://127.0.0.1:") {
		t.Fatalf("the link is %s", link)
	}
	admin := browse(t, lender.Client().Transport)
	admin(base+"/healthz", http.StatusOK)
	admin(base+"/", http.StatusUnauthorized)
	wantIn(t, admin(link, http.StatusOK), "No data yet")

	s := site{DB: db, t: t, flags: []string{"--pg-dsn", db.URL}}
	wantIn(t, s.strata(2, "login", "issue", "店长"), "--store-id", "--all-sites")
	wantIn(t, s.strata(2, "login", "issue", "店长", "--store-id", "5"), `unknown site "5"`)
	issued := strings.Fields(s.strata(0, "login", "issue", "店长", "--store-id", "9007199254740993", "--days", "30", "--url", base))
	wantIn(t, s.strata(0, "login", "list"), "店长", "reader,recorder", "9007199254740993")
	wantIn(t, s.strata(0, "login", "list", "--json"), `"9007199254740993"`)
	manager := browse(t, lender.Client().Transport)
	wantIn(t, manager(issued[len(issued)-1], http.StatusOK), "店长", "Call list")
	manager(base+"/hall/pay", http.StatusForbidden)
	s.strata(0, "login", "revoke", "店长")
	manager(base+"/hall", http.StatusUnauthorized)
}

func TestServeKeepsAGivenTokenToItself(t *testing.T) {
	t.Setenv(tokenVariable, "chosen-by-the-operator")
	link := startConsole(t, "serve", "--pg-dsn", pgtest.Engine(t).URL)
	if strings.Contains(link, "token") {
		t.Errorf("the link is %s", link)
	}
	browse(t, nil)(link+"?token=chosen-by-the-operator", http.StatusOK)

	t.Setenv(tokenVariable, "short")
	_, output := command(t, 2, "serve", "--listen", "0.0.0.0:0", "--pg-dsn", "not a database")
	wantIn(t, output, "at least 16 characters")
}
