-- Lets requests be planned at all their sites. The order of the locks keeps two workers who do so from a deadlock.
create or replace function meta.note_admitted(p_request_ids bigint[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform from meta.etl_request where request_id = any (p_request_ids) order by request_id for no key update;
  update meta.etl_request_site set is_admitted = true where request_id = any (p_request_ids) and not is_admitted;
end $$;
