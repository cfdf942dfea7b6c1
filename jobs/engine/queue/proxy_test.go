package queue_test

import (
	"fmt"
	"net"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5/pgconn"
)

// proxy carries connections from a loopback port to a test's database.
type proxy struct {
	port int
	// era counts the silences. A connection of an earlier era stays open and carries nothing.
	era atomic.Int64
}

func (s shop) proxy() *proxy {
	s.t.Helper()
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	s.must(err)
	p := &proxy{port: listener.Addr().(*net.TCPAddr).Port}
	config := s.Pool.Config().ConnConfig
	network, address := pgconn.NetworkAddress(config.Host, config.Port)

	var open sync.Map
	s.t.Cleanup(func() {
		_ = listener.Close()
		for conn := range open.Range {
			_ = conn.(net.Conn).Close()
		}
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			open.Store(client, nil)
			if server, err := net.Dial(network, address); err == nil { //nolint:noctx // it serves the cleanups too
				open.Store(server, nil)
				go p.carry(client, server, p.era.Load())
				go p.carry(server, client, p.era.Load())
			}
		}
	}()
	return p
}

func (p *proxy) carry(from, to net.Conn, era int64) {
	buffer := make([]byte, 1<<15)
	for {
		n, err := from.Read(buffer)
		if p.era.Load() != era {
			return
		}
		if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
			_ = to.Close()
			return
		}
	}
}

func (s shop) settingsFor(ports string) string {
	config := s.Pool.Config().ConnConfig
	return fmt.Sprintf("postgres://%s@%s/%s?sslmode=disable", config.User, ports, config.Database)
}

func (s shop) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
