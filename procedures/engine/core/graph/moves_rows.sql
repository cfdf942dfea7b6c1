-- Whether rows that were written under one meta.window_layout may lie outside all windows of another.
create or replace function meta.moves_rows(p_before jsonb, p_after jsonb)
returns boolean language sql immutable as $$
  select exists (select from jsonb_each(p_before) where value <> p_after -> key)
$$;
