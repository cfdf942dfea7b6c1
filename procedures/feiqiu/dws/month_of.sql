create or replace function dws.month_of(p_day date)
returns date language sql immutable parallel safe as $$
  select date_trunc('month', p_day::timestamp)::date
$$;
comment on function dws.month_of is 'The first day of a day''s month.';
