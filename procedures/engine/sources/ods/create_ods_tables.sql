create or replace function meta.create_ods_tables(p_entity text, p_description text)
returns void
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
begin
  if to_regclass(format('ods.%I', p_entity)) is not null then
    raise exception 'ods.% exists already', p_entity
      using errcode = 'duplicate_table', hint = 'Choose another entity name.';
  end if;

  if to_regclass(meta.ods_rows(p_entity)) is null then
    perform meta.check_may_create(format('ods.%I', p_entity));
    execute format($sql$
      create table %1$s (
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
        whole_payload json,
        template_id uuid,
        template_values text
      );
      alter table %1$s alter fields set storage main, alter whole_payload set storage main,
        alter template_values set storage main;
      create unique index on %1$s (site_id, record_key, observed_at, seq);
      create index on %1$s (site_id, record_time) where record_time is not null;
      create table %2$s (site_id bigint, template_id uuid, template text not null, primary key (site_id, template_id))
      with (toast_tuple_target = 8160)
    $sql$, meta.ods_rows(p_entity), meta.ods_templates(p_entity));
    perform meta.give_replica_identity(meta.ods_rows(p_entity)::regclass);

    begin
      execute format(
        'alter table %s alter whole_payload set compression lz4, alter template_values set compression lz4',
        meta.ods_rows(p_entity));
    exception when feature_not_supported then
      -- The built-in compression would take longer than the rest of a load.
      execute format('alter table %s set (toast_tuple_target = 8160)', meta.ods_rows(p_entity));
    end;
  end if;

  perform meta.define_ods_view(p_entity);
  execute format('comment on view ods.%I is %L', p_entity,
    coalesce(p_description, p_entity) || ': one row per version of a record, append only.');
end $$;

comment on function meta.create_ods_tables is
  'Creates the history of one entity: the view ods.<entity> and the two tables behind it.';
