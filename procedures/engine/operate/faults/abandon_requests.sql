-- Fails requests at a site that cannot be planned. The new ones are the likely cause, so the others are spared if they
-- can be planned without them.
create or replace function meta.abandon_requests(p_pipeline text, p_site_id bigint, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_error text := p_error;
  v_request_id bigint;
begin
  perform meta.lock_site(p_pipeline, p_site_id);
  -- A request that could not even choose its sites gets all of them. Each then fails, or goes on, by itself.
  for v_request_id in select request_id from meta.etl_request_scope where pipeline = p_pipeline order by 1 loop
    perform from meta.etl_request where request_id = v_request_id for no key update;
    perform meta.open_sites(q, array(select site_id from meta.open_requests where request_id = v_request_id), q.tasks)
    from meta.etl_request as q join meta.etl_request_scope using (request_id) where request_id = v_request_id;
    delete from meta.etl_request_scope where request_id = v_request_id;
  end loop;

  perform meta.abandon_request(s, v_error) from meta.etl_request_site as s
  where s.pipeline = p_pipeline and s.site_id = p_site_id and s.is_new order by s.request_id;
  if found then
    begin
      perform meta.plan(p_pipeline, p_site_id);
      return;
    exception
      when transaction_rollback or lock_not_available then raise;
      when others then v_error := sqlerrm;
    end;
  end if;
  perform meta.abandon_request(s, v_error) from meta.etl_request_site as s
  where s.pipeline = p_pipeline and s.site_id = p_site_id order by s.request_id;
end $$;
