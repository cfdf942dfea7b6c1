create or replace function meta.scd2_sql(
  p_target regclass, p_history text, p_columns text[], p_keep_observed_at boolean
) returns text language plpgsql stable set search_path = '' as $$
begin
  return format($q$
    select %2$s, %4$s
      case when row_number() over (partition by %3$I order by _at) = 1 then '-infinity' else _at end as valid_from,
      _until as valid_to, _until = 'infinity' as is_current
    from (
      select *, lead(_at, 1, 'infinity') over (partition by %3$I order by _at) as _until
      from (
        select *, row(_deleted, %5$s) is distinct from
          lag(row(_deleted, %5$s)) over (partition by %3$I order by _at) as _differs
        from (%1$s) history
      ) compared
      where _differs
    ) change
    where not _deleted$q$,
    p_history, meta.column_list(p_columns), p_columns[1], case when p_keep_observed_at then '_at as observed_at,' end,
    meta.comparable_list(p_target, p_columns));
end $$;

comment on function meta.scd2_sql is
  'The query that turns a history (_at, _deleted and the columns, the key first; one row per key and _at) '
  'into SCD2 versions.';
