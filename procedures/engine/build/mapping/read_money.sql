create or replace function etl.read_money(value text) returns numeric
language sql stable parallel safe
return case when value = '0.00' or value = '0.0' or value = '0' or value = '' then 0 else etl.read_decimal(value) end;

comment on function etl.read_money is 'Reads an amount as etl.read_decimal does, not rounded to cents. Blank is 0.';
