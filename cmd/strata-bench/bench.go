package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/sql/pg/localdb"
)

// bench is what the cases share: the options, a work folder and a durable server inside it.
type bench struct {
	options
	ctx      context.Context
	out, log io.Writer
	work     string
	peer     string // The dbt project's folder. Empty: Strata is timed alone.
	cluster  *localdb.Cluster
	lastID   int
}

func (b *bench) open() (err error) {
	localdb.IgnoreEnvironment()
	if b.work, err = os.MkdirTemp(b.Dir, "strata-bench-"); err != nil {
		return err
	}
	if err := os.Chmod(b.work, 0o755); err != nil { //nolint:gosec // under root the server runs as another account
		return err
	}
	if err := b.unpackPeer(); err != nil {
		return err
	}
	if b.Strata == "" {
		b.Strata = filepath.Join(b.work, "strata")
		if _, err := measure(exec.CommandContext(b.ctx, "go", "build", "-o", b.Strata, "strata/cmd/strata")); err != nil {
			return fmt.Errorf("run this in Strata's checkout, or give --strata: %w", err)
		}
	}
	if b.cluster, err = localdb.Start(b.ctx, b.server()); err != nil {
		return err
	}
	if err := b.applySettings(); err != nil {
		return err
	}
	var server string
	err = b.scan(b.cluster.AdminURL("postgres"), `
		select 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1) || ', ' || string_agg(name || '=' || current_setting(name), ' ')
		from unnest('{shared_buffers,work_mem,max_wal_size,jit,fsync,synchronous_commit}'::text[]) as name`, &server)
	if err != nil {
		return err
	}
	b.printHead(fmt.Sprintf("%s/%s, %d cores, %s. Seed %d, medians of %d.", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), server, b.Seed, b.Runs))
	return nil
}

func (b *bench) server() localdb.Config { return localdb.Config{Dir: filepath.Join(b.work, "server")} }

func (b *bench) applySettings() (err error) {
	if len(b.Setting) == 0 {
		return nil
	}
	for _, setting := range b.Setting {
		name, value, _ := strings.Cut(setting, "=")
		if err := b.admin(fmt.Sprintf("alter system set %s = %s", pgx.Identifier{name}.Sanitize(), literal(value))); err != nil {
			return fmt.Errorf("--setting %s: %w", setting, err)
		}
	}
	if _, err := localdb.Stop(b.ctx, b.server()); err != nil {
		return err
	}
	b.cluster, err = localdb.Start(b.ctx, b.server())
	return err
}

func (b *bench) close() error {
	if b.work == "" {
		return nil
	}
	if b.Keep {
		b.say("kept %s; its server is still running, with STRATA_DATA_DIR=%s", b.work, b.server().Dir)
		return nil
	}
	if _, err := localdb.Stop(context.WithoutCancel(b.ctx), b.server()); err != nil {
		return err
	}
	return os.RemoveAll(b.work)
}

// name returns a name for a database or a file that no other has.
func (b *bench) name(prefix string) string {
	b.lastID++
	return fmt.Sprint(prefix, "_", b.lastID)
}

// path returns a new path in the work folder.
func (b *bench) path(prefix string) string { return filepath.Join(b.work, b.name(prefix)) }

// database is one of the server's databases, owned by an ordinary role.
type database struct{ name, url string }

func (b *bench) newDatabase(prefix string) (db database, err error) {
	db.name = b.name(prefix)
	db.url, err = b.cluster.Database(b.ctx, db.name)
	return db, err
}

// drop frees the space of databases, and keeps their autovacuum out of later timings.
func (b *bench) drop(dbs ...database) (err error) {
	for _, db := range dbs {
		if db.name != "" && !b.Keep {
			err = errors.Join(err, b.admin("drop database "+db.name+" with (force)"))
		}
	}
	return err
}

// settle does now what the server would otherwise do in the background of the next timing.
func (b *bench) settle(dbs ...database) error {
	for _, db := range dbs {
		if db.name != "" {
			if err := b.exec(b.cluster.AdminURL(db.name), "vacuum analyze"); err != nil {
				return err
			}
		}
	}
	return b.admin("checkpoint")
}

func (b *bench) admin(sql string) error { return b.exec(b.cluster.AdminURL("postgres"), sql) }

func (b *bench) exec(url, sql string) error {
	return b.connect(url, func(conn *pgx.Conn) error {
		_, err := conn.Exec(b.ctx, sql)
		return err
	})
}

func (b *bench) scan(url, sql string, into ...any) error {
	return b.connect(url, func(conn *pgx.Conn) error { return conn.QueryRow(b.ctx, sql).Scan(into...) })
}

func (b *bench) connect(url string, use func(*pgx.Conn) error) error {
	conn, err := pgx.Connect(b.ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(b.ctx)
	return use(conn)
}

func literal(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
