package fetch

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

const (
	longestWait = 5 * time.Minute
	// unstatedWait is what GitHub asks for after a 403 that is a rate limit and names no time.
	unstatedWait = time.Minute
)

var (
	errRejected  = errors.New("rejected the token")
	errThrottled = errors.New("too many requests")
	errNotFound  = errors.New("check the API's address")
	// errNoRecords is an answer that stands for an empty page.
	errNoRecords = errors.New("no records")
	// errAccessEnded is a 401 for a token from OAuth, which another may cure.
	errAccessEnded = errors.New("the access token was refused")
)

var rateLimitWords = regexp.MustCompile(`(?i)rate.?limit(.?exceeded|ed)|(exceeded|hit)\b.{0,40}rate.?limit`)

// refusal classes an HTTP status, or the same code inside a reply. err describes the answer.
func (c *caller) refusal(code int, response *http.Response, body []byte, err error) error {
	wait, isStated := statedWait(response.Header)
	switch {
	case code == http.StatusForbidden && (isStated || rateLimitWords.Match(body)):
		if !isStated {
			wait = unstatedWait
		}
		fallthrough
	case code == http.StatusTooManyRequests:
		c.limits.holdBack(wait)
		return fmt.Errorf("%w: %w. Lower --api-rate", errThrottled, err)
	case slices.Contains(c.endpoint.Source.EmptyStatuses, code):
		return errNoRecords
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		return c.denial(code, err)
	case code == http.StatusRequestTimeout || code/100 == 5:
		c.limits.holdBack(wait)
		return err
	case response.StatusCode/100 == 3:
		return window.Fatal(fmt.Errorf("%s redirects to %q, where the token is not sent: check the API's address",
			c.base.Host, response.Header.Get("Location")))
	case code == http.StatusNotFound:
		err = fmt.Errorf("%w: %w. If that is right: %s. If a 404 means no records there, declare empty_statuses",
			err, errNotFound, c.endpoint.Correction("path"))
	}
	return window.Permanent(err)
}

// denial classes a 401 or a 403.
func (c *caller) denial(code int, err error) error {
	switch {
	case c.grant != nil && code == http.StatusUnauthorized:
		return window.Fatal(fmt.Errorf("%w, though it was new: %w", errAccessEnded, err))
	case c.grant != nil: // The credentials were good enough for a token, so other ones would not help.
		return window.Permanent(fmt.Errorf("%w. Check the scope in the source's token_params", err))
	case c.endpoint.Kind == feed.Detail:
		return window.Fatal(err) // It stops this task's calls, and pauses no other's.
	}
	c.limits.reject(c.run.SiteID)
	return c.rejection()
}

func (c *caller) rejection() error {
	if c.token == "" {
		return window.Fatal(fmt.Errorf("%s wants a token: give its variable's name to etl.register_source",
			c.base.Host))
	}
	host, answer, reason := c.base.Host, "401 or 403", "it is wrong, or not allowed here"
	if c.grant != nil {
		host, answer, reason = c.grant.host, c.grant.lastRefusal(), "it is wrong or spent, or the client is"
	}
	if at := expiry(c.token); at != nil && at.Before(time.Now()) {
		reason = "it expired at " + at.In(c.run.Zone).Format(time.DateTime)
	}
	return window.Fatal(fmt.Errorf("%s %w of site %d (%s): %s. Put a new one in %s; "+
		"the site's fetches pause until then",
		host, errRejected, c.run.SiteID, answer, reason, c.setting))
}

// statedWait is how long a service asks not to be called: by Retry-After, or until a used-up rate limit is reset.
func statedWait(header http.Header) (wait time.Duration, isStated bool) {
	value := header.Get("Retry-After")
	isUsedUp := header.Get("X-RateLimit-Remaining") == "0"
	if value == "" && isUsedUp {
		value = header.Get("X-RateLimit-Reset")
	}
	if at := feed.ParseTime(value, time.UTC); !at.IsZero() {
		wait = time.Until(at)
	} else if seconds, err := strconv.ParseFloat(value, 64); err == nil {
		wait = time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	} else if at, err := http.ParseTime(value); err == nil {
		wait = time.Until(at)
	}
	return min(max(wait, 0), longestWait), value != "" || isUsedUp
}

// excerpt shows the start of an error page. A body that may hold records is left out.
func excerpt(body []byte) string {
	if len(body) == 0 || body[0] != '<' && bytes.ContainsRune(body, '[') {
		return ""
	}
	text := strings.Join(strings.Fields(string(body[:min(len(body), 1000)])), " ")
	return fmt.Sprintf(": %.160s", strings.Map(func(r rune) rune { return max(r, ' ') }, text))
}
