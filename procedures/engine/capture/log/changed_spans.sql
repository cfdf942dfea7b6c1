-- When, and under which keys, rows of a watched table changed for each of some sites: the rows of log entries, or all
-- rows of p_part. A site with no such row is left out. The span is open if the table has no time, and empty if these
-- rows have none. keys is NULL unless each row has one.
create or replace function meta.changed_spans(
  p_table_name text, p_sites meta.etl_site[], p_entries meta.etl_change[], p_part regclass default null)
returns table (site meta.etl_site, span tstzmultirange, keys text[])
language plpgsql stable set search_path = pg_catalog, pg_temp
-- Keys are text, whatever the connection's styles. The estimates would have the query compiled.
set timezone = 'UTC' set datestyle = 'ISO, YMD' set jit = off as $$
declare
  v_facts record := meta.row_facts_sql(p_table_name);
  v_site text := coalesce(v_facts.site, 'null::bigint');
  v_key text := (
    select format('r.%I::text', name) from meta.captured_columns(p_table_name) where use = 'key' and p_part is null);
  v_wants_all_sites boolean := exists (
    select from unnest(p_sites) as s join meta.etl_pipeline as p on p.name = s.pipeline where not p.has_sites);
  v_rows text := format('select distinct %s as site_id, %s as slot, %s as key from %s%s',
    v_site, coalesce(v_facts.slot, 'null::timestamp'), coalesce(v_key, 'null::text'),
    meta.changed_rows_sql(p_table_name, p_part), v_facts.joins);
begin
  if not v_wants_all_sites then
    v_rows := v_rows || format(' where %1$s = any ($4) or %1$s is null', v_site);
  end if;
  -- A row of no site counts for every site, and a pipeline without sites counts every row.
  return query execute format($sql$
    with changed_row as materialized (%s), -- Citus takes no rollup over a distributed table.
    changed as (
      select grouping(site_id) = 1 as is_total, site_id,
        array_agg(distinct slot) filter (where slot is not null) as slots,
        case when count(key) = count(*) then array_agg(distinct key collate "C") end as keys
      from changed_row group by rollup (site_id) having count(*) > 0
    )
    select s, case when $3 is null then '{(,)}' else meta.span_of_slots(c.slots, $3, s) end, c.keys
    from unnest($2) as s
    join meta.etl_pipeline as p on p.name = s.pipeline
    join changed as c on c.is_total <> p.has_sites and coalesce(c.site_id = s.site_id, true)$sql$, v_rows)
  using p_entries, p_sites, v_facts.time_type, array(select s.site_id from unnest(p_sites) as s);
end $$;
