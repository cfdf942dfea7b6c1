create or replace function etl.mask_phones(content text)
returns text language sql immutable parallel safe as $$
  select regexp_replace(content, '(?<!\d)((?:86)?1[3-9]\d)[ -]?\d{4}[ -]?(\d{4})(?!\d)', '\1****\2', 'g')
$$;
comment on function etl.mask_phones is
  'Masks the Chinese mobile numbers in free text, such as a nickname, a note or an error that quotes a record.';

-- Users' overrides of shipped views and routines may be copies that call it by this name.
create or replace function meta.mask_phones(p_text text)
returns text language sql immutable parallel safe
return etl.mask_phones(p_text);
