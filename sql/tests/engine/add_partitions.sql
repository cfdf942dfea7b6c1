-- Partitions are added once, whatever the DateStyle, and take their parent's key.
set local datestyle = 'SQL, DMY';
create table visit (day date primary key) partition by range (day);

select test.expect($$select etl.add_partitions('visit', '{2026-01-02,2026-01-04,2026-01-02}')::text as name$$, $$
  name
  part.public_visit_20260102
  part.public_visit_20260104
  part.public_visit_20260102
$$);
insert into visit values ('2026-01-02'), ('2026-01-04');
select test.expect_error($$insert into visit values ('2026-01-03')$$, 'no partition');
select test.expect_error($$insert into visit values ('2026-01-02')$$, 'duplicate key');

-- One that was set aside is not handed out again, where rows would be lost to the table.
alter table visit detach partition part.public_visit_20260102;
select test.expect_error($$select etl.add_partitions('visit', '{2026-01-02}')$$, 'already exists');
