create or replace function meta.column_list(p_columns text[], p_prefix text default '') returns text
language plpgsql immutable set search_path = '' set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select string_agg(p_prefix || quote_ident(c.name), ', ' order by c.n)
    from unnest(p_columns) with ordinality c (name, n));
end $$;

comment on function meta.column_list is
  'Quoted column names, separated by commas, each after a prefix such as an alias and its dot.';
