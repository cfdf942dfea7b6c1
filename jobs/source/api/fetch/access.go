package fetch

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"strata/jobs/source/api/feed"
)

// access is how this process reaches a source for one site.
type access struct {
	base    *url.URL
	headers http.Header
	// token goes with every call, unless there is a grant: then it is what that exchanges for an access token.
	token string
	grant *grant
	// setting names where the token comes from, for messages.
	setting string
}

func variables(environ []string) map[string]string {
	values := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		values[name] = strings.TrimSpace(value)
	}
	return values
}

// flags returns the command's own settings, if they are meant for this source.
func (f *Fetcher) flags(s feed.Source) Options {
	if s.Primary && s.Pipeline == f.options.Pipeline {
		return f.options
	}
	return Options{}
}

func (f *Fetcher) access(s feed.Source, site int64) (a access, err error) {
	main, err := f.token(s, site)
	if err != nil {
		return a, err
	}
	a.token, a.setting = main.value, main.setting
	flags := f.flags(s)
	base := cmp.Or(flags.Base, f.environ[s.BaseURLVariable+siteSuffix(site)], f.environ[s.BaseURLVariable], s.BaseURL)
	if a.base, err = url.Parse(base); err != nil || a.base.Host == "" ||
		a.base.Scheme != "http" && a.base.Scheme != "https" {
		return a, fmt.Errorf("the address of %s is not a URL such as https://host/path: check --api-base and %s",
			s.Name, cmp.Or(s.BaseURLVariable, "meta.etl_source"))
	}

	a.headers = http.Header{"Accept": {"application/json, text/plain, */*"}}
	for _, extra := range []map[string]string{s.Headers, flags.Headers} {
		for name, value := range extra {
			a.headers.Set(name, value)
		}
	}
	if s.TokenURL != "" {
		a.grant, err = f.grant(s, site, a.base, main)
	}
	return a, err
}

// expiry returns the exp claim of a JWT, or nil.
func expiry(token string) *time.Time {
	var claims struct{ Exp json.Number }
	if parts := strings.Split(token, "."); len(parts) == 3 {
		text, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(parts[1], "="))
		_ = json.Unmarshal(text, &claims) // Any other token has no known expiry.
	}
	seconds, _, _ := strings.Cut(string(claims.Exp), ".")
	if at := feed.ParseTime(seconds, time.UTC); !at.IsZero() {
		return &at
	}
	return nil
}

const hidden = "[token]"

func (a access) secrets() []string { return append(a.grant.secrets(), a.token) }

// redact removes the secrets from what a server echoed. Digits alone, or a few letters, could be real data.
func (a access) redact(body []byte) []byte {
	for _, token := range a.secrets() {
		if len(token) < 8 || strings.Trim(token, "0123456789") == "" {
			continue
		}
		// JSON writers differ in what they escape of a base64 token.
		for _, spelling := range slices.Compact(slices.Sorted(slices.Values([]string{
			token, strings.ReplaceAll(token, "/", `\/`), strings.ReplaceAll(token, "=", `\u003d`),
			strings.ReplaceAll(token, "+", `\u002B`), url.QueryEscape(token),
		}))) {
			if bytes.Contains(body, []byte(spelling)) {
				body = bytes.ReplaceAll(body, []byte(spelling), []byte(hidden))
			}
		}
	}
	return body
}

// hide returns an error of the same kind whose text holds no secret.
func (a access) hide(err error) error {
	if err == nil {
		return nil
	}
	for _, token := range a.secrets() {
		if len(token) >= 6 && strings.Contains(err.Error(), token) {
			err = hiddenError{strings.ReplaceAll(err.Error(), token, hidden), err}
		}
	}
	return err
}

type hiddenError struct {
	text  string
	cause error
}

func (e hiddenError) Error() string { return e.text }
func (e hiddenError) Unwrap() error { return e.cause }
