create or replace function dws.month_after(p_day date)
returns date language sql immutable parallel safe as $$
  select (date_trunc('month', p_day::timestamp) + interval '1 month')::date
$$;
comment on function dws.month_after is 'The first day of the month after a day''s.';
