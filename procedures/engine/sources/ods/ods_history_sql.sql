-- This folder alone knows how ODS is stored. Other routines read it through this one, append to it through
-- meta.append_ods_versions, and find its tables through meta.table_behind and meta.ods_storage.
--
-- The view ods.<entity> would do on one server. But it looks a template up by its row's site_id, and Citus sends
-- a query to one worker only if every table's site is given plainly.
create or replace function meta.ods_history_sql(p_entity text, p_site_sql text, p_with_payload boolean default false)
returns text
language sql stable parallel safe
return format($sql$(
    select record_key, observed_at, seq, is_delete, content_hash, record_time, fetch_id, fields %s
    from %s as o where o.site_id = %s)$sql$,
  case when p_with_payload then ', ' || meta.payload_sql(p_entity, p_site_sql) || ' as payload' end,
  meta.ods_rows(p_entity), p_site_sql);

comment on function meta.ods_history_sql is
  'A subquery: one site''s rows of ods.<entity>. p_site_sql is a number or a parameter such as $1.';
