create or replace function meta.define_ods_view(p_entity text)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  execute format($sql$
    create or replace view ods.%1$I %5$s as
    select site_id, record_key, observed_at, seq, is_delete, content_hash, record_time, fetch_id, source, fields,
      %4$s as payload
    from %2$s as o;
    create or replace trigger write_row instead of insert or update or delete on ods.%1$I
    for each row execute function meta.write_ods_row();

    comment on column ods.%1$I.site_id is 'The site that was asked for.';
    comment on column ods.%1$I.record_key is 'The record''s key in its source.';
    comment on column ods.%1$I.observed_at is 'When the source showed this version.';
    comment on column ods.%1$I.seq is 'Order of writing: at equal observed_at the highest holds.';
    comment on column ods.%1$I.is_delete is 'The record went missing, or says that it is deleted.';
    comment on column ods.%1$I.content_hash is 'Hash of the payload, whatever its key order and white space.';
    comment on column ods.%1$I.record_time is 'The record''s time field, on the site''s wall clock.';
    comment on column ods.%1$I.fetch_id is 'The row of meta.etl_fetch that showed this version.';
    comment on column ods.%1$I.source is 'api or file.';
    comment on column ods.%1$I.fields is 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';
    comment on column ods.%1$I.payload is 'The record, whole; NULL when it went missing.';
    comment on table %2$s is
      'The rows of ods.%1$s. Each has its payload whole, or as a template and the values for it.';
    comment on table %3$s is 'One row per site and text that payloads of ods.%1$s share, with %%s where they differ.'
  $sql$, p_entity, meta.ods_rows(p_entity), meta.ods_templates(p_entity), meta.payload_sql(p_entity, 'o.site_id'),
    (select 'with (' || array_to_string(reloptions, ', ') || ')'
      from pg_class where oid = to_regclass(format('ods.%I', p_entity))));
end $$;

comment on function meta.define_ods_view is
  'Has ods.<entity> show its rows with whole payloads, and take writes as a table does.';

select meta.define_ods_view(entity) from meta.etl_endpoint where to_regclass(format('ods.%I', entity)) is not null;
