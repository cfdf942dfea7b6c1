-- A tally's ids are in order, and a few tallies hold nearly all of them. Searching those by halves, which is what
-- width_bucket does, takes a fifth of the time of unpacking them.
create or replace function dws.item_views(p_item_ids bigint[], p_first_day date, p_last_day date)
returns table (item_id bigint, pv_count bigint) language sql stable set search_path = '' as $$
  with tallies as not materialized (
    -- The stored size is known without reading the array.
    select pv_count, item_ids, pg_column_size(item_ids) > 2000 as is_long
    from dws.dws_item_tally where dt between p_first_day and p_last_day and pv_count > 0
  ), found as (
    select id, pv_count
    from (select unnest(item_ids) as id, pv_count from tallies where not is_long) as short
    where id in (select unnest(p_item_ids))
    union all
    select id, pv_count
    -- Appending nothing reads each array once, and "offset 0" keeps it from being read again for each id.
    from (select item_ids || '{}' as ids, pv_count from tallies where is_long offset 0) as long,
      lateral (select id from unnest(p_item_ids) as id where ids[width_bucket(id, ids)] = id offset 0) as listed
  )
  select id, sum(pv_count) from found group by id
$$;
comment on function dws.item_views is 'The page views of some items in a period, both days included.';
