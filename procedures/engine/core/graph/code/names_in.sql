-- The routines, views and tables that some code names. They are found in its text, since PostgreSQL records nothing of
-- what a PL/pgSQL body uses. A name without a schema stands for all of that name outside the engine.
-- "uses" also has what the code seems to call but does not exist, so that its creation is noticed.
create or replace function meta.names_in(p_code text, out uses text[], out tables text[])
language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan set jit = off set enable_seqscan = off -- It must only probe the catalog.
as $$
declare
  -- A call's name keeps its opening bracket.
  v_words text := replace(regexp_replace(lower(p_code), '[][\s!-#%-'')-\-/:-@\\^`{-~]+', ' ', 'g'), '(', '( ');
begin
  with word as (
    select rtrim(word, '(') as word, bool_or(word like '%(') as is_called
    from string_to_table(v_words, ' ') as word group by 1
  ), mention (schema_name, bare_name, is_called) as materialized (
    select case when word like '%.%' then nullif(split_part(word, '.', -2), '')::name end,
      split_part(word, '.', -1)::name, is_called
    from word
    union all
    select null, replace(quoted[1], '""', '"')::name, false
    from regexp_matches(p_code, '"((?:[^"\n]|"")+)"', 'g') as quoted where strpos(p_code, '"') > 0
  ), object as materialized (
    select m.schema_name, m.bare_name, o.is_code, o.is_table, o.schema_oid,
      (select nspname from pg_namespace where oid = o.schema_oid)
    from mention as m
    cross join lateral (
      select p.pronamespace, p.prokind in ('f', 'p') and p.oid >= 16384 -- Those below are PostgreSQL's own.
        and (select true from pg_depend as d
          where d.classid = p.tableoid and d.objid = p.oid and d.deptype = 'e') is null, false
      from pg_proc as p where p.proname = m.bare_name
      union all
      select c.relnamespace, c.relkind = 'v'
          and (c.relnamespace <> 'ods'::regnamespace or c.oid not in (select view_oid from meta.ods_storage)),
        c.relkind in ('r', 'p', 'v', 'm', 'f')
      from pg_class as c where c.relname = m.bare_name
      offset 0
    ) as o (schema_oid, is_code, is_table)
  ), named (name, is_code, is_table) as (
    select format('%I.%I', nspname, bare_name), is_code, is_table from object
    where schema_name = nspname and nspname in ('etl', 'meta')
      or nspname = coalesce(schema_name, nspname) and meta.holds_data(schema_oid)
    union all
    select format('%I.%I', n.nspname, m.bare_name), true, false
    from mention as m join pg_namespace as n on n.nspname = coalesce(m.schema_name, 'public')
    where m.bare_name ~ '^[^0-9$]' and meta.holds_data(n.oid)
      and (m.schema_name is not null or m.is_called and m.bare_name not in (select k.word from pg_get_keywords() as k))
      and not exists (
        select from object as o where o.bare_name = m.bare_name and o.nspname = coalesce(m.schema_name, o.nspname))
  )
  select coalesce(array_agg(distinct name) filter (where is_code), '{}'),
    coalesce(array_agg(distinct name) filter (where is_table), '{}')
  into uses, tables from named;
end $$;
