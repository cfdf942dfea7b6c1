-- Whether so many records are missing from a source that their deletion has to be confirmed: over 20, and over half.
create or replace function meta.is_mass_deletion(p_missing_count bigint, p_stored_count bigint)
returns boolean language sql immutable parallel safe
return p_missing_count > 20 and p_missing_count * 2 > p_stored_count;
