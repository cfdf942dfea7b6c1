-- Where the last so much time of a span begins, not counting its gaps. A shorter span gives its own start.
create or replace function meta.start_of_last(p_length interval, p_span tstzmultirange)
returns timestamptz language sql stable set search_path = pg_catalog, pg_temp as $$
  select min(greatest(lower(r), upper(r) - (p_length - later)))
  from (
    select r, sum(upper(r) - lower(r)) over (order by r desc) - (upper(r) - lower(r)) as later
    from unnest(p_span) as r
  ) as stretch
  where later < p_length
$$;
