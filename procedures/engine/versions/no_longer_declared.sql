-- The names that the current release's files give to a declaration such as etl.register_check, and that p_files no longer do.
-- Only a name written out in the call counts as given, and any mention in a file that makes such calls keeps it.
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
  )
  select distinct replace(m[1], '''''', '''')
  from file,
    regexp_split_to_table(body, '(?=\metl\.\w+\s*\()', 'i') as call,
    regexp_match(call, format($re$^etl\.(?:%s)\s*\((?:\s*|[^;]*\m%s\s*(?:=>|:=)\s*)'((?:[^']|'')+)'$re$, p_calls, p_argument), 'i') as m
  where not is_next and m is not null
    and not exists (select from file as other where other.is_next and strpos(lower(other.body), '''' || lower(m[1]) || '''') > 0)
$$;
