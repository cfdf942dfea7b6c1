-- The marks for "any row of a watched table may have changed", or "this part of it is new": the days on which rows lie
-- now, and unless it is a new part, all that the readers have built. A table that cannot be read gives only the latter,
-- and meta.read_log sees to it that the rest follows.
create or replace function meta.marks_of_table(p_table_name text, p_sites meta.etl_site[], p_part regclass default null)
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_with_rows meta.etl_mark[];
begin
  if p_part is not null and p_part not in (
    select part from meta.table_parts(meta.table_behind(meta.find_table(p_table_name))))
  then
    p_part := null; -- It has left again, and its rows are no longer known.
  end if;
  begin
    v_with_rows := array(
      select m from meta.rows_by_site(p_table_name, p_sites, p_part) as c,
        meta.marks_of_span(p_table_name, c.site, c.span, null, false) as m);
  exception when syntax_error_or_access_rule_violation or data_exception or invalid_schema_name then
    if p_part is not null then
      return query select * from meta.marks_of_table(p_table_name, p_sites);
      return;
    end if;
  end;
  return query select * from unnest(v_with_rows);

  return query
  select m.* from unnest(p_sites) as s, meta.marks_of_span(p_table_name, s, '{(,)}', null, true) as m
  where p_part is null and (
    exists (select from meta.etl_cursor as c where c.task_code = m.task_code and c.site_id = m.site_id)
    or exists (select from meta.unfinished_runs as r where r.task_code = m.task_code and r.site_id = m.site_id));
end $$;
