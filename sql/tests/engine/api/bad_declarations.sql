select test.expect_error(format($$select etl.register_source('other', 'shop', 'https://localhost', %s)$$, arguments), sentence)
from (values
  ($$paging => 'pages'$$, 'the source other is wrong: paging is page, offset, cursor, link or none, not pages'),
  ($$method => 'put'$$, 'method is GET or POST, not PUT'),
  ($$page_size => 0$$, 'page_size is 1 or more'),
  ($$page_size => null$$, 'page_size cannot be NULL'),
  ($$headers => '[]'$$, 'headers is a JSON object'),
  ($$time_format => 'unix'$$, 'epoch or epoch_ms, not unix'),
  ($$empty_statuses => '{404,500}'$$, 'empty_statuses takes HTTP statuses'),
  ($$client_id_variable => 'ID'$$, 'OAuth needs token_url'),
  ($$token_url => '/token', client_id_variable => 'ID'$$, 'token_url needs client_id_variable, and'),
  ($$token_url => '/token', client_id_variable => 'ID', client_secret_variable => 'a-b/c'$$, 'not its value')
) t (arguments, sentence);

select test.expect_error(format($$select etl.register_endpoint('api', %s)$$, arguments), sentence)
from (values
  ($$'Orders', '/x'$$, 'the endpoint Orders is wrong: entity is up to 50 lower-case letters'),
  ($$'x'$$, 'it needs a path'),
  ($$'x', 'https://localhost/x'$$, 'follows the source''s base_url'),
  ($$'x', '/x', end_param => 'to'$$, 'end_param needs start_param'),
  ($$'x', '/x', key_field => 'a,,b'$$, 'key_field names a field'),
  ($$'x', '/x', paging => 'cursor'$$, 'paging by cursor needs cursor_path'),
  ($$'x', '/x', kind => 'detail'$$, 'a detail needs parent_entity'),
  ($$'x', kind => 'embedded'$$, 'an embedded entity needs parent_entity'),
  ($$'x', '/x', start_param => 'a', end_param => 'b', deletes => 'full'$$, 'needs the whole list'),
  ($$'x', '/x', task_code => 'ODS_THINGS'$$, 'fetches things already')
) t (arguments, sentence);

select test.expect_error($$update meta.etl_source set base_url = 'localhost'$$, 'base_url starts with https://');

create table dwd.dwd_thing (record_key text primary key, name text);
select test.expect_error($$select etl.register_mapping('DWD_THING', 'things', 'dwd.dwd_thing', 'fact',
  array[['name', 'name', 'etl.read_text', 'required']])$$, 'is value, presence or optional');
