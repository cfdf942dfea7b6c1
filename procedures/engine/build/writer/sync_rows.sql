create or replace function meta.sync_rows(
  p_target regclass, p_wanted text, p_columns text[], p_identity text[], p_link text, p_site_id bigint, p_keys text[],
  out loaded bigint, out updated bigint, out deleted bigint, out days datemultirange, out span tstzmultirange, out keys text[]
)
-- A table that was filled a moment ago looks empty to the planner, which would then scan it once per key.
language plpgsql set search_path = '' set enable_seqscan = off set enable_sort = off set jit = off set work_mem = '16MB' as $$
begin
  execute meta.sync_sql(p_target, p_wanted, p_columns, p_identity, p_link, p_keys is not null, p_keys is null and meta.lacks_site(p_target, p_site_id))
  into loaded, updated, deleted, days, span, keys
  using p_site_id, p_keys;
end $$;

comment on function meta.sync_rows is
  'Makes the stored rows of some keys (NULL: of the site) equal a query''s, writing only those that differ. p_identity tells rows apart, the key column first. Returns the counts, and the days, times and link values that changed.';
