-- A partition is made apart and then attached, because "create table ... partition of" would block the table's readers
-- and writers.
-- Attaching blocks only others who attach, until it commits.
create or replace function etl.add_partitions(table_name regclass, days date[])
returns setof regclass language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_longest_prefix constant integer := 54; -- A name has 63 bytes, and _YYYYMMDD takes 9.
  v_prefix text := replace(table_name::text, '.', '_');
  v_day date;
  v_name text;
begin
  if octet_length(v_prefix) > c_longest_prefix then
    v_prefix := md5(v_prefix);
  end if;
  foreach v_day in array coalesce(days, '{}') loop
    v_name := format('part.%I', v_prefix || to_char(v_day::timestamp, '_YYYYMMDD'));
    -- Another transaction may be adding the same partition: wait for it, and then look again.
    if to_regclass(v_name) is null then
      execute format('lock table only %s in share update exclusive mode', table_name);
    end if;
    if not exists (select from pg_inherits where inhrelid = to_regclass(v_name) and inhparent = table_name) then
      execute format('create table %s (like %s including all excluding comments excluding identity)',
        v_name, table_name);
      perform meta.give_replica_identity(v_name::regclass);
      execute format('alter table %s attach partition %s for values from (%L) to (%L)',
        table_name, v_name, meta.moment_text(v_day), meta.moment_text(v_day + 1));
      perform meta.equip_partition(table_name, v_name::regclass);
    end if;
    return next v_name::regclass;
  end loop;
end $$;
comment on function etl.add_partitions is
  'Returns the partitions for these days of a table that is partitioned by range on a date, and adds those that it '
  'lacks, in the schema part.';
