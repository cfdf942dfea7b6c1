-- Who makes a request. The console connects as the owner, and names its login. No other role may name anyone.
create or replace function meta.asker()
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_login text := current_setting('strata.asked_by', true);
begin
  return case when v_login <> '' and meta.caller() is null then 'login ' || v_login else session_user end;
end $$;
