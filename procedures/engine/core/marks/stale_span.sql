-- The windows that a task's marks stand for. Open ends and reach functions are resolved here, and not when a mark
-- is written, because only now is its writer known to have committed. A task without windows is stale whole or not at
-- all.
create or replace function meta.stale_span(p_task meta.etl_task_config, p_site meta.etl_site, p_marks meta.etl_mark[])
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp
-- Every window is planned here, and planning this query takes longer than running it.
set plan_cache_mode = force_generic_plan
as $$
declare
  v_built tstzmultirange;
  v_stale tstzmultirange;
begin
  if cardinality(p_marks) = 0 then
    return '{}';
  elsif not p_task.is_windowed then
    return '{(,)}';
  end if;
  v_built := meta.built_span(p_task.task_code, p_site.site_id);

  with piece as (
    select m.keys, m.reach_function, r as span,
      case
        when r is null then 'undated' -- Only keys are known.
        when not m.only_built and meta.is_dated(r) then 'dated' -- Stale, built or not.
        else 'open' -- Stale as far as it is built.
      end as kind
    from unnest(p_marks) as m
    left join unnest(case when m.is_rebuild then '{(,)}' else m.span end) as r on true
  ), change as (
    -- A reach function needs days or keys to go by. Without it, the reader's days are the dependency's.
    select case when kind = 'dated' or keys is not null then reach_function end as reach_function, keys,
      kind = 'undated' as is_undated,
      range_agg(case kind when 'dated' then multirange(span) when 'open' then multirange(span) * v_built end) as span
    from piece
    group by 1, 2, 3
  )
  select coalesce(range_agg(case
    when reach_function is null then span
    when is_undated or not isempty(span) then meta.reached_span(reach_function, p_site, span, keys) end), '{}')
  into v_stale from change;

  if exists (select from meta.etl_other_time where task_code = p_task.task_code) then
    -- No mark has the days of those columns.
    if exists (select from unnest(p_marks) where is_rebuild or span = '{(,)}') then
      v_stale := v_stale + meta.other_time_span(p_task, p_site);
    end if;
  end if;
  if p_task.sequential and not isempty(v_stale) then
    v_stale := v_stale + v_built * tstzmultirange(tstzrange(lower(v_stale), null));
  end if;
  return meta.widen(v_stale, p_task.grain, p_site);
end $$;
