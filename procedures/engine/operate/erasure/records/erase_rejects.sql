-- Deletes the rejects of an entity at a site that are about an erased person: all, or those of one task.
create or replace function meta.erase_rejects(p_entity text, p_site_id bigint, p_task_code text default null)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
  delete from meta.etl_reject as r
  using meta.etl_person_place as p, meta.etl_endpoint as e
  where e.entity = p_entity and p.table_name = format('ods.%I', p_entity)
    and r.entity = p_entity and r.site_id = p_site_id and r.task_code = coalesce(p_task_code, r.task_code)
    and (meta.is_erased_record(p.kind, case p.id_field when '@parent' then e.parent_entity else p_entity end,
        p_site_id, r.record_key)
      or etl.is_erased(p.kind, meta.field_text(r.payload::jsonb, e.record_path, p.id_field), p_site_id));
end $$;
