create or replace function dws.lookback_override()
returns integer language plpgsql stable set search_path = '' as $$
declare
  v_days text := etl.param('run.index_lookback_days');
begin
  if v_days !~ '^0*[1-9][0-9]{0,3}$' then
    raise exception 'run.index_lookback_days is %: use a whole number of days from 1 to 9999', quote_literal(v_days) using errcode = 'invalid_parameter_value';
  end if;
  return v_days::integer;
end $$;
comment on function dws.lookback_override is 'The running request''s run.index_lookback_days; NULL if it has none.';

select etl.register_param(
  'run.index_lookback_days', 'count', 'Overrides lookback_days_recency of WBI and NCI for one request');
