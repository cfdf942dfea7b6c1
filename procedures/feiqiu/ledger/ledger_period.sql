create or replace function dws.ledger_period(p_first_day date, p_last_day date)
returns datemultirange language plpgsql immutable set search_path = '' as $$
begin
  if (p_first_day <= p_last_day) is not true then
    raise exception 'the period to replace needs a first and a last day, in that order'
      using errcode = 'invalid_parameter_value';
  end if;
  return datemultirange(daterange(p_first_day, p_last_day, '[]'));
end $$;
comment on function dws.ledger_period is 'The days from the first to the last, which must both be given.';
