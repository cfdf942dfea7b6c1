-- Moments at short steps through all the time that may be rounded to p_value, each with bounds that reach past its
-- neighbours, and past any change of the clocks.
create or replace function meta.times_around(p_value timestamptz, p_unit interval, p_margin interval)
returns table (moment timestamptz, since timestamptz, until timestamptz) language sql stable as $$
  select m.moment, m.moment - s.step - interval '2 hours', m.moment + s.step + interval '2 hours'
  from (select greatest(p_unit / 24, interval '15 minutes')) as s (step),
    pg_catalog.generate_series(-ceil(extract(epoch from p_margin) / extract(epoch from s.step))::integer,
      ceil(extract(epoch from p_unit + p_margin) / extract(epoch from s.step))::integer) as n,
    lateral (select p_value + n * s.step) as m (moment)
$$;
