-- Refuses to drop a stored version for a history that seems to hold only the current state: it has one row for each
-- key, and one of those has changed or gone. A log with the time in a unique index is known not to be such a table.
-- p_rows is the query of meta.history_sql, and p_scope the same condition for the target, on the alias h.
create or replace function meta.check_is_log(
  p_target regclass, p_history regclass, p_columns text[], p_time_column text, p_rows text, p_scope text,
  p_site_id bigint, p_keys text[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_key text[] := p_columns[1:1]
    || case when meta.column_type(p_history, 'site_id') is not null then '{site_id}'::text[] end;
  v_has_unique_key boolean := meta.unique_key(p_history, v_key, p_allows_null => true) is not null;
  v_overwrites boolean;
begin
  if v_has_unique_key and (meta.current_run()).rebuilds is not null then
    v_overwrites := true; -- The target has been emptied, so there is nothing left to compare.
  elsif v_has_unique_key or meta.unique_key(p_history, v_key || p_time_column, p_allows_null => true) is null then
    -- The cases are tried in order, so all of the history is read only when a version is about to go.
    execute format($sql$
      select case
        when not exists (select %1$s from %2$s as h where %3$s except select %1$s from (%4$s) as h) then false
        else not exists (select 1 from %5$s where %6$I is not null group by %7$s having count(*) > 1) end$sql$,
      meta.comparable_list(p_target, p_columns, 'h.'), p_target, p_scope, p_rows,
      p_history, p_columns[1], meta.column_list(v_key))
    into v_overwrites using p_site_id, p_keys;
  end if;

  if v_overwrites then
    raise exception '% has one row for each %, so it seems to hold only the current state, and the past in % would be '
      'overwritten', p_history, p_columns[1], p_target
      using errcode = 'object_not_in_prerequisite_state',
        hint = 'Keep the history of such a table with etl.register_history. '
          'If it is a log in which a row was corrected, pass is_log => true.';
  end if;
end $$;
