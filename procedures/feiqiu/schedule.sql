-- Enough for a site to look after itself. It stays silent until a live worker holds the site's token.
select etl.schedule(name => 'feiqiu', pipeline => 'feiqiu', flow => 'api_full', every => '30 minutes', needs_token => true);
