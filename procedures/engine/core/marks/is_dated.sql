-- Whether a stretch of a mark names its own days. One that lasts for centuries, as up to 9999-12-31, means no end.
create or replace function meta.is_dated(p_stretch tstzrange)
returns boolean language sql immutable as $$
  select case when isfinite(lower(p_stretch)) and isfinite(upper(p_stretch))
    then upper(p_stretch) - lower(p_stretch) <= interval '36600 days' else false end
$$;
