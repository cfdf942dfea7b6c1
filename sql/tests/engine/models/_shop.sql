-- Three orders of two customers, on 1 and 2 March in the pipeline's zone.
select etl.register_pipeline('shop', 'Asia/Shanghai');
create schema app;
create table app.orders (id integer primary key, customer integer, at timestamptz, amount integer);
insert into app.orders
values (1, 1, '2026-03-01 01:00+08', 10), (2, 2, '2026-03-01 23:00+08', 20), (3, 1, '2026-03-02 01:00+08', 40);

create function model(p_name text, p_query text) returns void language sql as $$
  select etl.register_model(p_name, p_query, 'shop')
$$;

-- Mends triggers and runs what is stale, as a worker does, and wants a model to have exactly these rows.
create procedure expect_rows(p_model text, p_expected text) language plpgsql as $$
declare
  v_found text;
begin
  perform meta.review_models('shop');
  perform meta.install_triggers(name) from unnest(meta.watches_to_review(meta.tables_watched_by('shop'))) as name;
  call etl.run_stale('shop');
  execute format($sql$select coalesce(string_agg(x::text, ' ' order by x::text collate "C"), '')
    from %s as x$sql$, p_model)
  into v_found;
  assert v_found = p_expected, format('%s has %s; expected: %s', p_model, v_found, p_expected);
end $$;

create view shop_state as select state from etl.status where pipeline = 'shop';
create view tracing as select model, source, traced_by from etl.models where pipeline = 'shop';
