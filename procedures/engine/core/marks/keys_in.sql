-- The keys that a window must redo, by what meta.keyed_marks returned. NULL, for all, unless those cover it.
create or replace function meta.keys_in(p_keyed meta.etl_mark[], p_window tstzrange)
returns text[] language plpgsql immutable strict set search_path = pg_catalog, pg_temp as $$
begin
  if (select range_agg(span) @> p_window from unnest(p_keyed)) then
    return array(
      select distinct key collate "C" from unnest(p_keyed) as m, unnest(m.keys) as key where m.span && p_window);
  end if;
  return null;
end $$;
