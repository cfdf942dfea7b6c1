-- The columns of a source that a table lacks, or has with another type.
create or replace function meta.unfit_columns(p_source regclass, p_table regclass)
returns table (is_new boolean, wanted meta.model_column)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_column record;
begin
  for v_column in
    select s.*, t.attname is null as is_new
    from pg_attribute as s
    left join pg_attribute as t on t.attrelid = p_table and t.attname = s.attname
    where s.attrelid = p_source and s.attnum > 0 and not s.attisdropped
      and (s.atttypid, s.atttypmod, s.attcollation) is distinct from (t.atttypid, t.atttypmod, t.attcollation)
    order by s.attnum
  loop
    is_new := v_column.is_new;
    wanted.name := v_column.attname;
    wanted.type := format_type(v_column.atttypid, v_column.atttypmod);
    wanted.collation_name := nullif(v_column.attcollation, 0)::regcollation::text;
    return next;
  end loop;
end $$;
