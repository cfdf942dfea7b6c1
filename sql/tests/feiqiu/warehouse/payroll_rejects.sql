-- An open reject of a service or an assistant blocks the hall's month that it is dated in, or all if it has no day.
call test.fetched('2026-02-01 08:00', '2026-05-01 08:00');
call test.pay_rules();
select test.dwd('dwd_assistant_service_log', $$
  service_id | biz_date   | assistant_id | assistant_level | income_seconds
  1          | 2026-03-02 | 1            | 10              | 3600
$$);
call test.build();

create view test.blocked as
select site_id, month
from unnest('{1,2}'::bigint[]) as site_id, generate_series(2, 4) as month,
  dws.payroll_blockers(site_id, make_date(2026, month, 1)) as b
where b.blocker = 'set_aside';

-- Leaves one reject at site 1, as a landing writes it.
create procedure test.reject(p_entity text, p_key text, p_payload json) language sql as $$
  delete from meta.etl_reject;
  insert into meta.etl_reject (task_code, site_id, entity, record_key, reason, payload)
  values ('ODS_ASSISTANT_LEDGER', 1, p_entity, p_key, 'bad', p_payload);
$$;
create procedure test.expect_blocked(p_months integer[]) language sql as $$
  select test.expect_same('test.blocked',
    format('select 1::bigint as site_id, unnest(%L::integer[]) as month', p_months))
$$;

-- Before 08:00 on 1 April it is still March.
call test.reject('assistant_service_records', '7', '{"start_use_time": "2026-04-01 07:59:00"}');
call test.expect_blocked('{3}');
select test.expect_error($$select dws.close_payroll(1, '2026-03-01')$$, 'are set aside: 1; see etl.rejects');
update meta.etl_reject set repaired = true;
call test.expect_blocked('{}');

-- Its last good version is still paid in March.
call test.reject('assistant_service_records', '1', '{"start_use_time": "2026-04-02 12:00:00"}');
call test.expect_blocked('{3,4}');
call test.reject('assistant_service_records', '7', '{"start_use_time": "oops"}');
call test.expect_blocked('{2,3,4}');
call test.reject('assistant_service_records', null, '{}');
call test.expect_blocked('{2,3,4}');
call test.reject('table_fee_transactions', '7', '{}');
call test.expect_blocked('{}');
call test.reject('assistant_accounts_master', '7', '{}');
call test.expect_blocked('{2,3,4}');

select etl.dismiss_rejects('ODS_ASSISTANT_LEDGER', 1);
select test.expect_same($$select dws.close_payroll(1, '2026-03-01') as salaries$$, 'select 1 as salaries');

-- A bad amount on a record's first load.
insert into ods.assistant_service_records (site_id, record_key, observed_at, payload, source)
values (1, '8', now(), '{"id": 8, "start_use_time": "2026-04-05 12:00:00", "last_use_time": "2026-04-05 13:00:00",
  "site_assistant_id": 1, "tenant_member_id": 0, "site_table_id": 0, "skillName": "基础课", "income_seconds": 3600,
  "ledger_amount": "oops", "is_trash": 0}', 'file');
call dwd.load_dwd_assistant_service_log(1, '{8}');
call test.expect_blocked('{4}');
