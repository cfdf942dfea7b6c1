create or replace function etl.revoke_login(name text)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  perform meta.check_name('login', name, array(select l.name from meta.console_login as l));
  delete from meta.console_login as l where l.name = revoke_login.name;
end $$;
comment on function etl.revoke_login is 'Removes a console login, and logs out its browsers at once.';
