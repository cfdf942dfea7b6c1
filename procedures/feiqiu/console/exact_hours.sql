create or replace function dws.exact_hours(p_seconds numeric, p_units text[] default '{h,min,s}')
returns text language sql immutable parallel safe as $$
  select case when p_seconds % 36 = 0 then trim_scale(round(p_seconds / 3600, 2)) || ' ' || p_units[1]
    else '(' || concat_ws(' ', nullif(div(p_seconds, 3600), 0) || ' ' || p_units[1],
      nullif(div(p_seconds % 3600, 60), 0) || ' ' || p_units[2], nullif(p_seconds % 60, 0) || ' ' || p_units[3]) || ')'
  end
$$;
comment on function dws.exact_hours is
  'A time without rounding, so that a formula gives its amount to the cent: 1.25 h, or else (1 h 20 min 5 s).';
