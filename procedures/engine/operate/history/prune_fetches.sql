-- Goes through the next fetches that landed before p_before, and prunes the log of their entities and sites. Says
-- whether there were any. What stays is not looked at again until a day's more have grown old beside it.
create or replace function meta.prune_fetches(p_before timestamptz)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_most_fetches constant integer := 500;
  v_last_id bigint := (select last_fetch_id from meta.etl_fetch_pruning);
  v_log record;
  v_next meta.etl_fetch[];
begin
  if (select landed_at from meta.etl_fetch where fetch_id > v_last_id order by fetch_id limit 1)
    < p_before - interval '1 day' is not true
  then
    return false;
  end if;

  v_next := array(select f from meta.etl_fetch as f where fetch_id > v_last_id order by fetch_id limit c_most_fetches);
  for v_log in select distinct entity, site_id from unnest(v_next) where landed_at < p_before loop
    perform meta.prune_fetch_log(v_log.entity, v_log.site_id, p_before);
  end loop;
  update meta.etl_fetch_pruning set last_fetch_id = coalesce(
    (select min(fetch_id) - 1 from unnest(v_next) where landed_at >= p_before),
    (select max(fetch_id) from unnest(v_next)));
  return true;
end $$;
