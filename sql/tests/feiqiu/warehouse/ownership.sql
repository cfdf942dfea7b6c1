-- OS at the edges of its rules. With duration weighing nothing, a meeting on the as-of day has an RS of 1, or 1.5 with a bonus course.
call test.visits(null, '{}');
insert into dws.cfg_index_parameters (index_type, param_name, param_value) values ('RS', 'weight_d', 0);
select test.dwd('dwd_assistant_service_log', $$
  member_id | assistant_id | biz_date   | skill_name
  1         | 1            | 2026-06-30 | 附加课
  1         | 2            | 2026-06-30 | 基础课
  2         | 1            | 2026-06-30 | 附加课
  2         | 2            | 2026-06-30 | 附加课
  2         | 3            | 2026-06-30 | 基础课
  3         | 1            | 2026-06-30 | 基础课
  3         | 2            | 2026-05-21 | 基础课
  4         | 1            | 2026-05-31 | 基础课
$$);
call test.build();

-- After 40 days RS is 0.026, too little to take part. After 30 it is 0.065, too little to be all that a member has.
select test.expect('dws.dws_member_assistant_relation_index', $$
  member_id | assistant_id | os_share | os_label
  1         | 1            | 0.6      | MAIN
  1         | 2            | 0.4      | POOL
  2         | 1            | 0.375    | COMANAGE
  2         | 2            | 0.375    | COMANAGE
  2         | 3            | 0.25     | POOL
  3         | 1            | 1        | MAIN
  3         | 2            | 0        | UNASSIGNED
  4         | 1            | 0        | UNASSIGNED
$$);

insert into dws.cfg_index_parameters (index_type, param_name, param_value) values ('OS', 'ownership_gap_threshold', 0.21);
call etl.run_stale('feiqiu');
select test.expect('select * from dws.dws_member_assistant_relation_index where member_id = 1', $$
  assistant_id | os_label
  1            | COMANAGE
  2            | COMANAGE
$$);
