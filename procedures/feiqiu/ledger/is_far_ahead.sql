create or replace function dws.is_far_ahead(p_day date, p_today date)
returns boolean language sql immutable parallel safe as $$
  select p_day > p_today + 7
$$;
comment on function dws.is_far_ahead is 'Whether a ledger''s date is so far in the future that it may be mistyped.';
