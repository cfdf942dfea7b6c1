-- Puts the declarations into force. A deploy does so once, at its end, so that a file may name what a later one
-- declares.
create or replace function meta.apply_declarations()
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.is_deploying() then
    perform meta.link_tasks();
    perform etl.apply_rights();
  end if;
end $$;
