package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/jobs/engine/monitor"
)

// listen takes an address without a host to mean loopback, and not every interface.
func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, usagef("%s needs a host and a port, such as 127.0.0.1:8080: %w", flag, err)
	}
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return nil, fmt.Errorf("%w: give another address with %s", err, flag)
	}
	return listener, nil
}

// serveMonitor serves /healthz and /metrics, which need no login, until the command ends.
func (a *app) serveMonitor(ctx context.Context, pool *pgxpool.Pool, address string) error {
	listener, err := listen(ctx, "--metrics-listen", address)
	if err != nil {
		return err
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
