-- A row's partition and place as one value. It is a uuid for its fixed width, which meta.is_among needs to be fast.
create or replace function meta.row_address(p_table oid, p_row tid) returns uuid
language sql immutable parallel safe
return encode(oidsend(p_table) || tidsend(p_row) || '\x000000000000'::bytea, 'hex')::uuid;
