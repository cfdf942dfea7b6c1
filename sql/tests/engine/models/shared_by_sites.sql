-- A run is spared only by one that saw it waiting, however early it says that it was planned.
select etl.register_pipeline('shop', 'Asia/Shanghai', has_sites => true);
select etl.add_site(1, 'shop'), etl.add_site(2, 'shop');
select model('dm.total', 'select sum(amount) from app.orders');
call expect_rows('dm.total', '(70)');
create function backdate() returns trigger language plpgsql as $$
begin
  new.created_at := new.created_at - interval '1 minute';
  return new;
end $$;
create trigger backdate before insert on meta.etl_run for each row execute function backdate();
delete from app.orders where id = 1;
call expect_rows('dm.total', '(60)');
