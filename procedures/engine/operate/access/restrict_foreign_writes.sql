-- For a run with new lineage: another task's table, into which it has put rows, takes the restrictions of what it read.
-- meta.made_from leaves such writes out, since a lock does not tell them from mere deletions.
create or replace function meta.restrict_foreign_writes(p_task_code text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.restrict_old_rows(t.table_oid, array(
    select distinct unnest(r.rights) from meta.restricted_tables() as r
    join meta.etl_lineage as l using (table_name)
    where l.task_code = p_task_code and l.access = 'read'))
  from (
    select distinct t.table_oid from meta.etl_lineage as l
    join meta.task_targets as t on t.table_oid::text = l.table_name
    where l.task_code = p_task_code and l.access = 'write'
      and l.table_name <> all ((meta.task(p_task_code)).targets)
  ) as t
  where (select relkind from pg_class where oid = t.table_oid) in ('r', 'p') and exists (
    select from (select t.table_oid union select relid from pg_partition_tree(t.table_oid)) as part (oid)
    where pg_stat_get_xact_tuples_inserted(part.oid) + pg_stat_get_xact_tuples_updated(part.oid) > 0);
end $$;
