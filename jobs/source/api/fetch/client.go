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
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

const (
	maxReplyBytes = 64 << 20
	firstBackOff  = 250 * time.Millisecond
	longestWait   = 5 * time.Minute
)

var (
	errRejected    = errors.New("rejected the token")
	errUnreachable = errors.New("cannot reach the API")
	errThrottled   = errors.New("too many requests")
)

func newClient(options Options) *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.DialContext = (&net.Dialer{Timeout: 5 * time.Second}).DialContext
	transport.MaxIdleConnsPerHost = 16
	return &http.Client{Transport: transport, Timeout: options.Timeout, CheckRedirect: checkRedirect}
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	first := via[0]
	isSameHost := next.URL.Scheme == first.URL.Scheme && next.URL.Host == first.URL.Host
	if !isSameHost || next.Method != first.Method || len(via) > 5 {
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
}

func (f *Fetcher) caller(e *feed.Endpoint, run window.Run) (*caller, error) {
	a, err := f.access(e.Source, run.SiteID)
	if err != nil {
		return nil, window.Fatal(err)
	}
	return &caller{
		access: a, options: f.options, client: f.client, limits: f.limitsOf(e.Source.Name, a.token), endpoint: e,
		run: run,
	}, nil
}

// page is a successful reply.
type page struct {
	feed.Reply
	body     []byte
	elements [][]byte
}

// call asks until it has a reply, or the retries are spent, or another try would be of no use.
func (c *caller) call(ctx context.Context, params map[string]any) (p page, err error) {
	for attempt := 0; ; attempt++ {
		err = c.limits.pass(ctx, func() (err error) {
			p, err = c.try(ctx, params)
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

func (c *caller) try(ctx context.Context, params map[string]any) (p page, err error) {
	if c.limits.paused(c.run.SiteID) {
		return p, c.rejection()
	}
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	ctx = httptrace.WithClientTrace(ctx, trace)
	request, err := c.request(ctx, params)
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
	case response.StatusCode/100 != 2:
		return p, c.refusal(response.StatusCode, response, fmt.Errorf("%s answered HTTP %s%s",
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
		code, _ := strconv.Atoi(refusal.Code)
		return c.refusal(code, response, fmt.Errorf("%s: %w", c.endpoint.Path, err))
	}
	_, malformed := errors.AsType[*jsontext.SyntacticError](err)
	if malformed || errors.Is(err, io.EOF) || err == nil && len(bytes.TrimSpace(p.body[decoder.InputOffset():])) > 0 {
		return fmt.Errorf("the answer of %s is cut off, or is not JSON%s", c.endpoint.Path, excerpt(p.body))
	}
	return window.Permanent(err)
}

// refusal classes an HTTP status, or the same code inside a reply.
func (c *caller) refusal(code int, response *http.Response, err error) error {
	switch {
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		if c.endpoint.Kind == feed.Detail {
			return window.Fatal(err) // It stops this task's calls, and pauses no other's.
		}
		c.limits.reject(c.run.SiteID)
		return c.rejection()
	case code == http.StatusTooManyRequests:
		c.limits.holdBack(retryAfter(response))
		return fmt.Errorf("%w: %w. Lower --api-rate", errThrottled, err)
	case code == http.StatusRequestTimeout || code/100 == 5:
		c.limits.holdBack(retryAfter(response))
		return err
	case response.StatusCode/100 == 3:
		return window.Fatal(fmt.Errorf("%s redirects to %q, where the token is not sent: check the API's address",
			c.base.Host, response.Header.Get("Location")))
	case code == http.StatusNotFound:
		err = fmt.Errorf("%w. If the API's address is right: %s", err, c.endpoint.Correction("path"))
	}
	return window.Permanent(err)
}

func (c *caller) rejection() error {
	if c.token == "" {
		return window.Fatal(fmt.Errorf("%s wants a token: give its variable's name to etl.register_source",
			c.base.Host))
	}
	reason := "it is wrong, or not allowed here"
	if at := expiry(c.token); at != nil && at.Before(time.Now()) {
		reason = "it expired at " + at.In(c.run.Zone).Format(time.DateTime)
	}
	return window.Fatal(fmt.Errorf("%s %w of site %d (401 or 403): %s. Put a new one in %s; "+
		"the site's fetches pause until then",
		c.base.Host, errRejected, c.run.SiteID, reason, c.setting))
}

func retryAfter(response *http.Response) time.Duration {
	value := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil {
		return time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	}
	at, _ := http.ParseTime(value) // No time is no wait.
	return min(max(time.Until(at), 0), longestWait)
}

// excerpt shows the start of an error page. A body that may hold records is left out.
func excerpt(body []byte) string {
	if len(body) == 0 || body[0] != '<' && bytes.ContainsRune(body, '[') {
		return ""
	}
	text := strings.Join(strings.Fields(string(body[:min(len(body), 1000)])), " ")
	return fmt.Sprintf(": %.160s", strings.Map(func(r rune) rune { return max(r, ' ') }, text))
}
