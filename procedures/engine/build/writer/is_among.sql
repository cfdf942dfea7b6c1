-- Whether a sorted array has a value. width_bucket is a binary search, where "= any" would read the whole array.
create or replace function meta.is_among(p_value uuid, p_sorted uuid[]) returns boolean
language plpgsql immutable parallel safe as $$
begin
  return p_sorted[pg_catalog.width_bucket(p_value, p_sorted)] is not distinct from p_value;
end $$;
