package pgsession

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

const (
	// These two last until the transaction ends. The second also names the server's process.
	readCommitted = "set transaction_isolation = 'read committed'"
	noTimeouts    = `select pg_backend_pid(), extract(epoch from now()), count(set_config(name, '0', true))
		from ` + timeouts

	// poolerTimeout is how long a transaction may wait for the pooler to give it a connection.
	poolerTimeout = 30 * time.Second
)

// pooledTransactions gives each transaction behind a pooler the engine's settings. It is a tracer, because that is
// the one place through which the statements of every caller pass, River's too.
type pooledTransactions struct{}

// These keys mark the context of a statement that starts a transaction on a pooled connection.
type (
	// loneKey is for one that is a transaction by itself.
	loneKey struct{}
	// beginKey is for a BEGIN, and holds what is to follow it.
	beginKey struct{}
)

type afterBegin struct {
	statements []string
	cancel     context.CancelFunc
}

func (pooledTransactions) TraceQueryStart(
	ctx context.Context, conn *pgx.Conn, query pgx.TraceQueryStartData,
) context.Context {
	pg := conn.PgConn()
	if !IsPooled(pg) || pg.TxStatus() != 'I' || pg.IsBusy() {
		return ctx
	}
	noteBackend(pg, backend{})
	statement := strings.ToLower(strings.TrimSpace(query.SQL))
	switch {
	case strings.HasPrefix(statement, "call "), strings.HasPrefix(statement, "vacuum"):
		// These commit, and so must be alone. The engine's procedures call meta.use_read_committed.
		return ctx
	case strings.HasPrefix(statement, "begin"):
		after := afterBegin{statements: []string{readCommitted, noTimeouts}}
		if strings.Contains(statement, "isolation level") {
			after.statements = []string{noTimeouts}
		}
		ctx, after.cancel = context.WithTimeout(ctx, poolerTimeout) //nolint:gosec // TraceQueryEnd cancels it
		return context.WithValue(ctx, beginKey{}, after)
	case len(query.Args) > 0 && query.Args[0] == pgx.QueryExecModeDescribeExec:
		// It counts on the unnamed statement, which runAhead would replace.
		return ctx
	default:
		runAhead(ctx, pg, readCommitted, noTimeouts)
		return context.WithValue(ctx, loneKey{}, true)
	}
}

func (pooledTransactions) TraceQueryEnd(ctx context.Context, conn *pgx.Conn, end pgx.TraceQueryEndData) {
	if after, ok := ctx.Value(beginKey{}).(afterBegin); ok {
		defer after.cancel()
		if end.Err == nil {
			runAhead(ctx, conn.PgConn(), after.statements...)
		}
	}
}

func (pooledTransactions) TracePrepareStart(
	ctx context.Context, _ *pgx.Conn, _ pgx.TracePrepareStartData,
) context.Context {
	return ctx
}

// TracePrepareEnd begins again: pgx has a new statement described first, which ends the transaction.
func (pooledTransactions) TracePrepareEnd(ctx context.Context, conn *pgx.Conn, end pgx.TracePrepareEndData) {
	if end.Err == nil && !end.AlreadyPrepared && ctx.Value(loneKey{}) != nil {
		runAhead(ctx, conn.PgConn(), readCommitted, noTimeouts)
	}
}

// runAhead runs statements in the transaction of whatever is sent next. It sends no Sync message, so the server does
// not commit and the pooler keeps the connection. A failure closes that, and so fails the caller's statement.
func runAhead(ctx context.Context, conn *pgconn.PgConn, statements ...string) {
	ctx, cancel := context.WithTimeout(ctx, poolerTimeout)
	defer cancel()
	out := conn.Frontend()
	for _, statement := range statements {
		out.SendParse(&pgproto3.Parse{Query: statement})
		out.SendBind(&pgproto3.Bind{})
		out.SendExecute(&pgproto3.Execute{})
	}
	out.Send(&pgproto3.Flush{})
	isWell := out.Flush() == nil
	for left := len(statements); isWell && left > 0; {
		message, err := conn.ReceiveMessage(ctx)
		isWell = err == nil
		switch message := message.(type) {
		case *pgproto3.DataRow:
			noteBackend(conn, backend{pid: string(message.Values[0]), since: string(message.Values[1])})
		case *pgproto3.CommandComplete:
			left--
		case *pgproto3.ErrorResponse:
			isWell = false
		}
	}
	if !isWell {
		_ = conn.Close(ctx) // It is of no use either way.
	}
}
