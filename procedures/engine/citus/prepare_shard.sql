-- Gives the rest of a transaction on Citus the settings that procedures and checks count on.
-- A worker would use its own time zone.
-- When Citus 13.2 itself makes a subquery of a local table in a join, it can put NULL for a column, so that is made an
-- error.
create or replace function meta.prepare_shard(p_site meta.etl_site)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if meta.has_distributed() then
    set local citus.local_table_join_policy = never;
    set local citus.propagate_set_commands = local;
    execute format('set local timezone = %L', p_site.time_zone);
    set local datestyle = 'ISO, YMD';
    perform set_config('citus.propagate_set_commands', 'none', true);
  end if;
end $$;
