create or replace function dws.find_members(site_id bigint, search text, is_masked boolean default false)
returns setof bigint language plpgsql stable set search_path = '' as $$
#variable_conflict use_variable
declare
  v_text text := btrim(lower(normalize(search, nfkc)));
  v_digits text := substring(translate(v_text, ' -+', '') from '^[0-9]{4,15}$');
  v_by_phone bigint[];
begin
  -- Apart from the rest, since Citus refuses an outer join in a query that has a condition which is always false.
  if v_digits is not null then
    v_by_phone := array(
      select m.member_id
      from (
        select distinct on (d.member_id) d.member_id, d.mobile from dwd.dim_member as d
        where d.site_id = site_id order by d.member_id, d.valid_from desc) as m
      where dws.ends_in(case when is_masked then dws.mask_mobile(m.mobile) else m.mobile end, v_digits));
  end if;

  return query
  select p.member_id from dws.v_member_profile as p
  where p.site_id = site_id
    and (strpos(lower(normalize(p.nickname, nfkc)), v_text) > 0 or p.mobile_masked = v_text)
  union
  select unnest(v_by_phone)
  union
  select n.member_id from dws.v_console_member_name as n
  where n.site_id = site_id and (v_text = '' or n.member_id::text = v_text);
end $$;
comment on function dws.find_members is
  'The ids of a site''s members with this id, part of a name, or four or more last digits of a phone number. '
  'With is_masked, only the digits that dws.mask_mobile shows are compared. Full-width characters count as plain ones.';
