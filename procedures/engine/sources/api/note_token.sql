create or replace function meta.note_token(
  p_source text, p_site_id bigint, p_setting text, p_expires_at timestamptz, p_state text
)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  -- Of the workers that see a new token, only the first finds the old one still rejected.
  update meta.etl_token set rejected_at = null
  where source = p_source and site_id = p_site_id and rejected_at is not null and p_state <> 'rejected';
  if found and p_state = 'new' then
    perform etl.enqueue(pipeline => s.pipeline, site_id => p_site_id) from meta.etl_source s where s.source = p_source;
  end if;

  insert into meta.etl_token as t (source, site_id, setting, expires_at, rejected_at)
  select p_source, p_site_id, p_setting, p_expires_at, case p_state when 'rejected' then clock_timestamp() end
  where not exists (
    select from meta.etl_token o
    where o.source = p_source and o.site_id = p_site_id and o.setting = p_setting
      and o.expires_at is not distinct from p_expires_at and (o.rejected_at is not null) = (p_state = 'rejected'))
  on conflict (source, site_id) do update
  set setting = excluded.setting, expires_at = excluded.expires_at, rejected_at = excluded.rejected_at;
end $$;

comment on function meta.note_token is
  'Records that a site''s token is new, accepted or rejected. A new one after a rejection enqueues a request to catch'
  ' up.';
