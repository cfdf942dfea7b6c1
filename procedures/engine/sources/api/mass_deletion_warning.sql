create or replace function meta.mass_deletion_warning(p_fetch meta.etl_fetch, p_missing_count integer)
returns text
language plpgsql stable
set search_path = pg_catalog, pg_temp
as $$
declare
  v_in_range integer;
begin
  -- Those in range are counted only if the number could be too high.
  if not meta.is_mass_deletion(p_missing_count, p_missing_count) or p_fetch.allow_mass_delete then
    return null;
  end if;
  v_in_range := cardinality(meta.deletable_keys(p_fetch, '{}'));
  if not meta.is_mass_deletion(p_missing_count, v_in_range) then
    return null;
  end if;
  return format(
    '%s of the %s %s records in range are missing from %s, so none was deleted. If they are really gone, '
    'load it again with --set run.snapshot_allow_mass_delete=true',
    p_missing_count, v_in_range, p_fetch.entity,
    case p_fetch.source when 'api' then 'the API''s answer' else p_fetch.source end);
end $$;

comment on function meta.mass_deletion_warning is
  'Why a fetch may not delete its missing records: they are many, and most of those in its range. NULL if it may.';
