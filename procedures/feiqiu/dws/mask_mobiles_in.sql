create or replace function dws.mask_mobiles_in(p_text text)
returns text language sql immutable parallel safe as $$
  select regexp_replace(p_text, '(?<!\d)((?:86)?1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\d)', '\1****\2', 'g')
$$;
comment on function dws.mask_mobiles_in is 'Masks the mobile numbers in free text. Halls often enter one as a member''s nickname.';
