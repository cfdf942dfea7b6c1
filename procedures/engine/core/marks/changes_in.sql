-- What marks say of each dependency's changes, for meta.etl_run.changes. NULL if one of them has another cause.
create or replace function meta.changes_in(p_marks meta.etl_mark[])
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp
set datestyle = 'ISO, YMD' -- The spans are kept as text, which another connection reads.
as $$
begin
  if exists (select from unnest(p_marks) where source is null) then
    return null;
  end if;
  return (
    select coalesce(jsonb_object_agg(source, span::text), '{}')
    from (select source, range_agg(coalesce(nullif(span, '{}'), '{(,)}')) as span from unnest(p_marks)
      group by source) as c);
end $$;
