create or replace function etl.register_mapping(
  code text, entity text, target text, kind text, fields text[], key_column text default 'record_key',
  dated_by text default null,
  link text default null, rows_from text default null, task_group text default null, optional boolean default false
) returns void
language plpgsql set search_path = '' as $$
#variable_conflict use_variable
declare
  v_mapping meta.etl_mapping := row(upper(code), entity, target::regclass, kind, key_column, dated_by, link, rows_from);
  v_source meta.etl_task_config;
  v_columns text[] := array(select unnest(fields[:][1:1]));
  v_procedure text := (select format('%s.%I', c.relnamespace::regnamespace, 'load_' || c.relname)
    from pg_class c where c.oid = target::regclass);
begin
  select t.* into v_source from meta.etl_endpoint e join meta.etl_task_config t using (task_code)
  where e.entity = entity;
  if not found then
    raise undefined_object using message = format(
      'unknown entity "%s": declare it with etl.register_endpoint, or choose from %s',
      entity, (select string_agg(e.entity, ', ' order by e.entity) from meta.etl_endpoint e));
  end if;
  perform meta.check_mapping(v_mapping, fields, v_source.pipeline);

  -- A deploy finds a task's routines by name in its source, so the comment makes a changed reader restate the task.
  execute format('create or replace procedure %s(p_site_id bigint, p_keys text[] default null) language plpgsql as %L',
    v_procedure, format(E'\nbegin\n  -- Reads with %s\n  call etl.load_mapping(%L, p_site_id, p_keys);\nend ',
      (select string_agg(distinct name, ', ' order by name)
        from unnest(array(select unnest(fields[:][3:3])) || rows_from) name), v_mapping.task_code));
  execute format('comment on procedure %s(bigint, text[]) is %L', v_procedure,
    format('Loads %s from ods.%s, as meta.etl_field maps it.', target, entity));

  perform etl.register_task(
    code => code, pipeline => v_source.pipeline, layer => 'DWD', grain => 'keys',
    procedure => v_procedure, target => v_mapping.target,
    depends_on => array[v_source.task_code], task_group => task_group, optional => optional,
    description => obj_description(target::regclass, 'pg_class'));

  insert into meta.etl_mapping as m select v_mapping.*
  on conflict on constraint etl_mapping_pkey do update
  set (entity, target, kind, key_column, dated_by, link, rows_from) =
    (excluded.entity, excluded.target, excluded.kind, excluded.key_column, excluded.dated_by, excluded.link,
      excluded.rows_from)
  where m is distinct from excluded;
  if found then
    perform etl.mark_stale(v_mapping.task_code);
  end if;

  delete from meta.etl_field f
  where f.task_code = v_mapping.task_code and f.declared <> '{}' and f.column_name <> all (v_columns);
  perform meta.declare_row('meta.etl_field',
    jsonb_build_object('task_code', v_mapping.task_code, 'column_name', fields[i][1]),
    jsonb_build_object('api_field', fields[i][2], 'reader', fields[i][3], 'need', fields[i][4]))
  from generate_subscripts(fields, 1) i;
  perform meta.cache_fields(v_mapping);
  perform meta.check_takes_blanks(p) from meta.etl_person_place p
  where p.table_name = format('ods.%I', entity) and p.kind in (select e.kind from meta.etl_erasure e);
end $$;

comment on function etl.register_mapping is
  'Declares the task that loads a fact or an SCD2 dimension from an ODS entity. Each row of fields is [column, API '
  'field, reader, need].';
