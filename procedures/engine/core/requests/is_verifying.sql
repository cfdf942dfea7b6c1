create or replace function meta.is_verifying(p_processing_mode text)
returns boolean language sql immutable as $$
  select p_processing_mode in ('verify_only', 'increment_verify')
$$;
