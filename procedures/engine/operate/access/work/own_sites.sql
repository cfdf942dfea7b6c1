-- Those of a pipeline's sites that the caller may ask work for. It must be one at least.
create or replace function meta.own_sites(p_pipeline text, p_sites bigint[])
returns bigint[] language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_allowed int8multirange := meta.work_sites();
  v_own bigint[] := array(select site_id from unnest(p_sites) as site_id where site_id <@ v_allowed);
begin
  if v_own = '{}' and p_sites <> '{}' then
    raise exception 'permission denied for % of the pipeline %',
      case cardinality(p_sites) when 1 then 'the site ' || p_sites[1] else 'every site' end, p_pipeline
      using errcode = 'insufficient_privilege', hint = 'The owner gives a role its sites with etl.set_sites.';
  end if;
  return v_own;
end $$;
