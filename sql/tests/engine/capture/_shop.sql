-- Tasks that only note what they are asked to redo, and a watched table with orders on 1, 2 and 3 March.
create table redone (site_id bigint, what text);
create procedure note_days(p_site_id bigint, p_from date, p_to date) language sql as $$
  insert into redone select p_site_id, to_char(p_from + n, 'MM-DD') from generate_series(0, p_to - p_from - 1) as n;
$$;
create procedure note_keys(p_site_id bigint, p_keys text[]) language sql as $$
  insert into redone select p_site_id, 'key ' || key from unnest(coalesce(p_keys, '{all}')) as key;
$$;

-- Mends triggers and runs what is stale, as a worker does, and wants exactly these days and keys redone.
-- A site other than 0 stands before each, as in 7:03-01.
create procedure expect_redone(p_expected text) language plpgsql as $$
declare
  v_found text;
begin
  perform meta.install_triggers(name) from unnest(meta.watches_to_review(meta.tables_watched_by('shop'))) as name;
  call etl.run_stale('shop');
  with noted as (delete from redone returning concat(nullif(site_id, 0) || ':', what) collate "C" as item)
  select coalesce(string_agg(item, ', ' order by item), 'nothing') into v_found from noted;
  assert v_found = p_expected, format('redone: %s; expected: %s', v_found, p_expected);
end $$;

create function read_by_day(p_table text) returns void language sql as $$
  select etl.register_task('BY_DAY', 'shop', 'DWS', 'note_days', depends_on => array[p_table], window_days => 1)
$$;
create view logged as select json_array_length(rows::json) as row_count from meta.etl_change
  where table_name = 'public.orders';
create view unnoticed as select message, advice from etl.findings where pipeline = 'shop' and kind = 'unwatched';

create table orders (order_id integer primary key, ordered_at timestamptz, amount integer);
insert into orders select n, timestamptz '2026-02-28 12:00Z' + n * interval '1 day', 1 from generate_series(1, 3) as n;
select etl.register_pipeline('shop');
select etl.watch('orders', 'ordered_at');
select read_by_day('orders');
call expect_redone('03-01, 03-02, 03-03');
