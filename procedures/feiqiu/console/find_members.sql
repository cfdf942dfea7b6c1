create or replace function dws.find_members(site_id bigint, search text)
returns setof bigint language plpgsql stable set search_path = '' as $$
#variable_conflict use_variable
declare
  v_text text := btrim(lower(normalize(search, nfkc)));
  v_digits text := substring(translate(v_text, ' -+', '') from '^[0-9]{4,15}$');
begin
  return query
  select p.member_id from dws.v_member_profile as p
  where p.site_id = site_id
    and (strpos(lower(normalize(p.nickname, nfkc)), v_text) > 0 or p.mobile_masked = v_text)
  union
  select m.member_id
  from (
    select distinct on (d.member_id) d.member_id, translate(normalize(d.mobile, nfkc), ' -+', '') as digits
    from dwd.dim_member as d
    where d.site_id = site_id and v_digits is not null order by d.member_id, d.valid_from desc) as m
  -- The digits that the mask hides are never compared, or a reader could work them out by guessing.
  where right(m.digits, 4) = right(v_digits, 4)
    and (length(v_digits) < 11
      -- A whole number's first three digits count too. Either side may have the country's code before them.
      or length(m.digits) >= 11 and left(right(m.digits, 11), 3) = left(right(v_digits, 11), 3))
  union
  select n.member_id from dws.v_console_member_name as n
  where n.site_id = site_id and (v_text = '' or n.member_id::text = v_text);
end $$;
comment on function dws.find_members is
  'The ids of a site''s members with this id, part of a name, or four or more last digits of a phone number. '
  'Only the last four are compared, and the first three of a whole number. Full-width characters count as plain ones.';
