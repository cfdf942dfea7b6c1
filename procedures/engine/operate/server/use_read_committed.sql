-- Opens a procedure that commits as it goes, which then keeps the level with "commit and chain". Behind a pooler
-- nothing can set that beforehand. It has no search_path setting, which would forbid its commit.
create or replace procedure meta.use_read_committed()
language plpgsql as $$
begin
  if pg_catalog.current_setting('transaction_isolation') <> 'read committed' then
    commit;
    set transaction isolation level read committed;
  end if;
end $$;
