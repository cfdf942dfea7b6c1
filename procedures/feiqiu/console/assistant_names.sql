create or replace function dws.assistant_names(p_assistant_ids bigint[], p_nicknames jsonb)
returns text language sql immutable parallel safe as $$
  select string_agg(coalesce(p_nicknames ->> id::text, id::text), '、' order by position)
  from unnest(p_assistant_ids) with ordinality as listed (id, position)
$$;
comment on function dws.assistant_names is
  'Lists assistants by the nicknames given for their ids, or by id where there is none.';
