-- The name of a watched table's trigger function.
create or replace function meta.capture_function(p_table_name text)
returns text language sql immutable as $$
  select 'strata_capture.log_' || meta.checksum(p_table_name)
$$;
