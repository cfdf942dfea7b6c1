-- +goose Up
-- Each ods.<entity> becomes a view of ods._rows_<entity>, whose rows stay as they are. The procedures complete the view.
-- +goose StatementBegin
do $$
declare
  v_entity text;
  v_table regclass;
  v_bound text;
  v_statements text[];
  v_statement text;
begin
  set local search_path = pg_catalog, pg_temp;
  -- These would follow their table, and so miss the payloads or be bypassed.
  with entity as (select to_regclass(format('ods.%I', entity))::oid as table_oid from meta.etl_endpoint)
  select string_agg(distinct name, ', ') into v_bound
  from (
    select replace(pg_describe_object(d.classid, d.objid, 0), 'rule _RETURN on ', '')
    from entity
    join pg_depend as d on d.refclassid = 'pg_class'::regclass and d.refobjid = table_oid
    left join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
    left join pg_class as v on v.oid = w.ev_class
    where case d.classid
      when 'pg_rewrite'::regclass then v.relkind <> 'v' or w.rulename <> '_RETURN' or not pg_has_role(v.relowner, 'usage')
      when 'pg_trigger'::regclass then d.objid not in (select oid from pg_trigger where tgisinternal or tgname like 'strata\_watch\_%')
      else d.classid in ('pg_proc'::regclass, 'pg_policy'::regclass, 'pg_publication_rel'::regclass)
        or d.refobjsubid = (select attnum from pg_attribute where attrelid = table_oid and attname = 'payload')
    end
    union all
    select pg_describe_object('pg_class'::regclass, attrelid, attnum)
    from entity join pg_attribute on attrelid = table_oid where attnum > 11 and not attisdropped
  ) as bound (name);
  if v_bound is not null then
    raise exception 'the ODS tables become views, and these cannot follow them: %', v_bound using errcode = 'dependent_objects_still_exist',
      hint = 'Drop them and deploy again. The changelog says how to restore them.';
  end if;

  for v_entity, v_table in
    select e.entity, c.oid from meta.etl_endpoint as e join pg_class as c on c.oid = to_regclass(format('ods.%I', e.entity)) order by 1
  loop
    v_statements := array(
      select format('create or replace view %s %s as %s', v.oid::regclass, 'with (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid))
      from pg_class as v
      where v.oid in (
        select w.ev_class from pg_depend as d join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
        where d.refclassid = 'pg_class'::regclass and d.refobjid = v_table)
      union all
      select format('comment on view %s is %L', v_table, obj_description(v_table, 'pg_class'))
      union all
      select format('grant %1$s %2$s on %3$s to %4$s %5$s; revoke all on ods.%6$I from %4$s cascade',
        a.privilege_type, '(' || quote_ident(g.column_name) || ')', v_table, case a.grantee when 0 then 'public' else a.grantee::regrole::text end,
        case when a.is_grantable then 'with grant option' end, '_rows_' || v_entity)
      from (select null::name, relacl from pg_class where oid = v_table
            union all
            select attname, attacl from pg_attribute where attrelid = v_table and attnum > 0 and not attisdropped) as g (column_name, acl),
        aclexplode(g.acl) as a
      where a.grantee <> (select relowner from pg_class where oid = v_table));

    execute format('alter table ods.%I rename to %I', v_entity, '_rows_' || v_entity);
    execute format('alter table %s rename payload to whole_payload', v_table);
    execute format('alter table %s add template_id uuid, add template_values text', v_table);
    execute format($sql$
      create table ods.%I (site_id bigint, template_id uuid, template text not null, primary key (site_id, template_id))
      with (toast_tuple_target = 8160)$sql$, '_templates_' || v_entity);
    if meta.is_distributed(v_table) then
      perform set_config('citus.multi_shard_modify_mode', 'sequential', true);
      execute 'select create_distributed_table($1::regclass, ''site_id'', colocate_with => $2)' using format('ods.%I', '_templates_' || v_entity), v_table::text;
    else -- Citus cannot change these.
      execute format('alter table %s alter template_values set storage main', v_table);
      if (select attcompression = 'l' from pg_attribute where attrelid = v_table and attname = 'whole_payload') then
        execute format('alter table %s alter template_values set compression lz4', v_table);
      end if;
    end if;
    execute format($sql$
      create view ods.%I as
      select site_id, record_key, observed_at, seq, is_delete, content_hash, record_time, fetch_id, source, fields, whole_payload as payload
      from %s$sql$, v_entity, v_table);
    foreach v_statement in array v_statements loop
      execute v_statement;
    end loop;
  end loop;
end $$;
-- +goose StatementEnd
