-- The slice of a row that the query leaves out cannot be worked out. The run computes the whole, and says so.
select model('dm.shares', 'select 40 / amount as share, count(*) from app.orders where amount <> 0 group by 1');
call expect_rows('dm.shares', '(1,1) (2,1) (4,1)');
update app.orders set amount = 0 where id = 1;
call expect_rows('dm.shares', '(1,1) (2,1)');
select test.expect($$select traced_by, explanation ~ 'compute the whole' as says_so
  from etl.models where pipeline = 'shop'$$,
  e'traced_by | says_so \n share | true');
