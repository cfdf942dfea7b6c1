create or replace function dws.display_settings(
  p_index_type text, p_site_id bigint, p_as_of date,
  out compression_mode integer, out percentile_lower float8, out percentile_upper float8, out ewma_alpha float8,
  out previous_low float8, out previous_high float8)
language plpgsql stable set search_path = '' as $$
declare
  v_parameters jsonb := dws.index_parameters(p_index_type, p_site_id, p_as_of);
  v_previous dws.dws_index_percentile_history;
begin
  compression_mode := v_parameters ->> 'compression_mode';
  percentile_lower := v_parameters ->> 'percentile_lower';
  percentile_upper := v_parameters ->> 'percentile_upper';
  ewma_alpha := v_parameters ->> 'ewma_alpha';

  select * into v_previous from dws.dws_index_percentile_history
  where site_id = p_site_id and index_type = p_index_type and stat_date < p_as_of and stat_date >= p_as_of - 7
  order by stat_date desc limit 1;
  if v_previous.compression_mode = compression_mode and v_parameters ->> 'use_smoothing' = '1' then
    previous_low := v_previous.smoothed_low;
    previous_high := v_previous.smoothed_high;
  end if;
end $$;
comment on function dws.display_settings is 'How an index is scaled on a day, with the smoothed percentiles to carry on from; those are NULL when smoothing starts afresh.';
