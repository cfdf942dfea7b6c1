-- Citus sends a query to one worker only if the template's site is given as plainly as the row's.
create or replace function meta.payload_sql(p_entity text, p_site_id text) returns text
language sql stable parallel safe
return format($sql$
  case when o.template_id is null then o.whole_payload else format(
    (select t.template from %s as t where t.site_id = %s and t.template_id = o.template_id),
    variadic string_to_array(o.template_values, chr(31)))::json end$sql$, meta.ods_templates(p_entity), p_site_id);

comment on function meta.payload_sql is 'The SQL for the payload of o, a row of the table behind ods.<entity>.';
