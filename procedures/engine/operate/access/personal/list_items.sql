-- Splits what follows a query's first "select" or "values (" into the items of that list, each with the comma before
-- it. What comes after the list has no position, and nor has what follows a star, which stands for many columns.
create or replace function meta.list_items(p_query text)
returns table ("position" integer, item text) language sql immutable set search_path = pg_catalog, pg_temp as $$
  with token as (
    select m[1] as token, number,
      sum(case when m[1] in ('(', '[') then 1 when m[1] in (')', ']') then -1 else 0 end)
        over (order by number) as depth
    from regexp_matches(regexp_replace(p_query, '^(select|values\s*\()', ''), '\*\s*(?:,|from\M)|\w+|\s+|.', 'g')
      with ordinality as t (m, number)
  ), placed as (
    select token, number, case
      when not bool_or(depth < 0 or depth = 0 and token ~ '^(\*.+|table|from|where|union|except|intersect|conflict)$')
        over so_far
      then 1 + count(*) filter (where token = ',' and depth = 0) over so_far end as place
    from token window so_far as (order by number)
  )
  select place::integer, string_agg(token, '' order by number) from placed group by place
$$;
