create or replace function dws.index_parameters(p_index_type text, p_site_id bigint, p_as_of date)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  -- Segments, recharge and value are common to both member indices, so NCI follows WBI in those unless it has a row of its own.
  v_common constant text[] := '{lookback_days_recency, visit_lookback_days, new_visit_threshold, new_days_threshold,
    enable_stop_high_balance_exception, high_balance_threshold, h_recharge, amount_base_M0, balance_base_B0}';
begin
  return (select jsonb_object_agg(param_name, default_value) from dws.v_index_defaults where index_type = p_index_type) || (
    select coalesce(jsonb_object_agg(param_name, trim_scale(param_value)), '{}')
    from (
      select distinct on (param_name) param_name, param_value
      from dws.cfg_index_parameters
      where (index_type = p_index_type or p_index_type = 'NCI' and index_type = 'WBI' and param_name = any (v_common))
        and (site_id = p_site_id or site_id is null)
        and effective_from <= p_as_of and p_as_of <= coalesce(effective_to, 'infinity')
      order by param_name, index_type <> p_index_type, site_id nulls last, effective_from desc) as chosen);
end $$;
comment on function dws.index_parameters is 'All the parameters of an index that are in force for a site on a day, by name.';
