-- Whether a sorted array has a value. width_bucket is a binary search, where "= any" would read the whole array.
-- In PL/pgSQL, each call would copy the array.
create or replace function meta.is_among(p_value uuid, p_sorted uuid[]) returns boolean
language sql immutable parallel safe
return p_sorted[width_bucket(p_value, p_sorted)] is not distinct from p_value;
