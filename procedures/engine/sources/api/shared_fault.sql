create or replace function meta.shared_fault(p_method text, p_paging text, p_empty_statuses integer[])
returns text
language sql immutable
return case
  when p_method not in ('GET', 'POST') then 'method is GET or POST, not ' || p_method
  when p_paging not in ('page', 'offset', 'cursor', 'link', 'none')
    then 'paging is page, offset, cursor, link or none, not ' || p_paging
  when not (200 < all (p_empty_statuses) and 500 > all (p_empty_statuses)) or p_empty_statuses && '{401,408,429}'
    then 'empty_statuses takes HTTP statuses from 201 to 499, but not 401, 408 or 429, which say that a call failed'
end;

comment on function meta.shared_fault is 'What is wrong with the arguments that both a source and an endpoint take.';
