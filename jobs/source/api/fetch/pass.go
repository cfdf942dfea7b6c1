package fetch

import (
	"context"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/jobs/source/api/recording"
)

// pass is one reading of a list, and its recording.
type pass struct {
	*feed.Observation
	recording *recording.Writer
}

func (c *caller) startPass(
	ctx context.Context, db window.DB, wanted *window.Span, params map[string]any,
) (*pass, error) {
	var now time.Time // By the database's clock, which all workers share.
	err := db.QueryRow(ctx, "select clock_timestamp()").Scan(&now)
	if err != nil {
		return nil, err
	}
	p := &pass{Observation: feed.NewObservation(c.endpoint, c.run, feed.API, now, wanted)}
	if c.options.FetchRoot != "" {
		p.recording, err = recording.Create(c.options.FetchRoot, c.options.Pretty, p.Observation, params)
	}
	return p, window.Fatal(err)
}

func (p *pass) add(page page, key string) error {
	if page.isVoid {
		return nil
	}
	p.recording.Page(page.body, key)
	for _, element := range page.elements {
		if err := p.Add(feed.Element{JSON: element, Key: key}); err != nil {
			return err
		}
	}
	p.NotePage(page.Reply)
	return nil
}

// keep hands the pass to the run. It is recorded even if it cannot land, to show what came.
func (p *pass) keep(run window.Run, r *result) error {
	defer p.recording.Close()
	r.seen = p.Observation
	if err := p.recording.Keep(run.ID); err != nil || recordsOnly(run) {
		return window.Fatal(err)
	}
	return p.Check()
}

func (p *pass) discard() {
	p.recording.Close()
	p.Close()
}
