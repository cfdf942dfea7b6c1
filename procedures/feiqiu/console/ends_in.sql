create or replace function dws.ends_in(p_number text, p_digits text)
returns boolean language sql immutable parallel safe as $$
  select case
    -- Of a whole number, either side may have the country's code before it.
    when tail is null then head like '%' || p_digits or length(head) >= 11 and p_digits like '%' || head
    else tail <> '' and right(p_digits, length(tail)) = tail
      and (length(p_digits) < 11 or head !~ '^1\d\d$' or head in (left(p_digits, 3), left(right(p_digits, 11), 3)))
  end
  from string_to_array(regexp_replace(normalize(p_number, nfkc), '[^0-9*]', '', 'g'), '****') as parts,
    lateral (select parts[1], parts[2]) as shown (head, tail)
$$;
comment on function dws.ends_in is
  'Whether a phone number ends in these digits. For a masked one: whether it may, by the digits that it shows.';
