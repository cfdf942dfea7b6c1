create or replace function dws.course_of(p_skill_name text)
returns text language sql immutable parallel safe as $$
  select case
    when p_skill_name in ('基础课', '专业课') then 'base'
    when p_skill_name in ('附加课', '打赏课', '激励课') then 'bonus'
    when p_skill_name = '包厢课' then 'room'
    else 'other' end
$$;
comment on function dws.course_of is 'The course that a skill''s name stands for: base, bonus, room or other.';
