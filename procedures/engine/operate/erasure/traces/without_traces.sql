-- A text in which each of some values, where it is not part of a longer word or number, has been replaced.
create or replace function meta.without_traces(p_text text, p_traces text[])
returns text language plpgsql immutable strict set search_path = pg_catalog, pg_temp as $$
declare
  v_trace text;
begin
  for v_trace in
    select trace from unnest(p_traces) as trace where strpos(lower(p_text), lower(trace)) > 0
    order by length(trace) desc
  loop
    p_text := regexp_replace(p_text, '(?<![0-9a-z])' || meta.regexp_for(v_trace) || '(?![0-9a-z])',
      '[erased]', 'gi');
  end loop;
  return p_text;
end $$;
