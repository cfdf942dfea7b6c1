-- The time that the slots of meta.row_facts_sql stand for at a site. p_type is that of the column that they came from.
create or replace function meta.span_of_slots(p_slots timestamp[], p_type regtype, p_site meta.etl_site)
returns tstzmultirange language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_zone text := case p_type when 'timestamptz'::regtype then 'UTC' else p_site.time_zone end;
begin
  if p_type = 'date'::regtype then
    return meta.span_of_days(
      (select coalesce(range_agg(daterange(s::date, s::date + 1)), '{}') from unnest(p_slots) as s),
      p_site.time_zone, p_site.day_start);
  end if;
  return (
    select coalesce(range_agg(tstzrange(moment, moment + interval '15 minutes')), '{}')
    from unnest(p_slots) as s, lateral (select s at time zone v_zone) as m (moment));
end $$;
