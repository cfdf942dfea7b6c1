package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// peerProject does part of each pipeline's work as a dbt user would.
//
//go:embed peer
var peerProject embed.FS

// unpackPeer puts the dbt project in the work folder, if dbt is there to run it.
func (b *bench) unpackPeer() error {
	if path, _ := exec.LookPath("dbt"); path == "" || b.NoPeer {
		return nil
	}
	b.peer = filepath.Join(b.work, "peer")
	return os.CopyFS(b.work, peerProject)
}

// newPeer returns a database with the peer's raw tables, and warms dbt's parse cache for it.
func (b *bench) newPeer() (database, error) {
	db, err := b.newDatabase("peer")
	if err == nil {
		_, err = b.psql(db, "-f", filepath.Join(b.peer, "raw.sql"))
	}
	if err == nil {
		_, err = b.dbt(db, "parse")
	}
	return db, err
}

// dbtBuild times dbt build of one tag, and also returns dbt's own execution time.
func (b *bench) dbtBuild(db database, tag string) (wall, execution time.Duration, err error) {
	u, err := b.dbt(db, "build", "--select", "tag:"+tag)
	if err != nil {
		return 0, 0, err
	}
	text, err := os.ReadFile(filepath.Join(b.work, db.name, "run_results.json"))
	if err != nil {
		return 0, 0, err
	}
	var results struct {
		Seconds float64 `json:"elapsed_time"`
	}
	err = json.Unmarshal(text, &results)
	return u.wall, time.Duration(results.Seconds * float64(time.Second)), err
}

// dbt keeps its output in a folder for each database.
func (b *bench) dbt(db database, args ...string) (usage, error) {
	config, err := pgx.ParseConfig(db.url)
	if err != nil {
		return usage{}, err
	}
	output := filepath.Join(b.work, db.name)
	cmd := b.command("dbt", slices.Concat(args, []string{"--project-dir", b.peer, "--profiles-dir", b.peer, "--target-path", output, "--log-path", output})...)
	cmd.Env = append(cmd.Env, "DO_NOT_TRACK=1", "PGHOST="+config.Host, fmt.Sprint("PGPORT=", config.Port), "PGUSER="+config.User, "PGDATABASE="+config.Database)
	return measure(cmd)
}
