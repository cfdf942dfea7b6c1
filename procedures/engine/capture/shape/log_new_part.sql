-- Logs a part that a readable watched table has gained. A small partition is logged as an insert of its rows, which a
-- model can trace, and an empty one not at all. Of any other part, the entry says only that it is new.
create or replace function meta.log_new_part(p_table_name text, p_part oid)
returns void language plpgsql set search_path = pg_catalog, pg_temp
set lock_timeout = '100ms' -- The caller may be holding up the table's writers.
as $$
declare
  c_most_rows constant integer := 10000;
  -- A child has no trigger when it comes, so a reader may have seen rows that it no longer has.
  v_kind "char" := (select relkind from pg_class where oid = p_part and relispartition);
  v_count bigint;
  v_rows text;
begin
  if v_kind = 'p' then
    return; -- Its partitions are new too.
  elsif v_kind = 'r' then
    begin
      execute format('select count(*), json_agg(r.*) from (select %s from %s as new_rows limit $1 + 1) as r',
        (select string_agg(format('%s as %I', exact, name), ', ') from meta.captured_values(p_table_name, 'new_rows')),
        meta.part_rows_sql(p_table_name, p_part::regclass))
      into v_count, v_rows using c_most_rows;
    exception when lock_not_available or syntax_error_or_access_rule_violation or data_exception then
      v_count := null;
    end;
  end if;

  if v_count is null or v_count > c_most_rows then
    insert into meta.etl_change (table_name, part) values (p_table_name, p_part);
  elsif v_count > 0 then
    insert into meta.etl_change (table_name, rows) values (p_table_name, v_rows);
  end if;
end $$;
