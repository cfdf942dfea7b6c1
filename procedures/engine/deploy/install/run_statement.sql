-- Runs a statement of a procedure file. The INFO message lets the client name the file and line of an error.
create or replace function meta.run_statement(p_file jsonb, p_statement jsonb)
returns void language plpgsql as $$
begin
  raise info using errcode = 'ST001', message = p_file ->> 'position', detail = p_statement ->> 'position';
  execute p_statement ->> 'text';
end $$;
