package fetch

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
	"strata/sql/pg/pgerror"
)

// Finding is one thing that a diagnosis looked at.
type Finding struct {
	Subject string `json:"subject"`
	// Status is OK, Warn or Fail.
	Status  string `json:"status"`
	Message string `json:"message"`
	// Sample comes with the last finding of an entity that has sent a record.
	Sample *Sample `json:"sample,omitempty" db:"-"`
}

// The statuses of a finding.
const (
	OK   = "ok"
	Warn = "warn"
	Fail = "fail"
)

const (
	sampleDays    = 7
	expiryWarning = 48 * time.Hour
)

// diagnosis looks at one site.
type diagnosis struct {
	*Fetcher
	db       window.DB
	run      window.Run
	findings []Finding
	// sampleKeys holds a key of each entity, to ask for its detail.
	sampleKeys map[string]string
}

// Diagnose checks a site's tokens, and the first real pages of each enabled endpoint, or of the given
// entities, against its declaration and its mappings. It writes nothing to the database.
func (f *Fetcher) Diagnose(
	ctx context.Context, db window.DB, pipeline string, site int64, entities ...string,
) ([]Finding, error) {
	run, err := calendar(ctx, db, pipeline, site)
	if err != nil {
		return nil, err
	}
	endpoints, err := feed.Endpoints(ctx, db, pipeline, "")
	if err != nil {
		return nil, err
	}
	d := diagnosis{Fetcher: f, db: db, run: run, sampleKeys: map[string]string{}}
	usable := map[string]bool{}
	isNamed := func(e *feed.Endpoint) bool { return slices.Contains(entities, e.Entity) }
	for _, e := range endpoints {
		if len(entities) > 0 && !isNamed(e) && !slices.ContainsFunc(slices.Concat(e.Details, e.Embeds), isNamed) {
			continue
		}
		if _, seen := usable[e.Source.Name]; !seen {
			usable[e.Source.Name] = d.checkAccess(e.Source)
		}
		if !usable[e.Source.Name] || !e.Enabled {
			continue
		}
		first, err := d.checkEndpoint(ctx, e)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			d.fault(e, pgerror.Describe(err))
			usable[e.Source.Name] = window.KindOf(err) != window.KindFatal
		}
		if d.findings[len(d.findings)-1].Sample, err = d.sampleOf(ctx, e, first); err != nil {
			return nil, err
		}
	}
	return d.findings, nil
}

func (d *diagnosis) note(subject, status, format string, args ...any) {
	d.findings = append(d.findings, Finding{Subject: subject, Status: status, Message: fmt.Sprintf(format, args...)})
}

// fault notes what would fail a fetch. An optional task fails no request.
func (d *diagnosis) fault(e *feed.Endpoint, message string) {
	status := Fail
	if e.Optional {
		status = Warn
	}
	d.note(e.Entity, status, "%s", message)
}

func (d *diagnosis) checkAccess(s feed.Source) bool {
	a, err := d.access(s, d.run.SiteID)
	if err != nil {
		d.note(s.Name, Fail, "%v", err)
		return false
	}
	host := a.base.Hostname()
	isLocal := host == "localhost" || host == "::1" || strings.HasPrefix(host, "127.")
	if a.base.Scheme == "http" && a.token != "" && !isLocal {
		d.note(s.Name, Warn, "the token travels to %s unencrypted: use an https address", a.base.Host)
	}
	at := expiry(a.token)
	switch {
	case a.token == "":
		d.note(s.Name, OK, "at %s, with no token", a.base.Host)
	case a.grant != nil:
		d.note(s.Name, OK, "at %s, with access tokens from %s for %s", a.base.Host, a.grant.host, a.setting)
	case at == nil:
		d.note(s.Name, OK, "at %s, with the token in %s, whose expiry is not known", a.base.Host, a.setting)
	case at.Before(time.Now()):
		d.note(s.Name, Fail, "the token in %s expired at %s: put a new one there",
			a.setting, at.In(d.run.Zone).Format(time.DateTime))
	case time.Until(*at) < expiryWarning:
		d.note(s.Name, Warn, "the token in %s expires at %s: put a new one there",
			a.setting, at.In(d.run.Zone).Format(time.DateTime))
	default:
		d.note(s.Name, OK, "at %s, with the token in %s, valid until %s",
			a.base.Host, a.setting, at.In(d.run.Zone).Format(time.DateTime))
	}
	return true
}

// checkEndpoint notes at least one finding, or fails. It returns the first page, if one came.
func (d *diagnosis) checkEndpoint(ctx context.Context, e *feed.Endpoint) (first page, err error) {
	c, err := d.caller(e, d.run)
	if err != nil {
		return first, err
	}
	now, key := time.Now(), d.sampleKeys[e.Parent]
	var asked *window.Span
	if e.Kind == feed.Report {
		asked = new(d.run.BusinessDay(now.AddDate(0, 0, -1)))
	} else if e.Windowed() && !e.OpenEnded() {
		asked = &window.Span{Start: now.AddDate(0, 0, -sampleDays), End: now}
	}
	sample := &pass{Observation: feed.NewObservation(e, d.run, feed.API, now, asked)}
	defer sample.Close()

	switch {
	case e.Kind != feed.Detail:
		first, err = c.callPage(ctx, c.params(asked), sample.Batch, "")
	case key == "":
		d.note(e.Entity, Warn, "not tried, for want of a record of %s", e.Parent)
		return first, nil
	default:
		first, err = c.call(ctx, question{params: c.keyParams(key)})
	}
	if err == nil {
		err = sample.add(first, key)
	}
	if err == nil {
		err = sample.Lacking(1)
	}
	if err != nil {
		return first, err
	}

	before := len(d.findings)
	d.checkPage(sample.Observation, first)
	if err = d.checkMappings(ctx, sample.Batch); err == nil && e.Kind != feed.Detail && first.Rows > 0 {
		err = d.checkPaging(ctx, c, asked)
	}
	if err == nil && e.Kind != feed.Detail {
		err = c.checkPageZero(ctx, sample, c.params(asked))
	}
	if sample.Incomplete != "" {
		d.fault(e, sample.Incomplete)
	}
	if err == nil && len(d.findings) == before {
		d.note(e.Entity, OK, "the sample of %d fits", first.Rows)
	}
	return first, err
}

// checkPaging reads a list as a fetch does, as far as its second page.
func (d *diagnosis) checkPaging(ctx context.Context, c *caller, asked *window.Span) error {
	trial := &pass{Observation: feed.NewObservation(c.endpoint, d.run, feed.API, time.Now(), asked)}
	defer trial.Close()
	c.enoughPages = 2
	err := c.readPages(ctx, trial, c.params(asked))
	if trial.Incomplete != "" {
		d.fault(c.endpoint, trial.Incomplete)
	}
	return err
}

func (d *diagnosis) checkPage(sample *feed.Observation, page page) {
	e := sample.Endpoint
	if page.Rows == 0 {
		d.note(e.Entity, Warn, "no record came, so its fields were not checked. If there should be some, "+
			"check params and the window's parameters")
		return
	}
	d.sampleKeys[e.Entity] = sample.Records[0].Key
	if !strings.EqualFold(page.ListPath, e.ListPath) {
		d.note(e.Entity, Warn, "the records are at %q, not %q. They load, but to be sure: %s",
			page.ListPath, e.ListPath, strings.Replace(e.Correction("list_path"), "...", page.ListPath, 1))
	}
	if e.Kind != feed.Detail && e.Source.TotalPath != "" && page.Total == feed.NoTotal {
		d.note(e.Entity, Warn, "the reply has no total at %q, so no record will be deleted", e.Source.TotalPath)
	}
	if e.Kind != feed.List || e.TimeField == "" || sample.Window == nil {
		return
	}
	const slack = 48 * time.Hour
	if sample.Earliest.IsZero() {
		d.fault(e, fmt.Sprintf("no record has a time in %q: %s", e.TimeField, e.Correction("time_field")))
	} else if sample.Earliest.Before(sample.Window.Start.Add(-slack)) {
		d.fault(e, fmt.Sprintf("asked for the last %d days, it sent a record of %s. "+
			"Either it ignores %q and %q (%s, and end_param), or it filters on another field than %q",
			sampleDays, sample.Earliest.Format(time.DateOnly), e.StartParam, e.EndParam, e.Correction("start_param"),
			e.TimeField))
	}
}

func (d *diagnosis) checkMappings(ctx context.Context, sample *feed.Batch) error {
	var payloads []string
	for i := range sample.Records {
		payload, err := sample.Payload(i)
		if err != nil {
			return err
		}
		payloads = append(payloads, string(payload))
	}
	var (
		isFault bool
		message string
	)
	rows, _ := d.db.Query(ctx, "select is_fault, message from meta.check_sample($1, $2, $3::text[]::json[])",
		sample.Endpoint.Entity, d.run.Zone.String(), payloads)
	_, err := pgx.ForEachRow(rows, []any{&isFault, &message}, func() error {
		if isFault {
			d.fault(sample.Endpoint, message)
		} else {
			d.note(sample.Endpoint.Entity, Warn, "%s", message)
		}
		return nil
	})
	for _, embed := range sample.Embeds {
		if err == nil {
			err = d.checkMappings(ctx, embed)
		}
	}
	return err
}
