select etl.watch('etl.cfg_code_map');
