-- What a run keeps of its input once it has ended. That of an import may be a file's lines, which must not outlive an
-- erasure; it is enough to know that there was one. A fetch from a source's queue may be tried again with its own.
create or replace function meta.kept_input(p_input jsonb, p_queue text)
returns jsonb language sql immutable as $$
  select case when p_input is not null and p_queue is null then '{}' else p_input end
$$;
