-- Lets requests be planned at their sites. The order of the locks keeps two workers who do so from a deadlock.
create or replace function meta.note_admitted(p_request_ids bigint[])
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_scope meta.etl_request_scope;
begin
  perform from meta.etl_request where request_id = any (p_request_ids) order by request_id for no key update;
  update meta.etl_request_site set is_admitted = true where request_id = any (p_request_ids) and not is_admitted;
  for v_scope in delete from meta.etl_request_scope where request_id = any (p_request_ids) returning * loop
    perform meta.open_scope(v_scope);
  end loop;
end $$;
