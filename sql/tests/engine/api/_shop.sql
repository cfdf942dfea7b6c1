-- An API with one list. No test here calls it: they write to ODS as a fetch would.
select etl.register_pipeline('shop');
select etl.register_source('api', 'shop', 'http://127.0.0.1:1');
select etl.register_endpoint('api', 'things', '/things');

create function observe(p_key text, p_payload json, p_site_id bigint default 0) returns void language sql as $$
  insert into ods.things (site_id, record_key, observed_at, is_delete, payload)
  values (p_site_id, p_key, clock_timestamp(), p_payload is null, p_payload)
$$;
