-- Where each site has ids of its own, the same id at another site is somebody else.
select etl.erase_person('customer', 'ann@example.com', site_id => 1);
call test.load();
select test.expect('select site_id, name from dwd.customer', $$
  site_id | name
  1       | Bob
  2       | Ann Two
$$);
select test.expect($$select site_id, etl.is_erased('customer', 'ann@example.com', site_id) as is from etl.sites
  where pipeline = 'shop'$$, $$
  site_id | is
  1       | true
  2       | false
$$);
