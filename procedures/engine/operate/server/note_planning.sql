-- Planning must see all that was planned at its site before, which a transaction above read committed may not.
-- Since everyone who plans writes this row, PostgreSQL then raises the serialization failure that such a caller
-- expects. The caller holds the site's lock.
create or replace function meta.note_planning(p_pipeline text, p_site_id bigint)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  insert into meta.etl_planning as p (pipeline, site_id, planned_by)
  values (p_pipeline, p_site_id, pg_current_xact_id())
  on conflict (pipeline, site_id) do update set planned_by = excluded.planned_by
  where p.planned_by <> excluded.planned_by;
end $$;
