-- The marks that entries of a watched table's log mean for the tasks that go by its declared times and keys.
create or replace function meta.procedure_marks(p_table_name text, p_entries meta.etl_change[])
returns setof meta.etl_mark language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_sites meta.etl_site[] := meta.watched_sites(p_table_name);
  v_with_rows meta.etl_change[] := array(select e from unnest(p_entries) as e where e.rows is not null);
  v_is_all boolean := exists (select from unnest(p_entries) as e where e.rows is null and part is null and task_code is null);
  v_marks meta.etl_mark[];
begin
  if cardinality(v_sites) = 0 then
    return;
  end if;
  if cardinality(v_with_rows) > 0 then
    begin
      v_marks := array(select m from meta.marks_of_rows(p_table_name, v_sites, v_with_rows) as m);
    exception when data_exception or syntax_error_or_access_rule_violation or integrity_constraint_violation
      or invalid_schema_name
    then
      v_is_all := true;
    end;
  end if;
  return query select * from unnest(v_marks);
  if v_is_all then
    return query select * from meta.marks_of_table(p_table_name, v_sites);
    return;
  end if;

  return query
  select m.* from (select distinct part from unnest(p_entries) where part is not null) as p,
    meta.marks_of_table(p_table_name, v_sites, p.part) as m;

  -- New readers and sites share one look at the table.
  v_sites := array(select s from unnest(v_sites) as s where s.site_id in (select site_id from unnest(p_entries)));
  if cardinality(v_sites) > 0 then
    return query
    select * from meta.marks_of_table(p_table_name, v_sites) as m
    where (m.task_code, m.site_id) in (select task_code, site_id from unnest(p_entries));
  end if;
end $$;
