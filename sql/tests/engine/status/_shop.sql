-- Sales by day, of which a day fails while it is in broken_day.
create table sale (day date, amount int);
create table broken_day (day date);
create table sale_daily (day date primary key, amount int);
create procedure build_sale_daily(p_site_id bigint, p_from date, p_to date) language plpgsql as $$
begin
  if exists (select from broken_day where day >= p_from and day < p_to) then
    raise exception 'the till is broken';
  end if;
  delete from sale_daily where day >= p_from and day < p_to;
  insert into sale_daily select day, sum(amount) from sale where day >= p_from and day < p_to group by day;
end $$;
create procedure build_nothing(p_site_id bigint) language sql as '';
select etl.register_pipeline('shop');
select etl.watch('sale', 'day'), etl.watch('broken_day', 'day');
select etl.register_task('SALE_DAILY', 'shop', 'DWS', 'build_sale_daily', 'sale_daily', '{sale,broken_day}');

create view state as select state, reason from etl.status where pipeline = 'shop';

-- Works a request as a worker does, going on after a failure. A fetch gets p_fetched records, of which it rejects
-- p_rejected; with NULL it fails.
create procedure test.work(p_request_id bigint, p_fetched integer default null, p_rejected integer default 0)
language plpgsql as $$
declare
  v_run meta.etl_run;
begin
  perform meta.admit_here(p_request_id);
  loop
    perform meta.plan('shop', 0);
    select * into v_run from meta.etl_run where request_id = p_request_id and finished_at is null order by run_id limit 1;
    exit when not found;
    begin
      perform meta.compute_here(v_run.run_id);
      if v_run.queue is not null and p_fetched is null then
        raise exception 'the service is down';
      elsif v_run.queue is not null then
        perform etl.report(fetched => p_fetched, loaded => p_fetched - p_rejected, rejected => p_rejected);
      end if;
      perform meta.finish_run(case when v_run.queue is not null then v_run.span end);
    exception when raise_exception then
      perform meta.fail_run(v_run.run_id, (meta.start_attempt(v_run.run_id, null) ->> 'attempt')::integer, sqlerrm, 'permanent');
    end;
  end loop;
end $$;
