create or replace function dwd.changed_ids(p_kind text)
returns bigint[] language sql stable set search_path = '' as $$
  select array(select split_part(key, ':', 2)::bigint from unnest(keys) as key where split_part(key, ':', 1) = p_kind)
  from etl.changed_keys() as keys
  where keys is not null
$$;
comment on function dwd.changed_ids is
  'The ids of each "user" or "item" whose events have changed in the running window. NULL if any may have.';
