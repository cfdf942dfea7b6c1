-- A path stops at the first buy, collapses repeats, and keeps its last five steps.
select set_config('test.lines', string_agg(format('%s 1 1 %s 2017-11-26 10:%s:00', user_id, step, 10 + n), e'\n'), true)
from (values
  (1, 'pv pv cart cart buy pv buy'), (2, 'pv cart buy'), (3, 'fav pv cart pv fav pv pv buy'), (4, 'pv pv pv'), (5, 'buy buy'), (6, 'pv fav')
) as s (user_id, steps), string_to_table(steps, ' ') with ordinality as e (step, n);
call test.land('a.csv', current_setting('test.lines') || ' 4 1 1 pv 2017-11-26 15:00:00');
call etl.run_stale('behavior');

select test.expect('ads.ads_attribution_path', $$
  path               | session_count | is_converted | first_touch | last_touch
  pv>cart>buy        | 2             | true         | pv          | cart
  cart>pv>fav>pv>buy | 1             | true         | cart        | pv
  pv                 | 2             | false        | pv          | pv
  buy                | 1             | true         | buy         | buy
  pv>fav             | 1             | false        | pv          | fav
$$);
