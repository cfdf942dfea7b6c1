create or replace function meta.declare_row(p_table regclass, p_key jsonb, p_declared jsonb)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_is_deploy boolean := meta.is_deploying();
  v_has_key text := (
    select string_agg(format('t.%I = %L', key, value), ' and ') from jsonb_each_text(p_key));
  v_was jsonb;
  v_values jsonb;
  v_columns text;
begin
  execute format('select t.declared from %s t where %s for update', p_table, v_has_key) into v_was;

  select coalesce(jsonb_object_agg(d.key, d.value), '{}') || p_key
    || jsonb_build_object('declared', case when v_is_deploy then p_declared else coalesce(v_was, p_declared) end)
  into v_values
  from jsonb_each(p_declared) d
  where not v_is_deploy or d.value is distinct from v_was -> d.key;

  select string_agg(format('%I', k), ', ') into v_columns from jsonb_object_keys(v_values) k;

  execute format(
    case when v_was is null
      then 'insert into %1$s (%2$s) select %2$s from jsonb_populate_record(null::%1$s, $1)'
      else 'update %1$s t set (%2$s) = (select %2$s from jsonb_populate_record(null::%1$s, $1)) where %3$s'
    end, p_table, v_columns, v_has_key)
  using v_values;
end $$;

comment on function meta.declare_row is
  'Writes a declared row. A deploy changes only the columns whose declaration changed, so that edits made in SQL '
  'survive it.';
