package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/monitor"
)

// serveMonitor serves /healthz and /metrics until the command ends. They need
// no login, so an address without a host means loopback and not every interface.
func (a *app) serveMonitor(ctx context.Context, pool *pgxpool.Pool, address string) error {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return usagef("--metrics-listen needs a host and a port, such as 127.0.0.1:9464: %w", err)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return fmt.Errorf("--metrics-listen: %w", err)
	}
	server := &http.Server{Handler: monitor.Handler(pool), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			a.logger.Error("serving metrics failed", "error", err)
		}
	}()
	a.onClose(func() { _ = server.Close() })
	a.logger.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	return nil
}
