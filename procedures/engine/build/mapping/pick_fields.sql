create or replace function meta.pick_fields(p_record json, p_names text[]) returns text[]
language plpgsql immutable strict parallel safe set search_path = '' as $$
declare
  v_values jsonb := (select jsonb_object_agg(lower(e.key), coalesce(e.value, '')) from json_each_text(p_record) e);
begin
  return array(select v_values ->> f.name from unnest(p_names) with ordinality f (name, n) order by f.n);
end $$;

comment on function meta.pick_fields is
  'What landing would have put in an ODS row''s fields: the named values as text, blank for a JSON null, NULL when '
  'absent.';
