-- The triggers that a watched table and its parts should have. firing is pg_trigger.tgenabled: O for ordinary
-- connections, R for those in the replica role, A for both. A partition's copy of a trigger has no definition.
--
-- A trigger for each statement costs a bulk write least. But it fires only for the table that a statement names,
-- and never for a subscription. So a table with parts or a parent gets one for each row, and any other gets that
-- for the replica role only. Its "when" keeps it quiet until the table's owner has enabled it so. Updates are the
-- exception: most change a few rows, and pairing a statement's old and new rows costs more than a trigger for each.
--
-- A partitioned table may have both kinds. A new partition gets its copy of "rows" at once. The others are optional,
-- and "rows" gives way only when the partition has them all, and each table above it has "insert".
--
-- A row that moves to another partition is deleted and inserted, but fires no statement's insert trigger, and under
-- MERGE is in no statement's new rows at all. So a "when", which is evaluated as the row leaves, sets
-- strata.row_left, and "moved_in" logs the inserts that follow, until the trigger function clears that.
create or replace function meta.wanted_triggers(p_table_name text)
returns table (part regclass, name name, definition text, firing "char", is_optional boolean)
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
set enable_seqscan = off set jit = off -- A plan that is cached while there are few triggers would scan them all.
as $$
#variable_conflict use_column
declare
  c_notes_leaving constant text := $w$for each row when (set_config('strata.row_left', 'yes', true) is not null)$w$;
begin
  return query
  with root as materialized (
    select oid, relkind = 'p' as is_partitioned,
      relkind <> 'p' and not exists (select from pg_inherits where c.oid in (inhrelid, inhparent)) as is_alone,
      meta.may_log_by_statement(c.oid) as has_both_kinds,
      -- A new file also shows that a partition was truncated. So one that came later is not locked just for a trigger,
      -- nor are the table's writers held up while very many get theirs.
      (select count(*) <= 100 from meta.table_parts(c.oid)) and not exists (
        select from pg_trigger where tgrelid = c.oid and tgfoid = to_regproc(meta.capture_function(p_table_name))
      ) as equips_partitions
    from pg_class as c where oid = meta.table_behind(meta.find_table(p_table_name)) and relkind in ('r', 'p')
      and not meta.is_distributed(oid) -- which takes none: meta.log_shard_rows stands in for them
  ), kind as materialized (
    select k.*, meta.trigger_name(p_table_name, k.name) as full_name,
      has_both_kinds and k.name not in ('rows', 'truncate') as is_optional
    from root, lateral (values
      ('insert', is_alone or has_both_kinds, 'insert', 'referencing new table as new_rows', 'O'),
      ('update', is_alone or has_both_kinds, 'update', 'for each row', 'O'),
      ('delete', is_alone, 'delete', 'referencing old table as old_rows', 'O'),
      ('left', has_both_kinds, 'delete', c_notes_leaving, 'O'),
      ('moved_in', has_both_kinds, 'insert',
        $w$for each row when (current_setting('strata.row_left', true) = 'yes')$w$, 'O'),
      ('replica', is_alone, 'insert or update or delete',
        $w$for each row when (current_setting('session_replication_role') = 'replica')$w$, 'R'),
      ('rows', not is_alone, 'insert or update or delete',
        case when is_partitioned then c_notes_leaving else 'for each row' end, 'A'),
      ('truncate', true, 'truncate', '', 'A')
    ) as k (name, is_wanted, events, rest, firing)
    where k.is_wanted
  )
  select p.part, k.full_name,
    case when k.name <> 'rows' or not is_partition then format('after %s on %s %s', k.events, p.part, k.rest) end,
    case when k.name = 'rows' and root.has_both_kinds and c.relkind = 'r' and not exists (
      select from pg_partition_ancestors(c.oid) as above, kind as s
      where s.is_optional and (above.relid = c.oid or s.name = 'insert') and not exists (
        select from pg_trigger where tgrelid = above.relid and tgname = s.full_name and tgenabled in ('O', 'A')))
    then 'R' else k.firing end::"char",
    k.is_optional
  from root
  cross join meta.table_parts(root.oid) as p
  join pg_class as c on c.oid = p.part and c.relkind <> 'f'
  cross join lateral (select c.relispartition and c.oid <> root.oid) as r (is_partition)
  -- On a table with partitions, an optional trigger for each row would be copied to them all.
  join kind as k on not k.is_optional or k.name = 'insert' or c.relkind = 'r'
  where k.name <> 'truncate' or not is_partition or root.equips_partitions and pg_has_role(c.relowner, 'usage');
end $$;
