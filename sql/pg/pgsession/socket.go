package pgsession

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// errSilent is what a statement gets whose connection the watchdog has closed.
var errSilent = errors.New("the connection to the database went silent")

// backend names a server process. since is when it started or, behind a pooler, when its transaction did, which tells
// it from a later one of the same number. Either is empty while it is not known.
type backend struct{ pid, since string }

// socket is a network connection that knows how long it has been waiting.
type socket struct {
	net.Conn

	mu    sync.Mutex
	state socketState
}

type socketState struct {
	backend
	// waiting counts the reads and writes under way, and active is when one last began or ended.
	waiting int
	active  time.Time
	// isCutOff says that the last of them failed, so the server may not know that the connection has ended.
	isCutOff           bool
	isClosed, isSilent bool
}

func (s *socket) Read(p []byte) (int, error)  { return s.transfer(s.Conn.Read, p, true) }
func (s *socket) Write(p []byte) (int, error) { return s.transfer(s.Conn.Write, p, false) }

func (s *socket) transfer(move func([]byte) (int, error), p []byte, isRead bool) (int, error) {
	s.update(func(state *socketState) { state.waiting, state.active = state.waiting+1, time.Now() })
	n, err := move(p)
	s.update(func(state *socketState) {
		state.waiting, state.active = state.waiting-1, time.Now()
		// A write that succeeds shows nothing: it has only reached a buffer.
		if err != nil || isRead {
			state.isCutOff = err != nil && !errors.Is(err, io.EOF)
		}
		if err != nil && state.isSilent {
			err = errSilent
		}
	})
	return n, err
}

func (s *socket) Close() error {
	s.update(func(state *socketState) { state.isClosed = true })
	return s.Conn.Close()
}

// update changes the state, and returns it.
func (s *socket) update(change func(*socketState)) socketState {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.state)
	return s.state
}

func (s *socket) look() socketState { return s.update(func(*socketState) {}) }

// noteBackend tells a connection's watchdog, if it has one, which process serves it.
func noteBackend(conn *pgconn.PgConn, serving backend) {
	network := conn.Conn()
	if encrypted, ok := network.(*tls.Conn); ok {
		network = encrypted.NetConn()
	}
	if s, ok := network.(*socket); ok {
		s.update(func(state *socketState) { state.backend = serving })
	}
}
