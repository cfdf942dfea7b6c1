-- p_may_be_blanked: an erasure may have put null in place of an object, whose fields are then blank and not absent.
create or replace function meta.pick_fields(p_record json, p_names text[], p_may_be_blanked boolean default false)
returns text[]
language plpgsql immutable strict parallel safe set search_path = ''
set plan_cache_mode = force_generic_plan -- Inside a window, it would be planned anew for each row.
as $$
declare
  v_exact jsonb;
  v_folded jsonb;
begin
  if strpos(p_names::text, '.') > 0 then
    return array(
      select (array_agg(f.text_value
        order by f.path = w.name desc, split_part(f.path, '.', -1) = split_part(w.name, '.', -1) desc, f.n desc))[1]
      from unnest(p_names) with ordinality w (name, n)
      left join meta.fields_of(p_record, lower(p_names::text)::text[], p_may_be_blanked, '')
        with ordinality f (path, text_value, n) on lower(f.path) = lower(w.name)
      group by w.n order by w.n);
  end if;
  -- The same for names without a dot, which is quicker.
  select jsonb_object_agg(e.key, coalesce(e.value, '')), jsonb_object_agg(lower(e.key), coalesce(e.value, ''))
  into v_exact, v_folded from json_each_text(p_record) e;
  return array(
    select coalesce(v_exact ->> w.name, v_folded ->> lower(w.name))
    from unnest(p_names) with ordinality w (name, n) order by w.n);
end $$;

comment on function meta.pick_fields is
  'What landing would have put in an ODS row''s fields: the named values as text, blank for a JSON null, NULL when '
  'absent. Of members that differ only in letter case, the one spelt like the name counts, or else the last.';
