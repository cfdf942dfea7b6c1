package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"strata/cmd/internal/console"
	"strata/jobs/engine/monitor"
	"strata/jobs/engine/queue"
)

const (
	tokenVariable = "STRATA_CONSOLE_TOKEN"
	// shortToken is the length below which a token may be guessed.
	shortToken = 16
)

type serveCommand struct {
	Console consoleFlags  `embed:"" group:"Console"`
	Worker  workerCommand `embed:""`
}

type consoleFlags struct {
	Listen  string `default:"127.0.0.1:8080" placeholder:"ADDR" help:"The console's address (default: ${default}). With no host it is on loopback; 0.0.0.0 is every interface."`
	TLSCert string `name:"tls-cert" and:"tls" placeholder:"FILE" help:"Serve HTTPS with this certificate chain. A renewed one is picked up by itself."`
	TLSKey  string `name:"tls-key" and:"tls" placeholder:"FILE" help:"The certificate's private key."`
}

func (c *serveCommand) Run(ctx context.Context, a *app) error {
	a.logEveryWindow()
	server, err := c.Console.open(ctx, a)
	if err != nil {
		return err
	}
	pool, err := a.warehouse(ctx)
	if err != nil {
		return err
	}
	worker, err := c.Worker.start(ctx, a, pool)
	if err != nil {
		return err
	}
	defer worker.Stop()
	return server.serve(ctx, a, pool, worker)
}

// consoleServer has its port and its token, so that neither can fail after a slow set-up.
type consoleServer struct {
	listener net.Listener
	address  url.URL
	token    string
}

func (f consoleFlags) open(ctx context.Context, a *app) (*consoleServer, error) {
	token := strings.TrimSpace(os.Getenv(tokenVariable))
	host, _, _ := net.SplitHostPort(f.Listen) // listen reports a bad address
	isLocal := host == "" || host == "localhost" || net.ParseIP(host).IsLoopback()
	if token != "" && len(token) < shortToken {
		if !isLocal {
			return nil, usagef("%s can be guessed: beyond loopback it needs at least %d characters", tokenVariable, shortToken)
		}
		a.setupLogger().Warn(tokenVariable + " is short enough to be guessed: do not put a proxy in front of this console")
	}
	listener, err := listen(ctx, "--listen", f.Listen)
	if err != nil {
		return nil, err
	}
	a.onClose(func() { _ = listener.Close() })
	s := &consoleServer{listener, url.URL{Scheme: "http", Host: listener.Addr().String()}, token}
	if bound := listener.Addr().(*net.TCPAddr); bound.IP.IsUnspecified() {
		s.address.Host = fmt.Sprint("localhost:", bound.Port)
	}

	if f.TLSCert == "" {
		if !isLocal {
			a.setupLogger().Warn("without --tls-cert, tokens and data cross the network unencrypted")
		}
		return s, nil
	}
	load := func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := tls.LoadX509KeyPair(f.TLSCert, f.TLSKey)
		return &certificate, err
	}
	if _, err := load(nil); err != nil {
		return nil, usagef("--tls-cert and --tls-key: %w", err)
	}
	s.listener, s.address.Scheme = tls.NewListener(listener, &tls.Config{GetCertificate: load}), "https"
	return s, nil
}

// serve says where the console is, and serves it until ctx ends. A token from the settings is never printed.
func (s *consoleServer) serve(ctx context.Context, a *app, pool *pgxpool.Pool, worker *queue.Worker) error {
	token := cmp.Or(s.token, rand.Text())
	link, hint := loginLink(s.address, token), "This link logs you in as the administrator until the next start."
	if s.token != "" {
		link, hint = s.address.String()+"/", "Log in with "+tokenVariable+"."
	}
	if err := a.print(map[string]string{"console": link}, func(w io.Writer) { fmt.Fprintf(w, "Console: %s\n%s Ctrl-C stops it.\n", link, hint) }); err != nil {
		return err
	}

	server := &http.Server{
		Handler:           console.New(console.Config{Pool: pool, Token: token, Work: worker.Run, Health: monitor.Health(pool), Logger: a.logger}),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 2 * time.Minute, WriteTimeout: 5 * time.Minute, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       slog.NewLogLogger(a.logger.Handler(), slog.LevelDebug),
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serving the console: %w", err)
	case <-ctx.Done():
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
		_ = server.Shutdown(grace) // Close ends the requests that are left.
		return nil
	}
}
