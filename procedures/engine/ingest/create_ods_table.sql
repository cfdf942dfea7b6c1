create or replace function meta.create_ods_table(p_entity text, p_description text)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  execute format($sql$
    create table ods.%1$I (
      site_id bigint not null,
      record_key text collate "C" not null,
      observed_at timestamptz not null,
      seq bigint not null default nextval('meta.ods_seq'),
      is_delete boolean not null default false,
      content_hash uuid,
      record_time timestamp,
      fetch_id bigint,
      source text,
      fields text[],
      payload json
    );
    alter table ods.%1$I alter fields set storage main, alter payload set storage main;
    create index on ods.%1$I (site_id, record_key, observed_at, seq);
    create index on ods.%1$I (site_id, record_time) where record_time is not null;
    comment on table ods.%1$I is %2$L;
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
    comment on column ods.%1$I.payload is 'The record, whole; NULL when it went missing.'
  $sql$, p_entity, coalesce(p_description, p_entity) || ': one row per version of a record, append only.');

  begin
    execute format('alter table ods.%I alter payload set compression lz4', p_entity);
  exception when feature_not_supported then
    -- The built-in compression would take longer than the rest of a load.
    execute format('alter table ods.%I set (toast_tuple_target = 8160)', p_entity);
  end;
end $$;

comment on function meta.create_ods_table is 'Creates the history table of one entity.';
