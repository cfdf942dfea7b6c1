-- meta.review_rights for a worker, which gives way to a deploy or an open transaction, and soon tries again.
create or replace function meta.try_review_rights()
returns void language plpgsql set search_path = pg_catalog, pg_temp set lock_timeout = '200ms' as $$
begin
  perform meta.review_rights();
exception when lock_not_available then
  return;
end $$;
