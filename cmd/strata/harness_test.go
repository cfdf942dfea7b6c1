package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"strata/sql/pg/pgtest"
)

// command runs strata in this process, and wants an exit status. It returns standard output, and both outputs.
func command(t *testing.T, wantStatus int, args ...string) (stdout, all string) {
	t.Helper()
	var results, rest bytes.Buffer
	status := execute(t.Context(), args, &results, &rest)
	if status != wantStatus {
		t.Fatalf("strata %s: status %d, want %d\n%s%s", strings.Join(args, " "), status, wantStatus, &results, &rest)
	}
	return results.String(), results.String() + rest.String()
}

func wantIn(t *testing.T, output string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(output, want) {
			t.Errorf("%q is missing from:\n%s", want, output)
		}
	}
}

// desk is a database and a folder, for the commands that read and write files.
type desk struct {
	*pgtest.DB
	t   *testing.T
	dir string
}

func newDesk(t *testing.T, open func(testing.TB) *pgtest.DB) desk {
	t.Helper()
	t.Parallel()
	return desk{open(t), t, t.TempDir()}
}

// run returns standard output, and wants a status and a text in either output.
func (d desk) run(wantStatus int, want string, args ...string) string {
	d.t.Helper()
	stdout, all := command(d.t, wantStatus, append(args, "--pg-dsn", d.URL)...)
	wantIn(d.t, all, want)
	return stdout
}

func (d desk) file(name, content string) string {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		d.t.Fatal(err)
	}
	return path
}
