insert into meta.etl_parameter (name, kind, description) values
  ('fetch_before_verify', 'boolean', 'Whether verify_only also fetches, and so compares the API with ODS'),
  ('verify_tables', 'text', 'The only tables to verify, separated by commas')
on conflict (name) do update set kind = excluded.kind, description = excluded.description;
