create or replace function meta.check_endpoint() returns trigger
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_source meta.etl_source := (select s from meta.etl_source s where s.source = new.source);
  v_fault text;
begin
  v_fault := coalesce(
    case when new.kind = 'embedded' and new.parent_entity is null then 'an embedded entity needs parent_entity' end,
    meta.null_column(tg_relid, to_jsonb(new)) || ' cannot be NULL',
    meta.shared_fault(new.method, new.paging, new.empty_statuses),
    case
      when new.entity !~ '^[a-z][a-z0-9_]{0,49}$'
        then 'entity is up to 50 lower-case letters, digits and underscores, a letter first'
      when new.kind not in ('list', 'report', 'detail', 'embedded')
        then 'kind is list, report, detail or embedded, not ' || new.kind
      when new.kind = 'embedded' and new.path is not null then 'an embedded entity takes no path'
      when new.kind <> 'embedded' and new.path is null then 'it needs a path, such as /orders'
      when new.path not like '/%' then 'path starts with a slash, and follows the source''s base_url'
      when jsonb_typeof(new.params) <> 'object' then 'params is a JSON object, such as {"state": "all"}'
      when new.key_field ~ '(^|,)\s*(,|$)' then 'key_field names a field, or several with commas between them'
      when new.start_param is null and new.end_param is not null then 'end_param needs start_param'
      when new.kind = 'report' and new.end_param is null then 'a report needs start_param and end_param'
      when new.kind = 'detail' and (new.key_param is null or new.parent_entity is null)
        then 'a detail needs parent_entity, and key_param for the parent''s key'
      when new.kind in ('list', 'report') and new.parent_entity is not null
        then 'parent_entity is for the kinds detail and embedded'
      when new.kind in ('list', 'report') and coalesce(new.paging, v_source.paging) = 'cursor'
        and coalesce(new.cursor_path, v_source.cursor_path, v_source.cursor_field) is null
        then 'paging by cursor needs cursor_path, where a reply has its next cursor; '
          'or the source''s cursor_field, if a field of the last record is the cursor'
      when new.deletes not in ('none', 'full', 'window') then 'deletes is none, full or window, not ' || new.deletes
      when new.deletes <> 'none' and new.kind <> 'list' then 'only a list can delete its missing records'
      when new.deletes = 'full' and new.end_param is not null
        then 'deletes => ''full'' needs the whole list, but this one is fetched by window: use deletes => ''window'''
      when new.deletes = 'window' and (new.start_param is null or new.time_field is null)
        then 'deletes => ''window'' needs start_param and time_field, to know which records a window should have had'
    end,
    (select format('its task %s fetches %s already: give it another task_code', e.task_code, e.entity)
     from meta.etl_endpoint e
     where e.task_code = new.task_code and e.entity <> new.entity and 'embedded' not in (e.kind, new.kind)));
  if v_fault is not null then
    raise check_violation using message = format('the endpoint %s is wrong: %s', new.entity, v_fault);
  end if;
  return new;
end $$;

comment on function meta.check_endpoint is 'Refuses a row of meta.etl_endpoint that no fetch could use, and says why.';

create or replace trigger check_endpoint before insert or update on meta.etl_endpoint
for each row execute function meta.check_endpoint();
