create or replace procedure dws.keep_percentiles(p_day dws.dws_index_percentile_history)
language plpgsql set search_path = '' as $$
begin
  -- Scores under one request's own parameters must not steer the days that follow.
  if etl.is_overridden() then
    return;
  end if;
  delete from dws.dws_index_percentile_history where site_id = p_day.site_id and index_type = p_day.index_type and stat_date = p_day.stat_date;
  insert into dws.dws_index_percentile_history select (p_day).* where p_day.score_count > 0;
end $$;
comment on procedure dws.keep_percentiles is 'Stores the percentiles of the running window''s as-of day. A day with no score above 0 has none.';
