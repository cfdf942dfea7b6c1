create or replace function meta.mask_phones(p_text text)
returns text language sql immutable parallel safe as $$
  select regexp_replace(p_text, '(?<!\d)((?:86)?1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\d)', '\1****\2', 'g')
$$;
comment on function meta.mask_phones is 'Masks the mobile numbers in free text, such as a nickname, a note or an error that quotes a record.';
