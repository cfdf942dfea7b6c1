-- Spells a date, a time or text the same way whatever the connection's DateStyle.
create or replace function meta.moment_text(p_value anyelement)
returns text language sql stable as $$
  select nullif(btrim(to_jsonb(p_value) #>> '{}'), '')
$$;
