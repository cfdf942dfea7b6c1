create or replace function dws.ledger_lines(p_lines jsonb)
returns table (row_no integer, biz_date date, member_id bigint, amount numeric, assistant_ids bigint[], remark text)
language sql immutable as $$
  select coalesce(row_no, place::integer), biz_date, member_id, amount, assistant_ids,
    nullif(etl.mask_phones(remark), '')
  from rows from (jsonb_to_recordset(p_lines)
    as (row_no integer, biz_date date, member_id bigint, amount numeric, assistant_ids bigint[], remark text))
    with ordinality as l (row_no, biz_date, member_id, amount, assistant_ids, remark, place)
$$;
comment on function dws.ledger_lines is 'The rows of a JSON array of ledger lines, with phone numbers masked.';
