-- Some sites as ranges, in which form "all" and "all but these" are short too.
create or replace function meta.as_site_ranges(p_site_ids bigint[])
returns int8multirange language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
declare
  c_highest_id constant bigint := 9223372036854775807; -- No range can end after it, so its range has no end.
begin
  return (
    select coalesce(range_agg(int8range(site_id, nullif(site_id, c_highest_id), '[]')), '{}')
    from unnest(p_site_ids) as site_id);
end $$;
