package localdb

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/pgerror"
)

// port only names the socket: the server has no TCP listener.
const port = 5432

// warehouseSettings suit bulk loads on a small machine. Commits stay durable.
const warehouseSettings = `
listen_addresses = ''
timezone = 'UTC'
shared_buffers = 512MB
work_mem = 64MB
maintenance_work_mem = 256MB
max_wal_size = 4GB
checkpoint_timeout = 15min
max_locks_per_transaction = 256
random_page_cost = 1.1
jit = off
log_checkpoints = off
`

const throwawaySettings = `
fsync = off
full_page_writes = off
shared_buffers = 256MB
max_wal_size = 1GB
max_connections = 400
`

func (c *Cluster) dataDir() string { return filepath.Join(c.Dir, "data") }

// runDir holds the log and, if its path is short enough, the socket.
func (c *Cluster) runDir() string { return filepath.Join(c.Dir, "run") }

func (c *Cluster) socketDir() string {
	// A socket's path ends at 103 bytes on macOS and 107 on Linux; the others would need quoting in a list of hosts.
	if dir := c.runDir(); len(dir) <= 85 && !strings.ContainsAny(dir, `,'"\`) {
		return dir
	}
	sum := sha256.Sum256([]byte(c.Dir))
	return fmt.Sprintf("/tmp/strata-%d-%x", os.Geteuid(), sum[:8])
}

// initialize builds the data folder under another name, so that an interrupted start leaves no half-made cluster.
func (c *Cluster) initialize(ctx context.Context, throwaway bool) error {
	draft, err := os.MkdirTemp(c.Dir, "initdb-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := c.account.privateDir(draft); err != nil {
		return err
	}
	// Trust is safe because only the account can reach the socket.
	args := []string{"--pgdata", draft, "--username", superuser, "--auth=trust", "--encoding=UTF8", "--locale=C"}
	settings := warehouseSettings
	if throwaway {
		args, settings = append(args, "--no-sync"), settings+throwawaySettings
	}
	if err := c.run(ctx, "initdb", args...); err != nil {
		if c.account.name != "" {
			return fmt.Errorf("%w\nThe server runs as %s, who must be able to enter %s and %s", err, c.account.name, c.Dir, c.Bin)
		}
		return err
	}
	path := filepath.Join(draft, "postgresql.conf")
	defaults, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, append(defaults, settings...), 0o600); err != nil {
		return err
	}
	return os.Rename(draft, c.dataDir())
}

// start returns once the server accepts connections.
func (c *Cluster) start(ctx context.Context) error {
	for _, dir := range []string{c.runDir(), c.socketDir()} {
		if err := c.account.privateDir(dir); err != nil {
			return err
		}
	}
	log := filepath.Join(c.runDir(), "postgres.log")
	// A server that is up may still be recovering, or on its way down.
	for deadline := time.Now().Add(5 * time.Minute); c.running(ctx); time.Sleep(100 * time.Millisecond) {
		conn, err := pgconn.Connect(ctx, c.AdminURL("postgres"))
		if err == nil {
			return conn.Close(ctx)
		}
		if !isNotReady(err) || time.Now().After(deadline) {
			return fmt.Errorf("the local database is running but cannot be reached; see %s: %w", log, err)
		}
	}
	options := fmt.Sprintf(`-p %d -k '"%s"'`, port, c.socketDir())
	if err := c.run(ctx, "pg_ctl", "start", "--silent", "--timeout=300", "--pgdata=data", "--log=run/postgres.log", "-o", options); err != nil {
		text, _ := os.ReadFile(log) // the log only adds to the message
		lines := strings.Split(strings.TrimSpace(string(text)), "\n")
		return fmt.Errorf("%w\n%s ends with:\n%s", err, log, strings.Join(lines[max(0, len(lines)-5):], "\n"))
	}
	return nil
}

func isNotReady(err error) bool {
	const cannotConnectNow = "57P03"
	return pgerror.Code(err) == cannotConnectNow
}

func (c *Cluster) running(ctx context.Context) bool {
	return c.run(ctx, "pg_ctl", "status", "--pgdata=data") == nil
}

func (c *Cluster) stop(ctx context.Context, mode string) error {
	return c.run(ctx, "pg_ctl", "stop", "--silent", "--timeout=300", "--pgdata=data", "--mode", mode)
}

// run runs one of PostgreSQL's programs in the cluster's folder, as the server's account.
func (c *Cluster) run(ctx context.Context, program string, args ...string) error {
	// A program that was killed would leave its children running.
	cmd := exec.CommandContext(context.WithoutCancel(ctx), filepath.Join(c.Bin, program), args...)
	cmd.Dir = c.Dir
	// The server outlives this command, so it is given none of its secrets.
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return !slices.Contains([]string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"}, name)
	}), "LC_ALL=C")
	cmd.SysProcAttr = c.account.attributes()
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s failed for the local database in %s: %w\n%s", program, c.Dir, err, bytes.TrimSpace(output))
	}
	return nil
}
