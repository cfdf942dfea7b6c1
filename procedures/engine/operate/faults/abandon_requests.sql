-- Fails requests at a site that cannot be planned. The new ones are the likely cause, so the others are spared if they
-- can be planned without them.
create or replace function meta.abandon_requests(p_pipeline text, p_site_id bigint, p_error text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_error text := p_error;
begin
  perform meta.lock_site(p_pipeline, p_site_id);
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
