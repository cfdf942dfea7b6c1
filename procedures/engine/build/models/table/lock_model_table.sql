-- One short try at having a model's table alone, since its readers queue behind whoever waits for that. The error ST010
-- says that it is in use. A deploy has its own limit on waiting, and its own further tries.
create or replace function meta.lock_model_table(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if meta.is_deploying() then
    return;
  end if;
  perform meta.displace_autovacuum(p_table);
  if not meta.run_as_guest(array[format('lock table %s in access exclusive mode', p_table)], '{1}') then
    raise exception 'another transaction is using the table %', p_table using errcode = 'ST010';
  end if;
end $$;
