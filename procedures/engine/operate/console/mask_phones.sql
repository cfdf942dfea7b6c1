create or replace function etl.mask_phones(content text)
returns text language sql immutable parallel safe as $$
  select regexp_replace(content, '(?<!\d)((?:86)?1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\d)', '\1****\2', 'g')
$$;
comment on function etl.mask_phones is
  'Masks the Chinese mobile numbers in free text, such as a nickname, a note or an error that quotes a record.';
