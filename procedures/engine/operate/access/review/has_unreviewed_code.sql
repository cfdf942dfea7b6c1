-- Whether a view, a routine or a trigger has changed since the rights were last worked out.
create or replace function meta.has_unreviewed_code()
returns boolean language plpgsql stable security definer set search_path = pg_catalog, pg_temp as $$
begin
  if not meta.has_readers() then
    return false;
  end if;
  return meta.rights_stamp() <> (select stamp from meta.etl_rights_stamp);
end $$;
