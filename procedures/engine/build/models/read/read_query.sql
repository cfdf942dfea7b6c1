-- Finds out what a model's query gives and reads:
--   sql            The query as printed, with views and CTEs inlined.
--   tables         Those that it names, directly or through views.
--   hidden_tables  Those that its functions name. No plan shows how they are read.
--   is_opaque      A function makes up its SQL as it runs, so it may read any table.
--   outside_call   A function that looks outside the tables, such as dblink or current_setting.
create or replace function meta.read_query(p_query text)
returns meta.model_query language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_clock constant text := '\m(now|(statement|transaction|clock)_timestamp|timeofday)\s*\(|'
    '\m(current_(date|time|timestamp)|localtime|localtimestamp)\M|\mage\s*\(([^(),]|\([^()]*\))*\)';
  -- These are read when a query is parsed, so they show only in what was written.
  c_clock_words constant text := '''(now|today|tomorrow|yesterday)''';
  c_outside constant text := '\m(dblink\w*|pg_(read|stat|ls)_\w+|pg_\w*_size|nextval|currval|current_setting)\s*\(';
  v_view regclass := meta.create_query_view(p_query);
  v_query meta.model_query;
  v_code text;
  v_sources text;
begin
  v_query.columns := meta.query_columns(v_view);
  v_query.sql := meta.inline_ctes(meta.print_query(v_view));

  with reached as materialized (
    select * from meta.reached_objects(v_view)
  ), relation as (
    select c.oid::regclass::text as name, c.relkind, r.is_in_function, meta.is_plain_view(c.oid) as is_view
    from reached as r join pg_class as c on r.class = 'pg_class'::regclass and c.oid = r.object
    where c.relkind in ('r', 'p', 'v', 'm', 'f', 'S')
  ), function as (
    select distinct p.oid::regprocedure::text as name, l.lanname, p.provolatile = 'v' and p.proretset as gives_any_rows,
      concat_ws(' ', meta.function_code(p.oid), meta.code_of(defaults)) as code,
      concat(coalesce(pg_get_function_sqlbody(p.oid),
          case when l.lanname in ('sql', 'plpgsql') then meta.essence_of(p.prosrc) else p.prosrc end),
        defaults, p.proisstrict, p.proconfig,
        (select agginitval from pg_aggregate where aggfnoid = p.oid)) as source
    from reached as r
    join pg_proc as p on r.class = 'pg_proc'::regclass and p.oid = r.object
    join pg_language as l on l.oid = p.prolang
    cross join pg_get_expr(p.proargdefaults, 0) as defaults
  ), text (code, source) as (
    select code, name || source from function
    union all
    select meta.code_of(definition), definition from relation, pg_get_viewdef(name::regclass) as definition
    where is_view and is_in_function
  )
  select
    array(select distinct name from relation where not is_view and not is_in_function order by 1),
    array(select distinct name from relation where not is_view and is_in_function order by 1),
    array(select name from relation union select name from function order by 1),
    (select min(name) from function
     where lanname not in ('sql', 'plpgsql', 'internal') and (lanname <> 'c' or gives_any_rows)),
    concat_ws(' ', meta.code_of(v_query.sql), string_agg(code, ' ')), string_agg(source, ' ' order by source)
  into v_query.tables, v_query.hidden_tables, v_query.objects, v_query.outside_call, v_code, v_sources
  from text;

  v_query.reads_clock := v_code ~ c_clock or concat(p_query, v_sources) ~* c_clock_words;
  v_query.is_opaque := v_code ~ '\m(execute|\w+_to_xml\w*|crosstab\d?|ts_stat)\M';
  v_query.outside_call := coalesce(v_query.outside_call, substring(v_code from c_outside));
  v_query.meaning := meta.checksum(concat(v_query.sql, v_sources, v_query.columns));
  return v_query;
end $$;
