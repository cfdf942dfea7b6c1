-- The second step of the proof: if limiting one table to a value of its column limits every scan of another, a changed
-- row of that other bears on the result only through the first one's rows with that value. So an order's line leads
-- to the order, and the order to its day.
create or replace function meta.table_ties(p_sql text, p_tables text[])
returns table (source text, expressions text[], columns text[], tied_to text, tied_column text, tied_type text)
language sql set search_path = pg_catalog, pg_temp as $$
  with joinable as materialized (
    select t.name as tied_to, 'pg_temp.strata_source_' || t.number as stand_in, c.name, c.slice_type
    from unnest(p_tables) with ordinality as t (name, number), unnest(meta.query_columns(t.name::regclass)) as c
    where cardinality(p_tables) > 1 and c.slice_type is not null and strpos(p_sql, quote_ident(c.name)) > 0
  )
  select s.source, s.expressions, s.columns, j.tied_to, j.name, j.slice_type
  from joinable as j, meta.probed_sources(
    meta.replace_table(p_sql, j.stand_in,
      format('(select * from %s where %I = meta.slice_value(null::%s))', j.stand_in, j.name, j.slice_type)),
    p_tables) as s
  where s.source <> j.tied_to
$$;
