create function test.list(p_format text, p_items text[])
returns text language sql immutable as $$
  select string_agg(format(p_format, item), ', ' order by position) from unnest(p_items) with ordinality as i (item, position)
$$;
