select etl.register_pipeline(name => 'feiqiu', time_zone => 'Asia/Shanghai', day_start => '08:00', has_sites => true);
