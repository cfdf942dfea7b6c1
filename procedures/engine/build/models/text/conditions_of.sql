-- The conditions that a plan's filter joins with AND. A plan brackets every operator, so they lie one bracket deep.
create or replace function meta.conditions_of(p_filter text)
returns text[] language sql immutable strict set search_path = pg_catalog, pg_temp as $$
  with nested as (
    select *, sum(case token when '(' then 1 when ')' then -1 else 0 end) over (order by place) as depth
    from meta.sql_tokens(p_filter)
  ), split as (
    select *, token = 'AND' and depth = 1 as is_and,
      count(*) filter (where token = 'AND' and depth = 1) over (order by place) as n
    from nested where place > 1 and depth > 0
  )
  select case when count(*) > 1 and p_filter like '(%)' then array_agg(condition) else array[p_filter] end
  from (select btrim(string_agg(token, '' order by place)) from split where not is_and group by n) as c (condition)
$$;
