-- The trigger behind etl.watch. It runs with the owner's rights, so that writers need none on the engine.
create or replace function meta.mark_watched()
returns trigger language plpgsql security definer set search_path = pg_catalog, pg_temp set datestyle = 'ISO, YMD' as $$
declare
  v_watch meta.etl_watch := (select w from meta.etl_watch as w where table_name = tg_argv[0]);
  v_moment text := case v_watch.time_type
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
    if v_watch.end_column is null and v_watch.time_type <> 'date'::regtype then
      v_start := format('date_trunc(''hour'', %s, s.time_zone)', v_start);
      v_end := v_start || ' + interval ''1 hour''';
    end if;
  end if;

  execute format(
    $sql$select meta.mark_readers($1, site_id, p_span => range_agg(span), p_only_built => $2)
    from (
      select distinct s.site_id, case when %1$s > %2$s then '(,)' else tstzrange(%1$s, %2$s) end as span
      from (%3$s) as r, etl.sites as s
      join meta.etl_pipeline as p on p.name = s.pipeline
      where (not p.has_sites or coalesce(%4$s = s.site_id, true))
        and s.pipeline in (select pipeline from meta.etl_task_config join meta.etl_dependency using (task_code) where source = $1)
    ) as changed
    group by site_id, isfinite(lower(span)) and isfinite(upper(span))$sql$,
    coalesce(v_start, 'null::timestamptz'), coalesce(v_end, 'null::timestamptz'),
    case tg_op when 'INSERT' then 'table new_rows' when 'DELETE' then 'table old_rows'
      -- Rows that an update left as they were cancel out. They are compared as text, since not every type has equality.
      else format('select (v::%s).* from (select row(n.*)::text, 1 from new_rows as n union all select row(o.*)::text, -1 from old_rows as o) as b (v, sign)
                   group by v having sum(sign) <> 0', tg_relid::regclass) end,
    case when v_watch.site_column is null then 'null' else format('r.%I', v_watch.site_column) end)
  using v_watch.table_name, v_watch.end_column is not null;
  return null;
end $$;
