create or replace view dws.v_console_assistant as
select distinct on (site_id, assistant_id) site_id, assistant_id, etl.mask_phones(nickname) as nickname
from dwd.dim_assistant
order by site_id, assistant_id, valid_from desc;
comment on view dws.v_console_assistant is 'One row per assistant, present or past, with their latest nickname.';
