package pgtest

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"strata/sql/pg/localdb"
)

// MariaDB is a server that one test has to itself. It ends with the test.
type MariaDB struct {
	// Port is where it listens on 127.0.0.1, which is all that mysql_fdw can connect to.
	Port int

	socket string
	t      testing.TB
}

// StartMariaDB starts a MariaDB, and installs mysql_fdw for the database's owner. Without either, it skips the test.
func (db *DB) StartMariaDB() *MariaDB {
	t := db.t
	t.Helper()
	server, err := exec.LookPath("mariadbd")
	if err != nil {
		server, err = exec.LookPath("/usr/sbin/mariadbd") // not on an ordinary user's PATH in Debian
	}
	if err != nil || db.Rows("select name from pg_available_extensions where name = 'mysql_fdw'") == "" {
		t.Skip("needs MariaDB and this PostgreSQL's mysql_fdw: Debian's mariadb-server and postgresql-15-mysql-fdw")
	}
	db.Admin().Exec("create extension mysql_fdw; grant usage on foreign data wrapper mysql_fdw to " + localdb.Owner)

	dir, err := os.MkdirTemp("/tmp", "strata-test-") // short enough for a socket
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	account, err := user.Current()
	must(t, err)
	options := []string{"--no-defaults", "--user=" + account.Username, "--datadir=" + filepath.Join(dir, "data"),
		"--innodb-log-file-size=4M", "--innodb-flush-log-at-trx-commit=0"}
	install := exec.CommandContext(t.Context(), "mariadb-install-db", //nolint:gosec // our own arguments
		append(options, "--auth-root-authentication-method=normal", "--skip-test-db")...)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	m := &MariaDB{Port: freePort(t), socket: filepath.Join(dir, "socket"), t: t}
	process := exec.CommandContext(context.Background(), server, //nolint:gosec // our own arguments
		append(options, "--socket="+m.socket, "--bind-address=127.0.0.1", "--port="+strconv.Itoa(m.Port))...)
	must(t, process.Start())
	t.Cleanup(func() {
		must(t, process.Process.Kill())
		_ = process.Wait() // It reports the signal.
	})
	for began := time.Now(); m.try("select 1") != nil; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			must(t, m.try("select 1"))
		}
	}
	return m
}

// Exec runs statements as root, and fails the test on an error.
func (m *MariaDB) Exec(sql string) {
	m.t.Helper()
	must(m.t, m.try(sql))
}

func (m *MariaDB) try(sql string) error {
	client := exec.CommandContext(m.t.Context(), "mariadb", //nolint:gosec // our own arguments
		"--no-defaults", "--user=root", "--default-character-set=utf8mb4", "--socket="+m.socket)
	client.Stdin = strings.NewReader(sql)
	if output, err := client.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

func freePort(t testing.TB) int {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer func() { must(t, listener.Close()) }()
	return int(netip.MustParseAddrPort(listener.Addr().String()).Port())
}
