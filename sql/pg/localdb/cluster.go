// Package localdb runs a private PostgreSQL cluster for people who have no database.
//
// The cluster listens only on a socket in a private folder and keeps running between commands.
// Nothing here deletes data, but that of a Temporary cluster.
package localdb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
)

const (
	// Owner is the ordinary role that owns every database made here.
	Owner = "strata"
	// superuser is initdb's role. It only creates Owner and its databases.
	superuser = "strata_admin"
)

// Config says where a cluster lives and how it runs. The zero value is the user's own cluster.
type Config struct {
	// Dir holds the data, the socket and the log. The default is DefaultDir.
	Dir string
	// Throwaway gives up durability for speed: a crash of the machine may corrupt the cluster.
	Throwaway bool
	// Logger hears of the slow steps: a download and a first start. The default is silence.
	Logger *slog.Logger
}

// Cluster is a running private PostgreSQL.
type Cluster struct {
	// Dir is the cluster's folder.
	Dir string
	// Bin is the folder of its programs, psql among them.
	Bin string

	account account
}

// DefaultDir is STRATA_DATA_DIR, or else the usual place for a user's data.
// Root's is outside its home, which the server's account may not enter.
func DefaultDir() (string, error) {
	if dir := os.Getenv("STRATA_DATA_DIR"); dir != "" {
		return dir, nil
	}
	if os.Geteuid() == 0 {
		return "/var/lib/strata", nil
	}
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return filepath.Join(dir, "strata"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no place for the local database: %w; set STRATA_DATA_DIR to a folder", err)
	}
	return filepath.Join(home, ".local", "share", "strata"), nil
}

// Start returns the cluster, creating and starting it as needed. Any number of processes may call it at once.
func Start(ctx context.Context, config Config) (*Cluster, error) {
	c, err := locate(config)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return nil, fmt.Errorf("create the local database's folder: %w; set STRATA_DATA_DIR to a folder you can write", err)
	}
	unlock, err := c.prepare(ctx, config.Logger)
	if err != nil {
		return nil, err
	}
	defer unlock()

	if _, err := os.Stat(c.dataDir()); errors.Is(err, fs.ErrNotExist) {
		if config.Logger != nil && !config.Throwaway {
			config.Logger.Info("creating a local database", "folder", c.Dir)
		}
		if err := c.initialize(ctx, config.Throwaway); err != nil {
			return nil, err
		}
	}
	return c, c.start(ctx)
}

// Stop shuts the cluster down and keeps its data. It reports whether the cluster was running.
func Stop(ctx context.Context, config Config) (bool, error) {
	c, err := locate(config)
	if err != nil {
		return false, err
	}
	if _, err := os.Stat(filepath.Join(c.dataDir(), "postmaster.pid")); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	unlock, err := c.prepare(ctx, config.Logger)
	if err != nil {
		return false, err
	}
	defer unlock()
	if !c.running(ctx) {
		return false, nil
	}
	return true, c.stop(ctx, "fast")
}

// Temporary starts a throw-away cluster in a new folder. remove stops it and deletes the folder.
func Temporary(ctx context.Context, logger *slog.Logger) (c *Cluster, remove func() error, err error) {
	// Not TMPDIR, which the server's account may be unable to enter.
	dir, err := os.MkdirTemp("/tmp", "strata-temporary-")
	if err != nil {
		return nil, nil, err
	}
	config := Config{Dir: dir, Throwaway: true, Logger: logger}
	remove = func() error {
		if _, err := Stop(context.WithoutCancel(ctx), config); err != nil {
			return err
		}
		return os.RemoveAll(dir)
	}
	if err = OwnDir(dir); err == nil {
		c, err = Start(ctx, config)
	}
	if err != nil {
		return nil, nil, errors.Join(err, remove())
	}
	return c, remove, nil
}

// Crash stops the server with no checkpoint, as a power cut would. Start recovers it.
func (c *Cluster) Crash(ctx context.Context) error { return c.stop(ctx, "immediate") }

// Database creates the named database for Owner, unless it exists, and returns its URL.
func (c *Cluster) Database(ctx context.Context, name string) (string, error) {
	conn, err := pgx.Connect(ctx, c.AdminURL("postgres"))
	if err != nil {
		return "", fmt.Errorf("connect to the local database in %s: %w", c.Dir, err)
	}
	defer conn.Close(ctx)

	// Closing the connection releases the lock.
	if _, err := conn.Exec(ctx, "select pg_advisory_lock(0)"); err != nil {
		return "", err
	}
	var hasOwner, hasDatabase bool
	err = conn.QueryRow(ctx, "select to_regrole($1) is not null, exists (select from pg_database where datname = $2)",
		Owner, name).Scan(&hasOwner, &hasDatabase)
	if err == nil && !hasOwner {
		_, err = conn.Exec(ctx, "create role "+Owner+" login")
	}
	if err == nil && !hasDatabase {
		_, err = conn.Exec(ctx, "create database "+pgx.Identifier{name}.Sanitize()+" owner "+Owner)
	}
	if err != nil {
		return "", fmt.Errorf("create local database %s: %w", name, err)
	}
	return c.URL(name), nil
}

// URL connects to a database as Owner.
func (c *Cluster) URL(database string) string { return c.url(Owner, database) }

// AdminURL connects to a database as the superuser.
func (c *Cluster) AdminURL(database string) string { return c.url(superuser, database) }

func (c *Cluster) url(role, database string) string {
	// libpq does not read "+" as a space.
	host := strings.ReplaceAll(url.QueryEscape(c.socketDir()), "+", "%20")
	return fmt.Sprintf("postgres:///%s?host=%s&port=%d&user=%s&sslmode=disable", url.PathEscape(database), host, port, role)
}

// IgnoreEnvironment removes DATABASE_URL and libpq's PG* variables from this process,
// so that neither it nor its children can be led to another database.
func IgnoreEnvironment() {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "PG") || name == "DATABASE_URL" {
			_ = os.Unsetenv(name) // fails only for a malformed name
		}
	}
}

func locate(config Config) (c *Cluster, err error) {
	c = &Cluster{Dir: config.Dir}
	if c.Dir == "" {
		if c.Dir, err = DefaultDir(); err != nil {
			return nil, err
		}
	}
	if c.Dir, err = filepath.Abs(c.Dir); err != nil {
		return nil, err
	}
	c.account, err = serverAccount()
	return c, err
}

// prepare takes the cluster's lock and finds programs that can read its data.
func (c *Cluster) prepare(ctx context.Context, logger *slog.Logger) (unlock func(), err error) {
	lock, err := Lock(ctx, filepath.Join(c.Dir, "lock"), Exclusive)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = lock.Close() }
	version, err := os.ReadFile(filepath.Join(c.dataDir(), "PG_VERSION"))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		c.Bin, err = findPrograms(ctx, strings.TrimSpace(string(version)), logger)
	}
	if err != nil {
		unlock()
		return nil, fmt.Errorf("local database in %s: %w", c.Dir, err)
	}
	return unlock, nil
}
