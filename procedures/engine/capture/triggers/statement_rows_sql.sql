-- The query for what a trigger logs of the rows that an insert, delete or update has changed, exactly or roughly.
-- An update's old and new rows are paired by their place, and left out if they are the same to the byte. A full join
-- is never a nested loop, which a plan made for a few rows would be. It also keeps a row that left one partition and
-- was kept out of the other.
create or replace function meta.statement_rows_sql(p_table_name text, p_event text, p_is_rough boolean)
returns text language sql stable set search_path = pg_catalog, pg_temp as $$
  with side as (
    select r, array_agg(name) as names, string_agg(format('%s as %I', value, name), ', ') as list
    from unnest('{old_rows,new_rows}'::text[]) as r, meta.captured_values(p_table_name, r),
      lateral (select case when p_is_rough then rough else exact end) as v (value)
    where value is not null group by r
  )
  select case p_event
    when 'insert' then format('select %s from new_rows', new.list)
    when 'delete' then format('select %s from old_rows', old.list)
    else concat('select v.*
          from (select row_number() over () as "strata place", old_rows as "strata whole", ', old.list, '
          from old_rows) as o
          full join (select row_number() over () as "strata place", new_rows as "strata whole", ', new.list, '
            from new_rows) as n
            using ("strata place")
          cross join lateral (values (', meta.column_list(old.names, 'o.'), '),
            (', meta.column_list(old.names, 'n.'), '))
            as v (', meta.column_list(old.names), ')
          where (o."strata whole" *<> n."strata whole") is not false') end
  from side as old, side as new where old.r = 'old_rows' and new.r = 'new_rows'
$$;
