-- The sites that a request means: the one named, else those of its files, else all of the pipeline's.
create or replace function meta.choose_sites(p_pipeline text, p_site_id bigint, p_inputs jsonb)
returns bigint[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  c_sites_shown constant integer := 20;
  v_all bigint[];
begin
  if exists (select from meta.etl_site where pipeline = p_pipeline and site_id = p_site_id) then
    return array[p_site_id];
  end if;

  v_all := array(select site_id from meta.etl_site where pipeline = p_pipeline order by site_id);
  if v_all = '{}' and p_site_id is null then
    raise exception 'the pipeline % has no site yet: add one with strata run --store-id N, or etl.add_site', p_pipeline
      using errcode = 'invalid_parameter_value';
  elsif p_site_id is not null then
    raise exception 'unknown site %: the pipeline % has %; add one with etl.add_site or strata run --store-id',
      p_site_id, p_pipeline, coalesce(nullif(array_to_string(v_all[:c_sites_shown], ', '), ''), 'none')
      using errcode = 'invalid_parameter_value';
  end if;

  if p_inputs is not null then
    return array(select distinct site_id from jsonb_to_recordset(p_inputs) as i (site_id bigint));
  end if;
  return v_all;
end $$;
