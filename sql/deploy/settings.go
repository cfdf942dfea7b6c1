package deploy

import "fmt"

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
