// Package monitor reports on the warehouse: its status and checks for people, a health check and metrics for programs.
package monitor

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

// patience bounds a query, so that a database that hangs is reported and not waited for.
const patience = 5 * time.Second

// Handler serves /healthz and /metrics.
func Handler(pool *pgxpool.Pool) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", Health(pool))
	mux.Handle("GET /metrics", Metrics(pool))
	return mux
}

// Health answers 200 while the database answers and has a live worker, and 503 otherwise.
// It needs no login, so it tells nothing more. Failed work does not make a process unhealthy: a restart would not mend it.
func Health(pool *pgxpool.Pool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		var alive bool
		if err := pool.QueryRow(ctx, "select exists (select from etl.workers where is_alive)").Scan(&alive); err != nil {
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		} else if !alive {
			http.Error(w, "no worker is alive", http.StatusServiceUnavailable)
		} else {
			fmt.Fprintln(w, "ok")
		}
	})
}
