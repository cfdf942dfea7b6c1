-- What the procedure of a task with this grain takes.
create or replace function meta.argument_types(p_grain text)
returns text language sql immutable as $$
  select case
    when p_grain = 'hour' then '(bigint, timestamptz, timestamptz)'
    when p_grain in ('day', 'week', 'month') then '(bigint, date, date)'
    when p_grain = 'keys' then '(bigint, text[])'
    else '(bigint)'
  end
$$;
