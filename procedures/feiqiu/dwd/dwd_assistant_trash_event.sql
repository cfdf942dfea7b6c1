select etl.register_mapping(
  code => 'DWD_ASSISTANT_TRASH_EVENT', task_group => 'DWD_LOAD_FROM_ODS',
  entity => 'assistant_cancellation_records', target => 'dwd.dwd_assistant_trash_event',
  kind => 'fact', key_column => 'trash_event_id', dated_by => 'create_time',
  fields => array[
    ['create_time',    'createTime',             'etl.read_time',   'value'],
    ['assistant_no',   'assistantOn',            'etl.read_text',   'optional'],
    ['table_id',       'tableId',                'etl.read_id',     'optional'],
    ['charge_minutes', 'pdChargeMinutes',        'etl.read_bigint', 'optional'],
    ['abolish_amount', 'assistantAbolishAmount', 'etl.read_money',  'optional'],
    ['trash_reason',   'trashReason',            'etl.read_text',   'optional']
  ]);
