package fetch

import (
	"context"
	"errors"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

type siteKey struct {
	source string
	site   int64
}

// Queues returns the queues whose fetches this process has a token for. A
// worker calls it every few seconds: when it finds a new token for a site
// whose last one was rejected, it enqueues a request to catch up.
func (f *Fetcher) Queues(ctx context.Context, db window.DB) ([]string, error) {
	sources, err := feed.Sources(ctx, db)
	if err != nil {
		return nil, err
	}
	var queues []string
	for _, s := range sources {
		sites, err := sitesOf(ctx, db, s.Pipeline)
		if err != nil {
			return nil, err
		}
		general := f.tokenSetting(s, "").setting
		if general != "" || mainVariable(s) == "" {
			queues = append(queues, "fetch_"+s.Name)
		}
		for _, site := range sites {
			if own := f.tokenSetting(s, siteSuffix(site)).setting; own != "" && own != general {
				queues = append(queues, "fetch_"+s.Name+siteSuffix(site))
			}
			if err := f.noticeToken(ctx, db, s, site); err != nil {
				return nil, err
			}
		}
	}
	return queues, nil
}

func sitesOf(ctx context.Context, db window.DB, pipeline string) (sites []int64, err error) {
	err = db.QueryRow(ctx, "select array(select site_id from etl.sites where pipeline = $1 order by site_id)",
		pipeline).Scan(&sites)
	return sites, err
}

func (f *Fetcher) noticeToken(ctx context.Context, db window.DB, s feed.Source, site int64) error {
	main, _ := f.token(s, site) // The site's fetches say what is wrong with a setting.
	token, setting := main.value, main.setting
	f.mu.Lock()
	known := f.noted[siteKey{s.Name, site}] == token
	f.mu.Unlock()
	if known || token == "" {
		return nil
	}
	_, err := db.Exec(ctx, "select meta.note_token($1, $2, $3, $4, 'new')", s.Name, site, setting, expiry(token))
	if err == nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.noted[siteKey{s.Name, site}] = token
	}
	return err
}

// noteAnswer records whether the API took the token, and returns the fetch's error.
func (f *Fetcher) noteAnswer(ctx context.Context, db window.DB, c *caller, fetchErr error) error {
	state := "accepted"
	switch {
	case errors.Is(fetchErr, errRejected):
		if token, err := f.token(c.endpoint.Source, c.run.SiteID); err == nil && token.value != c.token {
			return errors.New("the token was replaced during the fetch")
		}
		state = "rejected"
	case fetchErr != nil || c.token == "" || c.limits.paused(c.run.SiteID):
		return fetchErr
	}
	_, err := db.Exec(ctx, "select meta.note_token($1, $2, $3, $4, $5)",
		c.endpoint.Source.Name, c.run.SiteID, c.setting, expiry(c.token), state)
	return errors.Join(fetchErr, err)
}
