package main

import (
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// observe tells now and then how far some work is. It returns the most memory that the database's server processes
// had in use together, without the shared buffers, or zero where the system does not tell.
func (b *bench) observe(db database, work func() error) (serverMB int, err error) {
	const lookEvery, tellEvery = 100 * time.Millisecond, 15 * time.Second
	err = b.connect(b.cluster.AdminURL(db.name), func(conn *pgx.Conn) error {
		done := make(chan error, 1)
		go func() { done <- work() }()
		look, tell := time.Tick(lookEvery), time.Tick(tellEvery)
		var failure error
		for {
			select {
			case err := <-done:
				return errors.Join(err, failure)
			case <-look:
				var pids []int
				failure = conn.QueryRow(b.ctx, `select array(
					select pid from pg_stat_activity
					where datname = current_database() and pid <> pg_backend_pid())`).Scan(&pids)
				var kB int
				for _, pid := range pids {
					kB += memoryKB(pid, "RssAnon")
				}
				serverMB = max(serverMB, kB/1024)
			case <-tell:
				var windows, sites int
				failure = conn.QueryRow(b.ctx, `select count(finished_at), (select count(*) from meta.etl_request_site)
					from meta.etl_run`).Scan(&windows, &sites)
				b.say("%d windows done in all, %d sites at work", windows, sites)
			}
		}
	})
	return serverMB, err
}
