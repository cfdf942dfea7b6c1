-- Autovacuum gives way only to someone who has waited for deadlock_timeout, which a short try never does.
-- This lock has it give way, and holds up no writer meanwhile.
create or replace function meta.displace_autovacuum(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp set lock_timeout = '1500ms' as $$
begin
  if not meta.holds_up_writers() then
    execute format('lock table %s in share update exclusive mode', p_table);
  end if;
exception when lock_not_available or deadlock_detected or insufficient_privilege or undefined_table then
  null;
end $$;
