create or replace function meta.key_sql(p_value text, p_type text) returns text
language sql stable parallel safe
return case
  when p_type in ('text', 'character varying') then p_value
  -- Were 007 read as 7, two records would share one row.
  else format('case when %1$s::%2$s::text = %1$s then %1$s else meta.bad_value(%1$s, %3$L) end::%2$s',
    p_value, p_type, 'a plainly spelt ' || p_type)
end;

comment on function meta.key_sql is 'The SQL that turns a record''s key into the type of a key column.';
