-- Whether one of the engine's routines made the statement that fired a trigger. p_context is the trigger function's
-- pg_context, whose first line is about itself. A setting would tell as much, but every write would pay for it.
create or replace function meta.is_engines_write(p_context text)
returns boolean language sql immutable as $$
  select p_context ~ '\n.* meta\.\w+\('
$$;
