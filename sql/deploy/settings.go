package deploy

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/multitracer"

	"strata/sql/pg/pgsession"
)

// How long settings last.
const (
	forSession     = false
	forTransaction = true
)

// settings free a deploy from its role's limits, and keep it from queueing long behind a reader. Those of Citus let an
// ordinary owner create routines on a cluster's nodes in one transaction; without Citus they mean nothing.
func settings(isLocal bool) string {
	return fmt.Sprintf(`
		select set_config(name, value, %t) from (values
			('statement_timeout', '0'), ('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0'),
			('lock_timeout', '3s'), ('default_transaction_isolation', 'read committed'), ('search_path', 'public'),
			('citus.multi_shard_modify_mode', 'sequential'), ('citus.enable_alter_role_propagation', 'off'),
			('citus.enable_alter_role_set_propagation', 'off')) as setting (name, value)
		where name like 'citus.%%' or current_setting(name, true) is not null`, isLocal)
}

// setUpSession gives a direct connection the settings. Behind a pooler, pooledSettings gives them to each transaction.
func setUpSession(ctx context.Context, conn *pgx.Conn, more string) error {
	if pgsession.IsPooled(conn.PgConn()) {
		return nil
	}
	_, err := conn.Exec(ctx, settings(forSession)+";"+more)
	return err
}

// A migration or a procedure file may have a SET without LOCAL, which would outlast the commit. So what has been set
// since the transaction began is reset. The timeouts are Strata's own by then.
const (
	noteSettings = `
		select set_config('strata.found_settings', array(
			select name from pg_settings where source = 'session' and name not like '%timeout')::text, true)`
	resetSettings = `
		select set_config(name, null, false) from pg_settings
		where source = 'session' and name not like 'transaction\_%'
			and name <> all (current_setting('strata.found_settings')::text[])`
)

// pooledSettings is a tracer, because that is the one way into the transactions that goose and River begin.
type pooledSettings struct{}

// withTracers adds pooledSettings and others to the tracer that a connection has.
func withTracers(config *pgx.ConnConfig, others ...pgx.QueryTracer) {
	var tracers []pgx.QueryTracer
	if config.Tracer != nil {
		tracers = append(tracers, config.Tracer)
	}
	config.Tracer = multitracer.New(append(append(tracers, pooledSettings{}), others...)...)
}

type isBeginKey struct{}

func (pooledSettings) TraceQueryStart(ctx context.Context, conn *pgx.Conn, q pgx.TraceQueryStartData) context.Context {
	if !pgsession.IsPooled(conn.PgConn()) {
		return ctx
	}
	if q.SQL == "commit" {
		runUntraced(ctx, conn, resetSettings)
	}
	return context.WithValue(ctx, isBeginKey{}, strings.HasPrefix(q.SQL, "begin"))
}

func (pooledSettings) TraceQueryEnd(ctx context.Context, conn *pgx.Conn, end pgx.TraceQueryEndData) {
	if ctx.Value(isBeginKey{}) == true && end.Err == nil {
		runUntraced(context.WithoutCancel(ctx), conn, noteSettings+";"+settings(forTransaction))
	}
}

// runUntraced runs a statement in the open transaction. An error aborts that, and so reaches its owner.
func runUntraced(ctx context.Context, conn *pgx.Conn, sql string) {
	_ = conn.PgConn().Exec(ctx, sql).Close()
}
