package main

import (
	"bytes"
	"context"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"

	"strata/cmd/internal/sim/hall"
	"strata/sql/pg/pgtest"
)

// asProgram makes a copy of the test binary act as strata, so that tests can signal and kill it.
const asProgram = "STRATA_TEST_AS_PROGRAM"

func init() {
	if os.Getenv(asProgram) != "" {
		main()
	}
}

// site is a database and a simulated hall that strata's commands are pointed at.
type site struct {
	*pgtest.DB
	t     *testing.T
	hall  *hall.Hall
	flags []string
}

func newSite(t *testing.T, db *pgtest.DB, h *hall.Hall) site {
	t.Helper()
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	for _, id := range h.Sites() {
		db.Exec("select etl.add_site($1, 'feiqiu')", id)
	}
	return site{db, t, h, []string{"--pg-dsn", db.URL, "--api-base", server.URL, "--api-token", hall.DefaultToken, "--api-rate", "0"}}
}

// strata runs a command in this process, and returns what it printed.
func (s site) strata(wantStatus int, args ...string) string {
	s.t.Helper()
	flags := s.flags
	if args[0] != "run" {
		flags = flags[:2]
	}
	_, all := command(s.t, wantStatus, slices.Concat(args, flags)...)
	return all
}

// workerProcess is a strata worker. Its log may be read once it has ended.
type workerProcess struct {
	*exec.Cmd
	log *bytes.Buffer
}

// spawn starts a worker with no settings but its arguments, in an empty folder.
func (s site) spawn(args ...string) workerProcess {
	s.t.Helper()
	self, err := os.Executable()
	if err != nil {
		s.t.Fatal(err)
	}
	p := workerProcess{exec.CommandContext(context.Background(), self, slices.Concat([]string{"worker"}, args)...), &bytes.Buffer{}} //nolint:gosec // this binary
	p.Env, p.Dir, p.Stderr = []string{asProgram + "=1"}, s.t.TempDir(), p.log
	if err := p.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		_ = p.end(syscall.SIGKILL) // It may have ended already.
	})
	return p
}

func (p workerProcess) end(signal os.Signal) error {
	if err := p.Process.Signal(signal); err != nil {
		return err
	}
	return p.Wait()
}
