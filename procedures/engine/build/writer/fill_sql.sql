-- The steps of meta.write_rows for an empty slice, where there is nothing to compare with.
create or replace function meta.fill_sql(p_target regclass, p_wanted text, p_columns text[], p_returned text)
returns text language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
declare
  v_values text := (
    select string_agg(format('w.%I::%s', c.name, c.type), ', ') from meta.column_forms(p_target, p_columns, true) as c);
begin
  return format($sql$
    new_rows as (insert into %s as t (%s) %s returning %s),
    old_rows as (select * from new_rows where false),
    counts as (select count(*) as inserted, 0 as updated, 0 as deleted from new_rows)$sql$,
    p_target, meta.column_list(p_columns), format(e'select %s from (%s\n) as w', v_values, p_wanted), p_returned);
end $$;
