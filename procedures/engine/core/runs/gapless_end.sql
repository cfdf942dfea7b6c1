-- Where the first gap after a cursor's start begins. Time that was given up is no gap.
create or replace function meta.gapless_end(p_cursor meta.etl_cursor)
returns timestamptz language plpgsql immutable set search_path = pg_catalog, pg_temp as $$
begin
  return (select upper(r) from unnest(p_cursor.covered + p_cursor.given_up) as r where r @> p_cursor.last_start);
end $$;
