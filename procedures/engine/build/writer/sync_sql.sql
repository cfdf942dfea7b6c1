create or replace function meta.sync_sql(
  p_target regclass, p_wanted text, p_columns text[], p_identity text[], p_link text, p_keyed boolean, p_is_empty boolean
) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_has_sites boolean := meta.column_type(p_target, 'site_id') is not null;
  v_columns text := meta.column_list(p_columns);
  v_stored text := format('select t.tableoid as _table, t.ctid as _row, %s from %s t where %s',
    meta.column_list(p_columns, 't.'), p_target, case when v_has_sites then 't.site_id = $1' else 'true' end);
  v_trace text := format('%s::date as day, %s::text as link, %s',
    case when 'biz_date' = any (p_columns) then 't.biz_date' else 'null' end,
    coalesce('t.' || quote_ident(p_link), 'null'),
    case
      when 'valid_from' = any (p_identity) then format(
        $q$row(%s)::text as content, tstzrange(nullif(t.valid_from, '-infinity'), nullif(t.valid_to, 'infinity')) as span$q$,
        meta.column_list(array(select c from unnest(p_columns) c where c not in ('valid_from', 'valid_to', 'is_current')), 't.'))
      else 'null::text as content, null::tstzrange as span'
    end);
  v_traced text := coalesce(meta.column_list(array(
    select c from unnest(p_columns || p_link) c where c in ('biz_date', p_link) or 'valid_from' = any (p_identity) group by c), 't.'), '1');
  v_is_doomed text := 't.ctid = d._row and t.tableoid = d._table';
  v_old_identity text;
  v_insert text := format('insert into %1$s as t (%2$s %3$s) select %2$s %4$s', p_target, v_columns,
    case when v_has_sites then ', site_id' end, case when v_has_sites then ', $1' end);
  v_writes text;
begin
  -- Citus cannot find a row again by its place.
  if meta.is_distributed(p_target) then
    select string_agg(format(', s.%I as _old%s', c, n), ''), 't.site_id = $1' || string_agg(format(' and t.%I = d._old%s', c, n), '')
    into v_old_identity, v_is_doomed from unnest(p_identity) with ordinality i (c, n);
  end if;

  -- Asking for key order leaves the key's index as the only way without a sort. For a site that the statistics
  -- have not seen, any index on site_id would look as good.
  if p_keyed then
    v_stored := format($q$
      select t.* from (select %s as key from unnest((select $2)) key offset 0) k
      cross join lateral (%s and t.%3$I between k.key and k.key order by t.%3$I offset 0) t$q$,
      meta.key_sql('key', meta.column_type(p_target, p_identity[1])), v_stored, p_identity[1]);
  end if;

  -- A full join is never a nested loop, so a wrong row estimate cannot make it quadratic.
  v_writes := case when p_is_empty then format($q$
    added as (%s from (%s) w returning %s),
    trace as not materialized (select false as old, %s from added t),
    counts as (select count(*) as loaded, 0::bigint as updated, 0::bigint as deleted from added)$q$,
    v_insert, p_wanted, v_traced, v_trace)
  else format($q$
    difference as materialized (
      select s._table, s._row, w.* %12$s
      from (select %3$s from (%2$s) w) w
      full join (%4$s) s on (%5$s) = (%6$s)
      where s._row is null or (%7$s) is distinct from (%8$s)
    ), removed as (
      delete from %1$s t using difference d where d._table is not null and %13$s
      returning %14$s
    ), added as (
      %10$s from difference
      where %11$I is not null and (select count(*) from removed) >= 0 -- so the old rows go first
      returning %14$s
    ), trace as not materialized (
      select true as old, %9$s from removed t union all select false, %9$s from added t
    ), counts as (
      select
        count(*) filter (where _row is null) as loaded,
        count(*) filter (where _row is not null and %11$I is not null) as updated,
        count(*) filter (where %11$I is null) as deleted
      from difference
    )$q$,
    p_target, p_wanted, v_columns, v_stored,
    meta.column_list(p_identity, 'w.'), meta.column_list(p_identity, 's.'), meta.column_list(p_columns, 'w.'), meta.column_list(p_columns, 's.'),
    v_trace, v_insert, p_identity[1], v_old_identity, v_is_doomed, v_traced) end;

  return format('with %s select loaded, updated, deleted, %s, %s, %s from counts', v_writes,
    case when 'biz_date' = any (p_columns)
      then '(select range_agg(daterange(day, day + 1)) from (select distinct day from trace) d)' else 'null::datemultirange' end,
    case when 'valid_from' = any (p_identity) then $q$(
      select range_agg(span)
      from (select coalesce(range_agg(span) filter (where old), '{}') as before, coalesce(range_agg(span) filter (where not old), '{}') as after
            from trace group by content) c,
        unnest((before - after) + (after - before)) span)$q$ else 'null::tstzmultirange' end,
    case when p_link is not null then 'array(select distinct link from trace where link is not null)' else 'null::text[]' end);
end $$;

comment on function meta.sync_sql is 'The statement behind meta.sync_rows, for site $1 and, if keyed, the distinct keys $2. If the site has no rows, there is nothing to compare with.';
