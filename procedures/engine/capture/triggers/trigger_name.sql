-- The name of a watched table's trigger of a kind, as meta.wanted_triggers lists them.
create or replace function meta.trigger_name(p_table_name text, p_kind text)
returns name language sql immutable as $$
  select ('strata_watch_' || p_kind || '_' || left(meta.checksum(p_table_name), 6))::name
$$;
