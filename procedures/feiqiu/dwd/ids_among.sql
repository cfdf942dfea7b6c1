-- Planning calls this, so a key that is no id must not raise: it would stop all of the site's work.
create or replace function dwd.ids_among(p_keys text[])
returns bigint[] language sql immutable parallel safe
return array(
  select key::bigint from unnest(p_keys) as key
  where key <> '' and ltrim(key, '0123456789') = '' and (length(key), key collate "C") <= (19, '9223372036854775807'));
comment on function dwd.ids_among is 'Those of a mark''s keys that are ids.';
