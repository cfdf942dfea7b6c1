-- The query for the times at which a dimension says something else than before, from the writer's old_rows and
-- new_rows. A version that was only cut short has changed only in the part that it lost.
create or replace function meta.changed_span_sql(p_columns text[]) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_content text[] := array(
    select c from unnest(p_columns) as c where c not in ('valid_from', 'valid_to', 'is_current'));
  v_version text := format($sql$
    row(%s)::text as content, tstzrange(nullif(r.valid_from, '-infinity'), nullif(r.valid_to, 'infinity')) as span$sql$,
    meta.column_list(v_content, 'r.'));
begin
  return format($sql$
    select range_agg(changed)
    from (
      select coalesce(range_agg(span) filter (where is_old), '{}') as before,
        coalesce(range_agg(span) filter (where not is_old), '{}') as after
      from (select true as is_old, %1$s from old_rows as r union all select false, %1$s from new_rows as r) as version
      group by content
    ) as held
    cross join unnest((before - after) + (after - before)) as changed$sql$,
    v_version);
end $$;
