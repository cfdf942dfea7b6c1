-- Where one transaction has very many entries in a table's log, puts one with their distinct rough values in their
-- place. A trigger for each statement logs very many rows so; one for each row cannot know how many there will be.
-- With a transaction's id, it looks only at that one.
create or replace function meta.condense_log(p_table_name text, p_transaction_id xid8)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  c_most_entries constant integer := 100000;
  v_large record;
  v_rows text;
begin
  for v_large in
    select transaction_id, min(logged_at) as logged_at from meta.etl_change
    where table_name = p_table_name and rows is not null and coalesce(transaction_id = p_transaction_id, true)
    group by transaction_id having count(*) > c_most_entries
  loop
    v_rows := meta.rough_rows(p_table_name, v_large.transaction_id);
    delete from meta.etl_change
    where table_name = p_table_name and rows is not null and transaction_id = v_large.transaction_id;
    insert into meta.etl_change (table_name, rows, logged_at) values (p_table_name, v_rows, v_large.logged_at);
  end loop;
end $$;
