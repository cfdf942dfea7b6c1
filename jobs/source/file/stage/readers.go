package stage

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// EnqueueReaders asks for the tasks that read a table, directly or not, in a request for each pipeline. It fetches nothing.
func EnqueueReaders(ctx context.Context, tx pgx.Tx, table string) (requestIDs []int64, err error) {
	rows, _ := tx.Query(ctx, `
		select etl.enqueue(t.pipeline, tasks => array_agg(t.task_code))
		from meta.tasks_from(array[$1]) join meta.transforms as t using (task_code)
		where t.enabled and t.pipeline in (select pipeline from meta.etl_site)
		group by t.pipeline`, table)
	return pgx.CollectRows(rows, pgx.RowTo[int64])
}
