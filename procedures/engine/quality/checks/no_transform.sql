create or replace procedure etl.no_transform(p_site_id bigint, p_from date, p_to date)
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform etl.mark_unchanged();
end $$;
comment on procedure etl.no_transform is
  'The procedure of a task that only carries checks, which then run on the days when its dependencies change.';
