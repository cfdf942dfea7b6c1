-- The temporary table that stands for one of a model's distributed tables during a run.
create or replace function meta.gathered_name(p_model meta.etl_model, p_table_name text)
returns text language sql immutable set search_path = pg_catalog, pg_temp
return 'pg_temp.strata_gathered_' || array_position(p_model.gathered_tables, p_table_name);
