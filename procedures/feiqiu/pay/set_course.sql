create or replace function dws.set_course(site_id bigint, skill_id bigint, course text, login text default null)
returns void language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
#variable_conflict use_variable
declare
  v_changed_by text := etl.check_right('manage_pay', site_id, login);
  v_rule jsonb := jsonb_build_object('kind', 'course', 'skill_id', skill_id);
  v_old text := (select t.course from dws.cfg_skill_type as t where t.site_id = site_id and t.skill_id = skill_id);
begin
  perform dws.check_hall(site_id);
  if skill_id is null or (course in ('base', 'bonus', 'room')) is not true then
    raise exception 'give a skill''s id and its course: base, bonus or room' using errcode = 'invalid_parameter_value';
  elsif course = v_old then
    return;
  end if;
  insert into dws.cfg_skill_type (site_id, skill_id, course) values (site_id, skill_id, course)
  on conflict on constraint one_course_per_skill do update set course = excluded.course;
  insert into dws.dws_pay_rule_change (site_id, changed_by, days, old_rule, new_rule)
  values (site_id, v_changed_by, '(,)',
    case when v_old is not null then v_rule || jsonb_build_object('course', v_old) end,
    v_rule || jsonb_build_object('course', course));
end $$;
comment on function dws.set_course is 'Says as which course a site pays a skill, in all its history, and logs that.';

select etl.require_right('manage_pay', 'dws.set_course()');
