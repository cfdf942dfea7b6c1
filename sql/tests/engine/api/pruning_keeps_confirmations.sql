-- Old fetches go, with their lists of keys, unless they are the last to confirm a day or to list those keys.
create function fetched(p_name text, p_days_ago integer, p_span tstzrange) returns void language sql as $$
  select meta.log_fetch(jsonb_populate_record(null::meta.etl_fetch, jsonb_build_object(
    'entity', 'things', 'site_id', 0, 'source', p_name, 'observed_at', now() - make_interval(days => p_days_ago),
    'span', p_span, 'covered', p_span, 'complete', true, 'allow_mass_delete', false,
    'keys_hash', md5(p_name), 'content_hash', md5(p_name))), array[p_name])
$$;
select fetched('by keys', 400, null);
select fetched('outdated', 300, '[2020-03-02,2020-03-03)');
select fetched('alone on 1 March', 290, '[2020-03-01,2020-03-03)');
select fetched('last on 2 March', 280, '[2020-03-02,2020-03-04)');
select fetched('recent', 10, '[2020-03-05,2020-03-06)');
select fetched('newest', 1, '[2020-03-05,2020-03-06)');
update meta.etl_fetch set landed_at = observed_at;

select etl.prune_history();

select test.expect('select source from meta.etl_fetch', $$
  source
  by keys
  alone on 1 March
  last on 2 March
  recent
  newest
$$);
select test.expect_same('select keys_hash from meta.etl_key_list', 'select keys_hash from meta.etl_fetch');
