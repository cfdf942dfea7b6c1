package pgtest

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"strata/sql/pg/localdb"
)

// All test binaries share one server, each holding a shared lock on its lease file.
// A detached copy of a test binary, the janitor, removes the server once nobody holds the lease.
const (
	janitorVariable = "STRATA_PGTEST_JANITOR"
	// linger keeps the server between the packages of one go test.
	linger = 15 * time.Second
)

// lease stays open, and so locked, until the process ends.
var lease *os.File

// The environment is cleared before any test reads it.
func init() {
	if dir := os.Getenv(janitorVariable); dir != "" {
		if err := janitor(dir); err != nil {
			os.Exit(1)
		}
		os.Exit(0)
	}
	localdb.IgnoreEnvironment()
}

var sharedServer = sync.OnceValues(func() (*localdb.Cluster, error) {
	ctx := context.Background()
	programs := sha256.Sum256([]byte(os.Getenv("STRATA_PG_BIN")))
	// Not TMPDIR, which the server's account may be unable to enter.
	dir := fmt.Sprintf("/tmp/strata-test-%d-%x", os.Geteuid(), programs[:4])
	err := localdb.OwnDir(dir)
	if err != nil {
		return nil, err
	}
	if lease, err = localdb.Lock(ctx, filepath.Join(dir, "lease"), localdb.Shared); err != nil {
		return nil, err
	}
	if _, err := lease.WriteAt(fmt.Appendln(nil, os.Getpid()), 0); err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, self)
	cmd.Dir, cmd.Env = "/", append(os.Environ(), janitorVariable+"="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return localdb.Start(ctx, localdb.Config{Dir: dir, Throwaway: true})
})

// janitor waits for the lease to be free, and removes the server unless a later test binary,
// which has a janitor of its own, has written to the lease.
func janitor(dir string) error {
	path := filepath.Join(dir, "lease")
	mine, err := os.Stat(path)
	if err != nil {
		return err
	}
	superseded := func() bool {
		now, err := os.Stat(path)
		return err != nil || !now.ModTime().Equal(mine.ModTime())
	}
	for wasFree := false; ; {
		time.Sleep(linger / 2)
		if superseded() {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Millisecond)
		lock, err := localdb.Lock(ctx, path, localdb.Exclusive)
		cancel()
		if err == nil && wasFree {
			return errors.Join(remove(dir), lock.Close())
		}
		if wasFree = err == nil; wasFree {
			_ = lock.Close() // nothing was written
		}
	}
}

func remove(dir string) error {
	if _, err := localdb.Stop(context.Background(), localdb.Config{Dir: dir}); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(filepath.Join(dir, "data")), os.RemoveAll(filepath.Join(dir, "run")))
}
