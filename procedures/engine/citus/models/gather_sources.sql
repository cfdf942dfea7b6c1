-- Brings the rows that a model needs of its distributed tables to the coordinator. PostgreSQL then computes the query
-- by itself, so no shape that Citus refuses or gets wrong matters. With p_column, they are needed only for the slices
-- in which that has one of p_values.
create or replace function meta.gather_sources(
  p_model meta.etl_model, p_site_id bigint, p_column text default null, p_values anyarray default null::text[])
returns void language plpgsql set search_path = public, pg_temp as $$
declare
  v_table_name text;
  v_gathered text;
begin
  foreach v_table_name in array p_model.gathered_tables loop
    v_gathered := meta.gathered_name(p_model, v_table_name);
    if to_regclass(v_gathered) is not null then
      execute format('drop table %s', v_gathered);
    end if;
    -- A query may group by the primary key, and a correlated subquery needs the indexes.
    execute format('create temporary table %s (like %s including indexes) on commit drop', v_gathered, v_table_name);
    execute format('insert into %s select * from %s as r where %s',
      v_gathered, v_table_name, meta.gather_condition_sql(p_model, v_table_name, p_site_id, p_column))
    using p_values;
    execute format('analyze %s', v_gathered);
  end loop;
end $$;
