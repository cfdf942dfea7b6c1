create or replace function dws.mask_mobile(p_mobile text)
returns text language sql immutable parallel safe as $$
  select case when length(p_mobile) >= 11 then left(p_mobile, 3) || '****' || right(p_mobile, 4) else '****' || substr(p_mobile, greatest(length(p_mobile) - 1, 5)) end
$$;
comment on function dws.mask_mobile is 'A phone number as 138****0001. Of a shorter one at most two digits are left.';
