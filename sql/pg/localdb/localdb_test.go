package localdb

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestMain(m *testing.M) {
	IgnoreEnvironment()
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(err), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

// query starts the cluster if need be, and returns the one value of the last statement.
func query(t *testing.T, config Config, sql string) (string, error) {
	cluster, err := Start(t.Context(), config)
	if err != nil {
		return "", err
	}
	url, err := cluster.Database(t.Context(), "my db")
	if err != nil {
		return "", err
	}
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return "", err
	}
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	if err != nil {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

func TestAClusterStartsOnceAndKeepsItsData(t *testing.T) {
	parent, err := os.MkdirTemp("/tmp", "strata-test-")
	must(t, err)
	must(t, OwnDir(parent))
	// Too long for a socket, and awkward for a shell.
	config := Config{Dir: filepath.Join(parent, "it's a $folder", strings.Repeat("长", 40))}
	cluster, err := locate(config)
	must(t, err)
	t.Cleanup(func() {
		_, err := Stop(t.Context(), config)
		must(t, err)
		must(t, os.RemoveAll(parent))
		must(t, os.RemoveAll(cluster.socketDir()))
	})

	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() {
			got, err := query(t, config, `
				select concat_ws(' ', rolsuper, current_setting('fsync'), current_setting('synchronous_commit'), current_setting('listen_addresses') = '')
				from pg_roles where rolname = current_user`)
			if got != "f on on t" {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
	starts.Wait()
	if info, err := os.Stat(cluster.socketDir()); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the socket's folder: %v, %v", info, err)
	}
	_, err = query(t, config, "create table kept as select 'safe'; table kept")
	must(t, err)
	cluster, err = Start(t.Context(), config)
	must(t, err)
	must(t, cluster.Crash(t.Context()))

	version := filepath.Join(cluster.dataDir(), "PG_VERSION")
	original, err := os.ReadFile(version)
	must(t, err)
	must(t, os.WriteFile(version, []byte("99\n"), 0o600))
	_, err = Start(t.Context(), config)
	wantError(t, err, "PostgreSQL 99", "the data is untouched")
	must(t, os.WriteFile(version, original, 0o600))

	if got, err := query(t, config, "table kept"); got != "safe" {
		t.Errorf("after a crash: %q, %v", got, err)
	}
	for _, want := range []bool{true, false} {
		if stopped, err := Stop(t.Context(), config); stopped != want || err != nil {
			t.Errorf("Stop gave %v, %v; want %v", stopped, err, want)
		}
	}
}

func TestWithNoPostgreSQLAPinnedBuildIsFetchedAndVerified(t *testing.T) {
	var asked string
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked = r.URL.Path
		fmt.Fprint(w, "not the pinned build")
	}))
	defer mirror.Close()
	t.Setenv("STRATA_PG_MIRROR", mirror.URL)
	cache := t.TempDir()
	_, err := fetch(t.Context(), cache, nil)
	wantError(t, err, "SHA-256 mismatch")
	if !strings.HasPrefix(asked, fmt.Sprintf("/%s/postgresql-%[1]s-", pinned)) {
		t.Errorf("the mirror was asked for %q", asked)
	}

	bin := t.TempDir()
	must(t, os.WriteFile(filepath.Join(bin, "dnf"), nil, 0o700))
	t.Setenv("PATH", bin)
	t.Setenv("STRATA_PG_BIN", "")
	t.Setenv("XDG_CACHE_HOME", cache)
	t.Setenv("HOME", cache)
	defer func(places []string) { usualPlaces = places }(usualPlaces)
	usualPlaces = nil
	_, err = findPrograms(t.Context(), "", nil)
	wantError(t, err, "PostgreSQL 15 or later is not installed", "dnf install postgresql-server")

	t.Setenv("STRATA_PG_BIN", bin)
	_, err = findPrograms(t.Context(), "", nil)
	wantError(t, err, "STRATA_PG_BIN is "+bin)
}

func TestABuildThatTheSystemIsTooOldForIsRefused(t *testing.T) {
	bin := t.TempDir()
	write := func(program, script string) {
		must(t, os.WriteFile(filepath.Join(bin, program), []byte("#!/bin/sh\n"+script), 0o700))
	}
	for _, program := range []string{"postgres", "initdb", "pg_ctl", "dnf"} {
		write(program, "echo 'postgres (PostgreSQL) 18.1'")
	}
	t.Setenv("PATH", bin)
	must(t, tryBuild(t.Context(), bin, ""))

	write("postgres", "echo 'libc.so.6: version GLIBC_2.38 not found' >&2; exit 1")
	wantError(t, tryBuild(t.Context(), bin, ""), "too old", "GLIBC_2.38", "dnf install postgresql-server")
	wantError(t, tryBuild(t.Context(), bin, "18"), "dnf install postgresql-server", "not PostgreSQL 18,")
}
