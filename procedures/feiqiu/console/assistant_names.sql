create or replace function dws.assistant_names(p_site_id bigint, p_assistant_ids bigint[])
returns text language plpgsql stable set search_path = pg_catalog, pg_temp as $$
begin
  return (
    select string_agg(coalesce((select a.nickname from dws.v_console_assistant as a where a.site_id = p_site_id and a.assistant_id = id), id::text), '、' order by position)
    from unnest(p_assistant_ids) with ordinality as listed (id, position));
end $$;
comment on function dws.assistant_names is 'Lists assistants by nickname, or by id where it is unknown.';
