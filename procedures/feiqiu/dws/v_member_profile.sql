create or replace view dws.v_member_profile as
select distinct on (site_id, member_id)
  site_id, member_id, etl.mask_phones(case when nickname = mobile then dws.mask_mobile(mobile) else nickname end) as nickname,
  dws.mask_mobile(mobile) as mobile_masked, grade_name, not is_current as is_deleted
from dwd.dim_member
order by site_id, member_id, valid_from desc;
comment on view dws.v_member_profile is 'One row per member as last seen, deleted or not, with phone numbers masked.';
