-- It goes by words and parses nothing, so it may find a name too many, but misses only what dynamic SQL puts together.
create or replace view meta.routine_statements as
with routines as materialized (
  select p.oid, lower(p.proname) as name, p.prolang
  from pg_catalog.pg_proc as p
  where p.pronamespace in (select oid from pg_catalog.pg_namespace where meta.holds_data(oid))
    and p.prolang in (select oid from pg_catalog.pg_language where lanname in ('sql', 'plpgsql'))
), statements as materialized (
  select r.oid as routine, s.position, s.text
  from routines as r
  join pg_catalog.pg_proc as p using (oid)
  cross join string_to_table(
    regexp_replace(lower(coalesce(pg_get_function_sqlbody(p.oid), p.prosrc)), e'--[^\n]*|"', '', 'g'), ';')
    with ordinality as s (text, position)
), words as (
  select routine, position, word, false as is_written
  from statements, string_to_table(translate(text, e'\n\r\t(),.:''%=', '           '), ' ') as word
  where word <> ''
  union all
  select routine, position, split_part(found[1], '.', -1), true
  from statements, regexp_matches(text, '(?:insert\s+into|merge\s+into|delete\s+from|update)\s+([\w.]+)', 'g') as found
), names as (
  select lower(relname) as word, oid::regclass::text as table_name, null::oid as callee from pg_catalog.pg_class
  where relkind in ('r', 'p', 'v', 'm', 'f') and not relispartition
    and relnamespace in (select oid from pg_catalog.pg_namespace where meta.holds_data(oid))
  union all
  select name, null, oid from routines
)
select routine, position,
  coalesce(array_agg(distinct table_name) filter (where table_name is not null), '{}') as tables,
  coalesce(array_agg(distinct table_name) filter (where table_name is not null and is_written), '{}') as written,
  coalesce(array_agg(distinct callee) filter (where callee is not null), '{}') as callees
from words join names using (word)
group by routine, position;
comment on view meta.routine_statements is
  'One row per statement of a routine outside the engine: the tables that it names and writes, and what it calls.';
