-- Whether a partitioned table may have triggers for each statement. They would fail a write that is routed to a foreign
-- partition, which a unique index or a foreign key rules out. Only an owner can have the row triggers give way to them.
create or replace function meta.may_log_by_statement(p_table regclass)
returns boolean language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return exists (
    select from pg_class as c
    where c.oid = p_table and c.relkind = 'p' and not c.relispartition and pg_has_role(c.relowner, 'usage')
      and (exists (select from pg_index where indrelid = c.oid and indisunique and indisvalid)
        or exists (select from pg_constraint where conrelid = c.oid and contype = 'f')));
end $$;
