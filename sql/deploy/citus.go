package deploy

import (
	"context"
	"fmt"
)

// mustDistribute says whether Options.Citus asks for something that the database does not have yet.
// The installer then calls meta.distribute_shipped, which refuses if there is nothing to distribute.
func (d *deployment) mustDistribute(ctx context.Context) (bool, error) {
	if !d.Citus {
		return false, nil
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
	var names []string
	for _, source := range d.sources {
		names = append(names, source.Name)
	}
	var done bool
	err := d.conn.QueryRow(ctx, `
		select coalesce(bool_and(is_distributed), false) from meta.etl_pipeline where has_sites and name = any ($1)`,
		names).Scan(&done)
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
