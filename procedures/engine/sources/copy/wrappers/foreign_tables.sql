-- The foreign tables that a source is, or reads through views. A materialized view holds its own rows.
create or replace function meta.foreign_tables(p_source regclass)
returns table (table_oid regclass, server name, wrapper name, server_options jsonb, table_options jsonb)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  if (select relkind not in ('f', 'v') from pg_class where oid = p_source) then
    return;
  end if;
  return query
  with recursive under (relation) as (
    select p_source
    union
    select meta.view_reads(relation) from under join pg_class as c on c.oid = relation and c.relkind = 'v'
  )
  select relation, s.srvname, w.fdwname,
    (select jsonb_object_agg(option_name, option_value) from pg_options_to_table(s.srvoptions)),
    (select jsonb_object_agg(option_name, option_value) from pg_options_to_table(t.ftoptions))
  from under
  join pg_foreign_table as t on t.ftrelid = relation
  join pg_foreign_server as s on s.oid = t.ftserver
  join pg_foreign_data_wrapper as w on w.oid = s.srvfdw;
end $$;
