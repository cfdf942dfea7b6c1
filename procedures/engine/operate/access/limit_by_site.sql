-- Lets readers see only their sites' rows of a table. A row of no site is for those who may read all sites.
create or replace function meta.limit_by_site(p_table regclass)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_type text := meta.column_type(p_table, 'site_id');
  v_site text := case
    when exists (select from meta.etl_task_config as t join meta.etl_pipeline as p on p.name = t.pipeline
                 where p_table::text = any (t.targets) and not p.has_sites) then '0'
    when v_type in ('bigint', 'integer', 'smallint') then 'coalesce(site_id, -1)'
    -- A value that does not spell a site's number is of no site. A bare cast would round it, or fail.
    when v_type ~ '^numeric(\(.*\))?$' then
      'case when site_id = trunc(site_id) and abs(site_id) <= 9223372036854775807 then site_id else -1 end'
    when v_type in ('text', 'character varying') then
      $sql$case when site_id collate "C" ~ '^(0|[1-9][0-9]{0,17})$' then site_id else '-1' end$sql$
    else '(-1)' end;
begin
  perform meta.check_not_distributed(p_table);
  if not (select relrowsecurity from pg_class where oid = p_table) then
    execute format('alter table %s enable row level security', p_table);
    execute format('drop policy if exists strata_as_granted on %1$s; create policy strata_as_granted on %1$s using (true)', p_table);
  end if;
  if not exists (
    select from pg_policy
    where polrelid = p_table and polname = 'strata_own_sites' and obj_description(oid, 'pg_policy') = 'By ' || v_site)
  then
    execute format('drop policy if exists strata_own_sites on %1$s;
      create policy strata_own_sites on %1$s as restrictive using (%2$s::bigint <@ (select etl.readable_sites()));
      comment on policy strata_own_sites on %1$s is %3$L', p_table, v_site, 'By ' || v_site);
  end if;
end $$;
