-- Moves when a table's trigger for edits is disabled, even for a while. NULL if it has none.
create or replace function meta.edit_trigger_version(p_table oid)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp set enable_seqscan = off as $$
begin
  return (select concat(xmin, ':', cmin) from pg_trigger where tgrelid = p_table and tgname = 'strata_edit');
end $$;
