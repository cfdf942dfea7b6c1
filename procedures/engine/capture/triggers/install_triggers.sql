-- One short try at giving a watched table the triggers that Strata's role may. False if the table was busy.
-- The caller commits soon: until then, the table's writers wait.
create or replace function meta.install_triggers(p_table_name text)
returns boolean language plpgsql set search_path = pg_catalog, pg_temp
set jit = off -- The estimates for its functions would have it compiled.
as $$
declare
  v_statements text[];
  v_lock_counts integer[];
  v_is_done boolean := true;
begin
  perform meta.lock_watch(p_table_name);
  if not exists (select from meta.etl_watch where table_name = p_table_name and is_active) then
    return true;
  end if;

  select array_agg(s.step order by m.ordinality, s.ordinality),
    array_agg(s.lock_count order by m.ordinality, s.ordinality)
  into v_statements, v_lock_counts
  from meta.missing_triggers(p_table_name) with ordinality as m,
    meta.guest_steps(m.statement, m.tables, 'share row exclusive') with ordinality as s
  where m.is_allowed;
  if v_statements is not null then
    perform meta.write_capture_function(p_table_name);
    perform meta.displace_autovacuum(meta.table_behind(meta.find_table(p_table_name)));
    v_is_done := meta.run_as_guest(v_statements, v_lock_counts);
    update meta.etl_watch set tried_at = clock_timestamp() where table_name = p_table_name and not v_is_done;
  end if;
  perform meta.review_watch(p_table_name);
  -- The writers of a table with many parts have waited long enough. A worker does this for it later.
  if v_statements is not null and v_is_done then
    perform meta.add_optional_triggers(p_table_name)
    where (select count(*) <= 50 from meta.table_parts(meta.table_behind(meta.find_table(p_table_name))));
  end if;
  return v_is_done;
end $$;
