-- It has the owner's rights, so that an enqueuer needs none on the engine's tables.
create or replace function etl.enqueue(
  pipeline text default null, site_id bigint default null, tasks text[] default null, flow text default null,
  window_start anycompatible default null, window_end anycompatible default null,
  processing_mode text default null,
  params jsonb default null, layers text[] default null)
returns bigint language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  -- Spelling a value of the caller's own type could run the caller's own cast.
  if pg_typeof(window_start) <> all ('{date,timestamp,timestamptz,text,varchar}'::regtype[]) then
    raise exception 'a window is given as dates, times or text, not as %', pg_typeof(window_start)
      using errcode = 'invalid_parameter_value';
  end if;
  if params @? '$.keyvalue() ? (@.key starts with "run.snapshot_")' and meta.caller() is not null then
    raise exception 'only the owner may set the run.snapshot_ params, which guard against deletions'
      using errcode = 'insufficient_privilege';
  end if;
  return meta.enqueue(pipeline, site_id, tasks, flow, layers,
    meta.moment_text(window_start), meta.moment_text(window_end), processing_mode, params);
end $$;
comment on function etl.enqueue is
  'Asks the workers to fetch and to redo what is stale, and returns the request id. It commits or rolls back with the '
  'caller.';
