-- What is amiss with the columns, parts or triggers of a watched table that exists, for meta.watch_faults.
create or replace function meta.capture_faults(p_watch meta.etl_watch, p_table regclass)
returns table (cause text, advice text) language plpgsql stable set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
set plan_cache_mode = force_generic_plan -- It is called for each table, and planning takes longer than running.
as $$
begin
  return query
  select format('it has no %scolumn %s', case when c.is_time then 'date or time ' end, c.name),
    'call etl.watch with the columns that it has now'
  from meta.etl_table as t, lateral (
    select unnest(array[t.time_column, t.end_column]), true
    union all
    select unnest(p_watch.key_column || p_watch.link_columns), false) as c (name, is_time)
  where t.table_name = p_watch.table_name and c.name is not null
    and not coalesce(meta.column_type(p_table, c.name)
      ~ case when c.is_time then '^(date|timestamp)[^[]*$' else '' end, false);

  return query
  select format('its part %s is a foreign table', p.part), 'copy that into an ordinary table'
  from meta.table_parts(p_table) as p where (select relkind from pg_class where oid = p.part) = 'f';

  if not p_watch.has_triggers or p_watch.shape is distinct from meta.table_shape(p_watch.table_name) then
    return query
    select case when bool_or(is_new) then 'it lacks its triggers'
        else 'its triggers are disabled, for all writers or for those in the replica role' end,
      -- The owner is asked to enable triggers only once all are there.
      coalesce('have its owner run: ' || case when bool_or(is_new)
          then string_agg(distinct for_owner, ' ') filter (where is_new) else string_agg(distinct for_owner, ' ') end,
        'the next run mends that if the table is not busy, and so does etl.watch')
    from meta.missing_triggers(p_watch.table_name) having count(*) > 0;
  end if;
end $$;
