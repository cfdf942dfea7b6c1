-- Whether a table has got a partition with rows since it had p_parts_before, other than by etl.add_partitions.
create or replace function meta.has_unseen_rows(p_table oid, p_parts_before oid[])
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_part regclass;
  v_has_rows boolean;
begin
  for v_part in
    select c.oid from (select unnest(meta.parts_of(p_table)) except select unnest(p_parts_before)) as added (oid)
    join pg_class as c using (oid)
    where c.relkind = 'r' and not (c.relnamespace = 'part'::regnamespace and meta.edit_trigger_version(c.oid) is not null)
  loop
    execute format('select exists (select 1 from %s)', v_part) into v_has_rows;
    if v_has_rows then
      return true;
    end if;
  end loop;
  return false;
exception when insufficient_privilege then
  return true;
end $$;
