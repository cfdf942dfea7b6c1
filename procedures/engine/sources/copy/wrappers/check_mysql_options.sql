-- Refuses a MySQL server whose options would have values changed on their way. Nothing here could tell afterwards,
-- and the foreign server is not Strata's to alter.
create or replace function meta.check_mysql_options(p_source regclass)
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_sets_utc constant text := $re$time_zone\s*=\s*["'](\+0?0:00|utc)["']$re$;
  v_table record;
begin
  for v_table in
    select f.table_oid, f.server, f.server_options,
      bool_or(t.typcategory in ('S', 'E') or t.typname in ('json', 'jsonb', 'xml')) as has_text,
      bool_or(t.typname = 'timestamptz') as has_moments
    from meta.foreign_tables(p_source) as f
    join pg_attribute as a on a.attrelid = f.table_oid and a.attnum > 0
    join pg_type as t on t.oid = a.atttypid
    where f.wrapper = 'mysql_fdw'
    group by f.table_oid, f.server, f.server_options
  loop
    -- Left to itself, mysql_fdw asks for MySQL's three-byte "utf8".
    if v_table.has_text and getdatabaseencoding() = 'UTF8'
      and lower(v_table.server_options ->> 'character_set') is distinct from 'utf8mb4'
    then
      raise exception 'MySQL would send emoji and rare Chinese characters in % as "?"', v_table.table_oid
        using errcode = 'object_not_in_prerequisite_state',
          hint = format($hint$Run: alter server %I options (%s character_set 'utf8mb4');$hint$,
            v_table.server, case when v_table.server_options ? 'character_set' then 'set' else 'add' end);
    -- MySQL sends a time with no offset, in its session's zone, and a copy reads it as UTC.
    elsif v_table.has_moments and coalesce(v_table.server_options ->> 'init_command', '') !~* c_sets_utc then
      raise exception 'MySQL would send the times in % in its own zone, and they would be taken for UTC',
        v_table.table_oid
        using errcode = 'object_not_in_prerequisite_state',
          hint = format($hint$Run: alter server %I options (%s init_command $q$set time_zone = '+00:00'$q$);$hint$,
            v_table.server, case when v_table.server_options ? 'init_command' then 'set' else 'add' end);
    end if;
  end loop;
end $$;
