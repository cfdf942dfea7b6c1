-- The names that the current release's files give to a declaration such as etl.register_check, and that p_files no longer do.
-- Only a name written out in the call counts as given, so any mention keeps it in a file that computes some names.
create or replace function meta.no_longer_declared(p_calls text, p_argument text, p_files jsonb)
returns setof text language sql stable set search_path = pg_catalog, pg_temp as $$
  with file as (
    select is_next, regexp_replace(body, '^\s*--.*$', '', 'gn') as body
    from (
      select false, body from meta.etl_release_file where release_id = (select max(release_id) from meta.etl_release)
      union all
      select true, f ->> 'body' from jsonb_array_elements(p_files) as f
    ) as f (is_next, body)
    where body ~* format('etl\.(%s)\s*\(', p_calls)
  ), declaration as (
    select is_next, body,
      (regexp_match(call, format($re$^etl\.(?:%s)\s*\((?:\s*|[^;]*\m%s\s*(?:=>|:=)\s*)'((?:[^']|'')+)'\s*(\|\|)?$re$, p_calls, p_argument), 'i')) as m
    from file, regexp_split_to_table(body, '(?=\metl\.\w+\s*\()', 'i') as call
    where call ~* format('^etl\.(%s)\s*\(', p_calls)
  )
  select distinct replace(d.m[1], '''''', '''')
  from declaration as d
  where not d.is_next and d.m is not null and not exists (
    select from declaration as next
    where next.is_next and (lower(next.m[1]) = lower(d.m[1])
      or (next.m is null or next.m[2] is not null) and strpos(lower(next.body), '''' || lower(d.m[1]) || '''') > 0))
$$;
