-- An API like GitHub's: the Link header gives the next page, and "since" asks for what was updated after a time.
-- Put your repository in the path.
--
--   GITHUB_TOKEN=... strata run --pipeline tracker
select etl.register_pipeline('tracker');

select etl.register_source(
  name => 'github', pipeline => 'tracker',
  base_url => 'https://api.github.com', base_url_variable => 'GITHUB_URL', token_variable => 'GITHUB_TOKEN',
  headers => '{"Accept": "application/vnd.github+json"}', paging => 'link', size_param => 'per_page');

-- A deleted issue is not among the updated ones. It goes when the whole list is read, every four weeks.
select etl.register_endpoint(
  source => 'github', entity => 'issues', path => '/repos/OWNER/REPO/issues', params => '{"state": "all"}',
  start_param => 'since', time_field => 'created_at', deletes => 'full');

select etl.register_model('tracker.issues', $$
  select record_key,
    (payload ->> 'number')::integer as number,
    payload ->> 'title' as title,
    payload ->> 'state' as state,
    payload -> 'user' ->> 'login' as author,
    (payload ->> 'created_at')::timestamptz as created_at,
    (payload ->> 'updated_at')::timestamptz as updated_at
  from ods.issues_current $$, pipeline => 'tracker');
