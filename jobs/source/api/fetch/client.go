package fetch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

const (
	maxReplyBytes = 64 << 20
	firstBackOff  = 250 * time.Millisecond
)

var errUnreachable = errors.New("cannot reach the API")

func newClient(options Options) *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.DialContext = (&net.Dialer{Timeout: 5 * time.Second}).DialContext
	transport.MaxIdleConnsPerHost = 16
	return &http.Client{Transport: transport, Timeout: options.Timeout, CheckRedirect: checkRedirect}
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	first := via[0]
	if origin(next.URL) != origin(first.URL) || next.Method != first.Method || len(via) > 5 {
		return http.ErrUseLastResponse // The token is for one host only.
	}
	return nil
}

// caller makes one run's calls.
type caller struct {
	access
	options  Options
	client   *http.Client
	limits   *limits
	endpoint *feed.Endpoint
	run      window.Run
	// enoughPages stops the reading of a list that is only tried out. Zero reads all of it.
	enoughPages int
	// isNarrowed says that the run's start has been moved past what the service refused.
	isNarrowed bool
	// countsFromOne is the fetcher's.
	countsFromOne *sync.Map
}

func (f *Fetcher) caller(e *feed.Endpoint, run window.Run) (*caller, error) {
	a, err := f.access(e.Source, run.SiteID)
	if err != nil {
		return nil, window.Fatal(err)
	}
	limits := f.limitsOf(e.Source.Name, a.token)
	limits.noteRetry(run)
	return &caller{
		access: a, options: f.options, client: f.client, limits: limits, endpoint: e,
		run: run, countsFromOne: &f.countsFromOne,
	}, nil
}

// page is a successful reply.
type page struct {
	feed.Reply
	body     []byte
	elements [][]byte
	// isVoid marks an answer that has no page, and means that there are no records.
	isVoid bool
}

var noRecords = page{Reply: feed.Reply{Total: feed.NoTotal}, isVoid: true}

// call asks until it has a reply, or the retries are spent, or another try would be of no use.
func (c *caller) call(ctx context.Context, q question) (p page, err error) {
	for attempt := 0; ; attempt++ {
		err = c.limits.pass(ctx, func() (err error) {
			p, err = c.tryWithToken(ctx, q)
			if errors.Is(err, errNoRecords) {
				p, err = noRecords, nil
			}
			return err
		})
		if ctx.Err() != nil {
			return p, ctx.Err()
		}
		transient := err != nil && window.KindOf(err) == window.KindTransient
		down := !errors.Is(err, errThrottled) && c.endpoint.Kind != feed.Detail && c.limits.count(transient)
		switch {
		case transient && attempt < c.options.Retries:
			wait := min(firstBackOff<<min(attempt, 10), 30*time.Second)
			window.Sleep(ctx, wait/2+rand.N(wait/2))
		case down || errors.Is(err, errUnreachable):
			return p, window.Fatal(c.hide(err))
		default:
			return p, c.hide(err)
		}
	}
}

// tryWithToken makes one call. If an access token has ended before its time, it makes another with a new one.
func (c *caller) tryWithToken(ctx context.Context, q question) (p page, err error) {
	if c.limits.paused(c.run.SiteID) {
		return p, c.rejection()
	}
	if c.grant == nil {
		return c.try(ctx, q, c.token)
	}
	var token string
	for range 2 {
		if token, err = c.grant.token(ctx, c.client, token); errors.Is(err, errGrantRefused) {
			c.limits.reject(c.run.SiteID)
			return p, c.rejection()
		} else if err != nil {
			return p, err
		}
		if p, err = c.try(ctx, q, token); !errors.Is(err, errAccessEnded) {
			break
		}
	}
	return p, err
}

func (c *caller) try(ctx context.Context, q question, token string) (p page, err error) {
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	ctx = httptrace.WithClientTrace(ctx, trace)
	request, err := c.request(ctx, q, token)
	if err != nil {
		return p, window.Permanent(err)
	}
	response, err := c.client.Do(request)
	if err != nil {
		if failure, ok := errors.AsType[*url.Error](err); ok {
			err = failure.Err // Without the URL, which may hold a password.
		}
		if !connected.Load() {
			return p, fmt.Errorf("%w at %s: %w. Check the network and the address", errUnreachable, c.base.Host, err)
		}
		return p, fmt.Errorf("%s gave no answer: %w", c.endpoint.Path, err)
	}
	defer func() { _ = response.Body.Close() }()

	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	p.body = bytes.TrimPrefix(c.redact(body), []byte("\ufeff"))
	switch {
	case response.StatusCode == http.StatusNoContent:
		return p, errNoRecords
	case response.StatusCode/100 != 2 || slices.Contains(c.endpoint.Source.EmptyStatuses, response.StatusCode):
		return p, c.refusal(response.StatusCode, response, p.body, fmt.Errorf("%s answered HTTP %s%s",
			c.endpoint.Path, response.Status, excerpt(p.body)))
	case err != nil:
		return p, fmt.Errorf("the answer of %s was cut off: %w", c.endpoint.Path, err)
	case len(body) > maxReplyBytes:
		return p, window.Permanent(fmt.Errorf("the answer of %s is over %d MB: lower --api-page-size",
			c.endpoint.Path, maxReplyBytes>>20))
	}
	err = c.read(&p, response)
	return p, err
}

func (c *caller) read(p *page, response *http.Response) (err error) {
	decoder := feed.NewDecoder(bytes.NewBuffer(p.body))
	p.Reply, err = c.endpoint.ReadReply(decoder, func(element feed.Element) error {
		p.elements = append(p.elements, slices.Clone(element.JSON))
		return nil
	})
	if refusal, ok := errors.AsType[feed.RefusalError](err); ok {
		err = fmt.Errorf("%s: %w", c.endpoint.Path, err)
		return c.refusal(refusal.Status(), response, []byte(refusal.Message), err)
	}
	_, malformed := errors.AsType[*jsontext.SyntacticError](err)
	if malformed || errors.Is(err, io.EOF) || err == nil && len(bytes.TrimSpace(p.body[decoder.InputOffset():])) > 0 {
		return fmt.Errorf("the answer of %s is cut off, or is not JSON%s", c.endpoint.Path, excerpt(p.body))
	}
	if next, isAboutPages := nextLink(response.Header); isAboutPages {
		c.endpoint.NoteLinks(&p.Reply, next)
	}
	if len(p.elements) > 0 {
		c.endpoint.NoteLastElement(&p.Reply, p.elements[len(p.elements)-1])
	}
	return window.Permanent(err)
}
