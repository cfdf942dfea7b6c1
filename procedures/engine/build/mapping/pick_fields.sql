-- p_may_be_blanked: an erasure may have put null in place of an object, whose fields are then blank and not absent.
create or replace function meta.pick_fields(p_record json, p_names text[], p_may_be_blanked boolean default false)
returns text[]
language plpgsql immutable strict parallel safe set search_path = '' as $$
declare
  v_values jsonb;
begin
  if strpos(p_names::text, '.') > 0 then
    v_values := (
      select jsonb_object_agg(f.path, f.text_value) from meta.fields_of(p_record, p_names, p_may_be_blanked, '') f);
  else -- The same in one statement, which is quicker.
    v_values := (select jsonb_object_agg(lower(e.key), coalesce(e.value, '')) from json_each_text(p_record) e);
  end if;
  return array(select v_values ->> f.name from unnest(p_names) with ordinality f (name, n) order by f.n);
end $$;

comment on function meta.pick_fields is
  'What landing would have put in an ODS row''s fields: the named values as text, blank for a JSON null, NULL when '
  'absent.';
