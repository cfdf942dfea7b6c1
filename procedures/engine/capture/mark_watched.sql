-- The trigger behind etl.watch. It runs with the owner's rights, so that writers need none on the engine.
create or replace function meta.mark_watched()
returns trigger language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_table := (select t from meta.etl_table as t where table_name = tg_argv[0]);
  v_time_type regtype := meta.column_type(tg_relid, v_watch.time_column);
  v_site_column text := (meta.describe_table(tg_relid)).site_column;
  v_moment text := case v_time_type
    when 'date'::regtype then 'etl.day_start(r.%I + %s, s.time_zone, s.day_start)'
    when 'timestamp'::regtype then '(r.%I at time zone s.time_zone + %s * interval ''1 microsecond'')'
    else '(r.%I + %s * interval ''1 microsecond'')' end;
  v_start text;
  v_end text;
begin
  if tg_op = 'TRUNCATE' then
    perform meta.mark_readers(v_watch.table_name, null, p_span => '{(,)}');
    return null;
  end if;

  if v_watch.time_column is not null then
    v_start := format(v_moment, v_watch.time_column, 0);
    v_end := format(v_moment, coalesce(v_watch.end_column, v_watch.time_column), 1);
    if v_watch.end_column is null and v_time_type <> 'date'::regtype then
      v_start := format('date_trunc(''hour'', %s, s.time_zone)', v_start);
      v_end := v_start || ' + interval ''1 hour''';
    end if;
  end if;

  -- An old and a new row that differ at most in their end change only the time between the two ends.
  execute format(
    $sql$select meta.mark_readers($1, site_id, p_only_built => $2,
      p_span => range_agg(tstzrange(nullif(lower(span), '-infinity'), nullif(upper(span), 'infinity'))))
    from (
      select distinct s.site_id,
        tstzrange(case when sum(r.strata_sign) = 0 then min(e.ends) else least(min(e.starts), min(e.ends)) end, greatest(max(e.starts), max(e.ends))) as span
      from (%3$s) as r, etl.sites as s
      join meta.etl_pipeline as p on p.name = s.pipeline,
      lateral (select coalesce(%1$s, '-infinity'), coalesce(%2$s, 'infinity')) as e (starts, ends)
      where (not p.has_sites or coalesce(%4$s = s.site_id, true))
        and s.pipeline in (select pipeline from meta.etl_task_config join meta.etl_dependency using (task_code) where source = $1)
      group by s.pipeline, s.site_id, e.starts, r.strata_rest
    ) as changed
    group by site_id, isfinite(lower(span)) and isfinite(upper(span))$sql$,
    coalesce(v_start, 'null::timestamptz'), coalesce(v_end, 'null::timestamptz'),
    case tg_op
      when 'INSERT' then 'select *, 1 as strata_sign, 0 as strata_rest from new_rows'
      when 'DELETE' then 'select *, -1 as strata_sign, 0 as strata_rest from old_rows'
      else 'select n.*, 1 as strata_sign, (to_jsonb(n.*) - $3)::text as strata_rest from new_rows as n
            union all
            select o.*, -1, (to_jsonb(o.*) - $3)::text from old_rows as o' end,
    case when v_site_column is null then 'null' else format('r.%I', v_site_column) end)
  using v_watch.table_name, v_watch.end_column is not null, array_remove(array[v_watch.end_column], null);
  return null;
end $$;
