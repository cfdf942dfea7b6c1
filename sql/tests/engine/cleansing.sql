-- Dates, times, blanks and codes as source systems spell them.
select test.expect_none($$
  select *, etl.clean_time(value, '9999-12-31') as found
  from (values
    ('2026-03-01 20:15:30', timestamp '2026-03-01 20:15:30'), (' 2026/3/1  9:05 ', '2026-03-01 09:05'), ('2026.03.01', '2026-03-01'),
    ('2026-03-01T20:15:30.25', '2026-03-01 20:15:30.25'), ('20260301', '2026-03-01'), ('20260301201530', '2026-03-01 20:15:30'),
    ('2026年3月1日', '2026-03-01'), ('2026年3月1日 20时15分30秒', '2026-03-01 20:15:30'), ('２０２６－０３－０１　２０：１５', '2026-03-01 20:15'),
    ('2024-02-29', '2024-02-29'), (' ', null), (null, null),
    ('2026-02-29', '9999-12-31'), ('2026-13-01', '9999-12-31'), ('0000-00-00', '9999-12-31'), ('2026-03-01 24:00', '9999-12-31'),
    ('03/01/2026', '9999-12-31'), ('2026-03-01T20:15:30+08:00', '9999-12-31'), ('now', '9999-12-31')) as v (value, expected)
  where etl.clean_time(value, '9999-12-31') is distinct from expected
$$);

insert into etl.cfg_code_map values ('store', 'SH 01', '1001');

select test.expect($$
  select etl.clean_date('2026/3/1 23:59') as day, etl.clean_date('soon') as no_day,
    etl.clean_text(E'\u3000a\u200b \t\u00a0b\n') as text, etl.clean_text(' ', 'unknown') as blank,
    etl.map_code('store', ' SH  01') as code, etl.map_code('item', 'SH 01', '?') as no_code
$$, $$
  day        | no_day | text | blank   | code | no_code
  2026-03-01 | NULL   | a b  | unknown | 1001 | ?
$$);
