-- Whether the stored rows that the staged source lacks may be taken as deleted, by the rules for an API's list.
-- If too many are missing, the run writes all else and then fails.
create or replace function meta.judge_missing_rows(p_copy meta.etl_copy)
returns boolean language plpgsql as $$
declare
  v_is_confirmed boolean := coalesce(etl.param('run.snapshot_allow_mass_delete')::boolean, false);
  v_stored bigint;
  v_missing bigint;
  v_confirmation text;
begin
  if etl.param('run.snapshot_missing_delete')::boolean is false then
    return false;
  elsif v_is_confirmed then
    return true;
  end if;
  execute format(
    'select count(*), count(*) - count(s.%I) from %s as t left join pg_temp.strata_staged as s using (%s) %s',
    p_copy.key_columns[1], p_copy.table_oid, meta.column_list(p_copy.key_columns),
    case p_copy.kind when 'history' then 'where t.is_current' end)
  into v_stored, v_missing;

  if meta.is_mass_deletion(v_missing, v_stored) then
    v_confirmation := 'run.snapshot_allow_mass_delete';
  elsif p_copy.kind = 'copy' and etl.param('run.snapshot_allow_empty_delete')::boolean is not true
    and meta.is_empty('pg_temp.strata_staged'::text::regclass)
  then
    v_confirmation := 'run.snapshot_allow_empty_delete';
  else
    return true;
  end if;

  update meta.etl_run set is_problem = true, error = format(
    '%s of the %s rows of %s are missing from %s, so none was deleted. If they are really gone, '
    'run it again with --set %s=true', v_missing, v_stored, p_copy.table_name, p_copy.source, v_confirmation)
  where run_id = meta.current_run_id();
  return false;
end $$;
