create or replace function etl.clean_text(value text, if_blank text default null)
returns text language sql immutable parallel safe as $$
  select coalesce(
    nullif(btrim(regexp_replace(
      regexp_replace(value, '[\u0001-\u0008\u000e-\u001f\u007f\u200b\u2060\ufeff]', '', 'g'), -- control and zero-width
      '[\s\u00a0\u3000]+', ' ', 'g')), ''),
    if_blank)
$$;
comment on function etl.clean_text is
  'Trims text, makes each run of white space one space, and removes invisible characters. Blank text gives if_blank.';
