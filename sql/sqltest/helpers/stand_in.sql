-- Makes way for given rows where a relation gets its rows from elsewhere. The test's rollback undoes all of it.
create function test.stand_in(p_relation regclass)
returns regclass language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_name text := p_relation;
  v_class pg_class := (select c from pg_class as c where oid = p_relation);
  v_is_model boolean := exists (select from meta.etl_model where table_name = v_name);
  v_table regclass;
begin
  if v_name in (select name from test.stand_ins) then
    return p_relation;
  elsif v_is_model then
    execute format('delete from %s', v_name);
  elsif v_class.relkind in ('m', 'f') then
    v_table := test.replace_by_table(p_relation);
  elsif v_class.relkind = 'v' and meta.is_plain_view(p_relation) and meta.holds_data(v_class.relnamespace)
    and not exists (select from pg_trigger where tgrelid = p_relation)
    and not exists (select from pg_rewrite where ev_class = p_relation and rulename <> '_RETURN')
  then
    -- The view itself stays, and so does all that depends on it. It is now simple enough to take inserts.
    execute format('create table test.given_%s (like %s)', p_relation::oid, v_name);
    v_table := format('test.given_%s', p_relation::oid);
    execute format('create or replace view %s as table %s', v_name, v_table);
  else
    return p_relation;
  end if;

  insert into test.stand_ins values (v_name);
  update meta.etl_task_config set enabled = false
  where task_code in (select task_code from meta.task_targets where table_oid = v_name::regclass);
  if v_table is not null then
    perform etl.watch(v_table, (meta.describe_table(v_table)).time_column);
    perform meta.link_tasks();
  end if;
  return v_name::regclass;
end $$;

create table test.stand_ins (name text primary key);
