-- Whether any pipeline's tables are distributed. Every window asks several times, so a server without Citus is spared
-- the query.
create or replace function meta.has_distributed()
returns boolean language plpgsql stable as $$
begin
  if pg_catalog.current_setting('citus.version', true) is null then
    return false;
  end if;
  return exists (select from meta.etl_pipeline where is_distributed);
end $$;
