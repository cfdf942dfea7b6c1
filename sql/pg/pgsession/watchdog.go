package pgsession

import (
	"context"
	"maps"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// quiet is how long a connection waits before the server is asked about it. River's listener speaks every 5 s.
	quiet = 6 * time.Second
	// quietInCopy is the same for a server that waits for the rows of a COPY, whose source may be slow.
	quietInCopy = 5 * time.Minute

	// ofBackend finds a process in pg_stat_activity. If the role may not see when it started, its number must do.
	ofBackend = `from pg_stat_activity where pid = $1::text::integer
		and ($2 = '' or nullif($2, '')::numeric in (extract(epoch from backend_start), extract(epoch from xact_start))
			or state = 'disabled')`
)

// Watchdog closes connections that have gone silent, as after a failover or behind a firewall that has forgotten them.
// No deadline could tell those from a long statement. So it asks the server, on a new connection, whether the process
// is at work. One that is gone, or that waits for its client as the client waits for it, will never answer.
type Watchdog struct {
	config *pgx.ConnConfig

	mu sync.Mutex
	// sockets has, for each that the last look found unserved, when it was last active.
	sockets map[*socket]time.Time
}

// NewWatchdog watches the connections of the pools that are made from config and its copies.
func NewWatchdog(config *pgxpool.Config) *Watchdog {
	w := &Watchdog{config: config.ConnConfig.Copy(), sockets: map[*socket]time.Time{}}
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := w.config.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		s := &socket{Conn: conn}
		w.mu.Lock()
		defer w.mu.Unlock()
		w.sockets[s] = time.Time{}
		return s, nil
	}
	return w
}

// Look closes the connections that it finds silent for the second time running, since at the first the answer may
// have been on its way, and says whether there were any. It also ends their processes, which may hold locks.
// It costs the server nothing unless a connection has been waiting.
func (w *Watchdog) Look(ctx context.Context) (hasClosed bool, err error) {
	suspects := w.suspects()
	if len(suspects) == 0 {
		return false, nil
	}
	conn, err := pgx.ConnectConfig(ctx, w.config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	// The question itself may meet silence.
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()

	for s, state := range suspects {
		if !state.isClosed {
			isServed, err := isServed(ctx, conn, state)
			if err != nil {
				return hasClosed, err
			}
			if isServed || !w.isUnservedAgain(s, state) {
				continue
			}
			s.update(func(state *socketState) { state.isSilent = true })
			_, hasClosed = s.Close(), true
		}
		// Without its start, the number may be another's by now.
		const terminate = "select pg_terminate_backend(pid) " + ofBackend + " and $2 <> '' and state <> 'disabled'"
		if _, err := conn.Exec(ctx, terminate, state.pid, state.since); err != nil && conn.IsClosed() {
			return hasClosed, err
		}
		w.mu.Lock()
		delete(w.sockets, s)
		w.mu.Unlock()
	}
	return hasClosed, nil
}

// suspects forgets the connections that have ended in good order, and returns those that were cut off or wait long.
func (w *Watchdog) suspects() map[*socket]socketState {
	w.mu.Lock()
	defer w.mu.Unlock()
	suspects := map[*socket]socketState{}
	maps.DeleteFunc(w.sockets, func(s *socket, _ time.Time) bool {
		state := s.look()
		isSuspect := state.pid != "" &&
			(state.isClosed && (state.isCutOff || state.isSilent) || state.waiting > 0 && time.Since(state.active) > quiet)
		if isSuspect {
			suspects[s] = state
		}
		return state.isClosed && !isSuspect
	})
	return suspects
}

func isServed(ctx context.Context, conn *pgx.Conn, state socketState) (isServed bool, err error) {
	err = conn.QueryRow(ctx, "select exists (select "+ofBackend+` and (
		coalesce(wait_event, '') not in ('ClientRead', 'ClientWrite') or state = 'active' and query ilike 'copy%' and $3))`,
		state.pid, state.since, time.Since(state.active) < quietInCopy).Scan(&isServed)
	return isServed, err
}

// isUnservedAgain notes that a socket is unserved, and says whether it was before, with no traffic since.
func (w *Watchdog) isUnservedAgain(s *socket, state socketState) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	before := w.sockets[s]
	w.sockets[s] = state.active
	return before.Equal(s.look().active)
}
