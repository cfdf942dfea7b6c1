package deploy

import (
	"context"
	"errors"
	"fmt"
)

// citusSettings let an ordinary owner create routines on a cluster's nodes in one transaction. Without Citus they mean nothing.
const citusSettings = "set citus.multi_shard_modify_mode = sequential; " +
	"set citus.enable_alter_role_propagation = off; set citus.enable_alter_role_set_propagation = off"

// mustDistribute says whether Options.Citus asks for something that the database does not have yet.
func (d *deployment) mustDistribute(ctx context.Context) (bool, error) {
	if !d.Citus {
		return false, nil
	}
	if find(d.sources, "feiqiu") < 0 {
		return false, errors.New("--citus distributes the pipeline feiqiu, which this database does not have; add --pipelines feiqiu")
	}
	if hasCitus, err := tableExists(ctx, d.conn, "pg_catalog.pg_dist_node"); err != nil {
		return false, err
	} else if !hasCitus {
		return false, fmt.Errorf("--citus needs the extension citus in the database %s: as a superuser, create it there on every node, "+
			"and add the workers with citus_add_node", d.conn.Config().Database)
	}
	if d.current.id == 0 || len(d.pending) > 0 {
		return true, nil
	}
	var done bool
	err := d.conn.QueryRow(ctx, "select exists (select from meta.etl_pipeline where name = 'feiqiu' and is_distributed)").Scan(&done)
	return !done, err
}

func (d *deployment) countDistributed(ctx context.Context) error {
	if hasCitus, err := tableExists(ctx, d.conn, "pg_catalog.pg_dist_partition"); err != nil || !hasCitus {
		return err
	}
	return d.conn.QueryRow(ctx, `
		select count(*) from pg_dist_partition
		where colocationid = (select colocationid from pg_dist_partition where logicalrelid = 'meta.etl_shard_lock'::regclass)
			and logicalrelid <> 'meta.etl_shard_lock'::regclass`).Scan(&d.result.DistributedTables)
}
