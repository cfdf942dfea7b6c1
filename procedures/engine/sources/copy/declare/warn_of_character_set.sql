-- Left to itself, mysql_fdw asks for MySQL's three-byte "utf8", and the server sends "?" for any longer character.
-- Nothing here can tell that from a real question mark, and the foreign server is not Strata's to alter.
create or replace function meta.warn_of_character_set(p_source regclass)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_server name := (
    select s.srvname
    from pg_foreign_table as t
    join pg_foreign_server as s on s.oid = t.ftserver
    join pg_foreign_data_wrapper as w on w.oid = s.srvfdw
    where t.ftrelid = p_source and w.fdwname = 'mysql_fdw'
      and not exists (select from pg_options_to_table(s.srvoptions) where option_name = 'character_set'));
begin
  if v_server is not null then
    raise warning 'the server % sends emoji and rare Chinese characters in % as "?"', v_server, p_source
      using hint = format('Run: alter server %I options (add character_set ''utf8mb4'');', v_server);
  end if;
end $$;
