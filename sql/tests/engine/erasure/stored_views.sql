-- A materialised view that no task refreshes loses the person too, and so does the record of phone look-ups.
create materialized view buyers as select buyer from dws.spent;
create materialized view buyers_again as table buyers;
select etl.register_person('visitor', 'visit', 'id');
select etl.record_reveal('desk', 1, 1), etl.record_reveal('desk', 1, 2);

select etl.erase_person('customer', 'ann@example.com'), etl.erase_person('visitor', '2');
select test.expect('select buyer from buyers_again where buyer is not null', E'buyer \n Bob');
select test.expect('meta.console_reveal', $$
  login_name | member_id
  desk       | 1
  desk       |
$$);
