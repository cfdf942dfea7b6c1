-- It is in seconds, so that adding it to a moment does not depend on the time zone.
create or replace function meta.span_length(p_span tstzmultirange)
returns interval
language plpgsql immutable
set search_path = pg_catalog, pg_temp
as $$
begin
  return (
    select make_interval(secs => coalesce(sum(extract(epoch from upper(r) - lower(r))), 0)) from unnest(p_span) r);
end $$;

comment on function meta.span_length is 'How much time a finite span holds.';
