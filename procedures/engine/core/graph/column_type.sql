create or replace function meta.column_type(p_table regclass, p_column text) returns text
language plpgsql stable set search_path = pg_catalog, pg_temp set plan_cache_mode = force_generic_plan as $$
begin
  return (
    -- Without a string's length: a cast to it would cut a long value short, where the insert refuses it.
    select format_type(a.atttypid,
      case when a.atttypid in ('varchar'::regtype, 'bpchar'::regtype) then -1 else a.atttypmod end)
    from pg_attribute a
    where a.attrelid = p_table and a.attname = p_column::name and a.attnum > 0
  );
end $$;

comment on function meta.column_type is 'The type to cast to for a column, or NULL when the table has no such column.';
