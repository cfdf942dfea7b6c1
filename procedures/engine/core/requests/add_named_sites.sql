-- Adds the site that a command names, and those of its files.
create or replace function meta.add_named_sites(p_pipeline text, p_site_id bigint, p_inputs jsonb)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  if p_site_id <> 0
    and not (select has_sites from meta.etl_pipeline where name = p_pipeline)
    and (select bool_and(meta.column_type(table_oid, 'site_id') is null)
         from meta.task_targets where pipeline = p_pipeline)
  then
    raise exception 'the pipeline % has no sites, and none of its tables has a site_id: leave out --store-id',
      p_pipeline using errcode = 'invalid_parameter_value';
  end if;

  perform etl.add_site(site_id, p_pipeline)
  from (
    select p_site_id
    union
    select site_id from jsonb_to_recordset(p_inputs) as i (site_id bigint)
    order by 1
  ) as named (site_id)
  where site_id is not null;
end $$;
