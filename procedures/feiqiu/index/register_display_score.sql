create or replace function dws.register_display_score(
  index_type text, task_code text, target regclass, raw_column text default 'raw_score', display_column text default 'display_score')
returns void language plpgsql set search_path = '' as $$
declare
  v_missing text := (
    select string_agg(name, ', ' order by name) from unnest(array['site_id', 'stat_date', raw_column, display_column]) as name
    where not exists (select from pg_catalog.pg_attribute where attrelid = target and attname = name));
begin
  if v_missing is not null then
    raise exception 'the display score % needs these columns in %: %', index_type, target, v_missing using errcode = 'undefined_column';
  end if;
  insert into dws.cfg_display_score as s
  values (index_type, upper(task_code), target::text, raw_column, display_column)
  on conflict on constraint cfg_display_score_pkey do update
  set task_code = excluded.task_code, target = excluded.target,
    raw_column = excluded.raw_column, display_column = excluded.display_column
  where s is distinct from excluded; -- Every deploy declares it again, which must make nothing stale.
end $$;
comment on function dws.register_display_score is 'Has a snapshot task whose worker is smooth fill a 0..10 column from a raw one, after its procedure.';
