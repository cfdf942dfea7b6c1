select etl.register_pipeline(name => 'feiqiu', time_zone => 'Asia/Shanghai', day_start => '08:00', has_sites => true);

-- strata deploy --citus turns this setting on.
select etl.distribute('feiqiu') where current_setting('strata.citus', true) = 'on';
