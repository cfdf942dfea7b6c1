-- The query that meta.scd2_sql needs, from a history's rows h that pass a filter: one row for each key and moment, with
-- the target's types. The key is the first of p_columns.
create or replace function meta.history_sql(
  p_target regclass, p_history regclass, p_columns text[], p_filter text, p_deleted_column text, p_order_column text,
  p_time text
) returns text language plpgsql stable set search_path = '' as $$
declare
  v_version text := format('h.%I, _at', p_columns[1]);
  v_selected text := concat_ws(', ',
    p_time || ' as _at',
    coalesce('h.' || quote_ident(p_deleted_column) || '::boolean is true', 'false') || ' as _deleted',
    (select string_agg(format('h.%I::%s', c, meta.column_type(p_target, c)), ', ') from unnest(p_columns) as c));
  -- Failing the order column, the values settle a tie, so that the result does not depend on where rows lie on disk.
  v_tie_breakers text := concat_ws(', ',
    'h.' || quote_ident(p_order_column) || ' desc nulls last', '_deleted desc',
    meta.comparable_list(p_history, p_columns, 'h.'));
begin
  return format('select distinct on (%s) %s from %s as h', v_version, v_selected, p_history)
    || format(' where %s order by %s, %s', p_filter, v_version, v_tie_breakers);
end $$;
